import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { tempFolder } from './support/server.ts';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const from = (path) => `export { x } from '${path}';`;

const FORBIDDEN = [
  ['engine', from('../bots/random.ts')],
  ['engine', from('node:fs')],
  ['engine', 'export const x = Math.random();'],
  ['games/one', 'export const x = Math.random();'],
  ['games/one', 'export const x = Date.now();'],
  ['games/one', 'export const x = document.title;'],
  ['games/one', from('node:crypto')],
  ['games/one', from('../../server/app.ts')],
  ['games/one', from('../global-crisis/game.ts')],
  ['games/one', from('./ui/table.tsx')],
  ['games/one/public', from('../table.ts')],
  ['games/one/public', from('node:fs')],
  ['games/one/ui', from('../game.ts')],
  ['games/one/ui', from('../../../server/app.ts')],
  ['games/one/ui/deep', from('../../game.ts')],
  ...['bots', 'sim', 'match', 'store', 'server', 'protocol'].map((part) => [part, from('../games/index.ts')]),
  ['server', from('../client/api.ts')],
  ['client', from('../server/app.ts')],
  ['client', from('../games/one/game.ts')],
];

const ALLOWED = [
  ['engine', from('./rng.ts')],
  ['games/one', from('../../engine/rng.ts')],
  ['games/crisis-unknown', from('../partnerships/rules.ts')],
  ['games/one/public', from('../../../engine/lists.ts')],
  ['games/one/ui', from('../public/types.ts')],
  ['games/one/ui', from('../../../client/kit/button.tsx')],
  ['client', from('../protocol/patch.ts')],
  ['client', from('../games/one/ui/manifest.tsx')],
];

test('the linter refuses each import that the layers forbid, and no other', () => {
  const cwd = tempFolder();
  for (const file of ['biome.json', '.ci', '.gitignore'])
    cpSync(join(ROOT, file), join(cwd, file), { recursive: true });
  const samples = [...FORBIDDEN, ...ALLOWED];
  for (const [index, [folder, code]] of samples.entries()) {
    const path = join(cwd, 'src', folder, `sample-${index}.ts`);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, code);
  }
  const biome = join(ROOT, 'node_modules/@biomejs/biome/bin/biome');
  const args = [biome, 'lint', '--reporter=github', '--max-diagnostics=none', 'src'];
  const { stdout } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
  expect(samples.filter((_, index) => new RegExp(`^::error .*sample-${index}\\.ts`, 'm').test(stdout))).toEqual(
    FORBIDDEN,
  );
});
