// Runs every file in soak/, or the one named. Further arguments are that file's own.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { buildIfStale, install, root } from './steps.js';

const soaks = readdirSync(join(root, 'soak')).flatMap((file) => /^(.*)\.js$/.exec(file)?.[1] ?? []);
const [named, ...args] = process.argv.slice(2);
if (named !== undefined && !soaks.includes(named)) {
  console.error(`There is no soak called "${named}". Choose from ${soaks.join(', ')}.`);
  process.exit(2);
}

install();
buildIfStale();
for (const name of named === undefined ? soaks : [named]) {
  const { status } = spawnSync(process.execPath, [`soak/${name}.js`, ...args], { cwd: root, stdio: 'inherit' });
  if (status !== 0) process.exitCode = 1;
}
