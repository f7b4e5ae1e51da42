// Runs the tests on another version of Node, from conda-forge: `npm run test:node -- 24 [files]`. It uses what `npm test`
// has installed and built.
import { existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { buildIfStale, install, onPath, run } from './steps.js';

const [version = '24', ...files] = process.argv.slice(2);
const prefix = join(tmpdir(), `brink-node-${version}`);
const node = join(prefix, 'bin/node');

install();
buildIfStale();
if (!existsSync(node)) {
  if (!onPath('micromamba')) {
    console.error(`This needs micromamba to fetch Node ${version}. Or switch to that Node yourself, and run npm test.`);
    process.exit(1);
  }
  run('micromamba', [
    'create',
    '--yes',
    '--quiet',
    '--prefix',
    prefix,
    '--channel',
    'conda-forge',
    `nodejs=${version}`,
  ]);
}
const env = { ...process.env, PATH: `${join(prefix, 'bin')}${delimiter}${process.env.PATH}` };
run(node, ['--version']);
run(node, ['node_modules/vitest/vitest.mjs', 'run', ...files], { env });
