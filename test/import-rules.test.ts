import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { forbiddenImports, readSources } from '../scripts/check-imports.js';
import { games } from '../src/games/index.ts';
import { tempFolder } from './support/server.ts';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const MODULES = 'games/crisis-unknown/modules';

const check = (files) => forbiddenImports(new Map(Object.entries(files)));
const importing = (file, path) => check({ [file]: `import { x } from '${path}';` });

function project(files) {
  const cwd = tempFolder();
  for (const [file, code] of files) {
    mkdirSync(dirname(join(cwd, 'src', file)), { recursive: true });
    writeFileSync(join(cwd, 'src', file), code);
  }
  return cwd;
}

describe('imports', () => {
  test.each([
    ['engine/a.ts', '../bots/random.ts', 'engine may not import bots'],
    ['engine/a.ts', './deep/../../server/app.ts', 'engine may not import server'],
    ['engine/a.ts', 'node:fs', 'engine may not use it'],
    ['engine/a.ts', 'fs', 'engine may not use it'],
    ['engine/a.ts', '../../test/support/server.ts', 'it is outside src/'],
    ['games/one/a.ts', 'node:crypto', 'rules may not use it'],
    ['games/one/a.ts', 'react', 'rules may not use it'],
    ['games/one/a.ts', '../../bots/random.ts', 'rules may not import bots'],
    ['games/one/a.ts', '../index.ts', 'rules may not import catalogue'],
    ['games/one/a.ts', './ui/table.tsx', 'rules may not import ui'],
    ['games/one/a.ts', './paper/kit.tsx', 'rules may not import paper'],
    ['games/one/a.ts', './testing.ts', 'it is for tests'],
    ['games/one/a.ts', '../partnerships/rules.ts', 'one may not import partnerships'],
    ['games/partnerships/a.ts', '../crisis-unknown/game.ts', 'partnerships may not import crisis-unknown'],
    ['games/one/public/a.ts', '../state.ts', 'public may not import rules'],
    ['games/one/public/a.ts', 'zod', 'public may not use it'],
    ['games/one/deep/public/a.ts', '../module.ts', 'public may not import rules'],
    ['games/one/roles.ts', './scenario.ts', 'public may not import rules'],
    ['games/one/phases.ts', './state.ts', 'public may not import rules'],
    ['games/one/ui/a.tsx', '../game.ts', 'ui may not import rules'],
    ['games/one/ui/a.tsx', '../public/../game.ts', 'ui may not import rules'],
    ['games/one/ui/a.tsx', '../scenario.json?raw', 'ui may not import rules'],
    ['games/one/ui/a.tsx', '../deep/roles.ts', 'ui may not import rules'],
    ['games/one/ui/a.tsx', '../paper/kit.tsx', 'ui may not import paper'],
    ['games/one/ui/a.tsx', '../../two/public/types.ts', 'one may not import two'],
    ['games/one/ui/a.tsx', '../../../client/api.ts', 'ui may not import client'],
    ['games/one/ui/a.tsx', '../../../megagame/requests.ts', 'ui may not import rules'],
    ['games/one/ui/a.tsx', '/../games/one/game.ts', 'it is outside src/'],
    ['games/one/ui/a.tsx', 'node:fs', 'ui may not use it'],
    ['games/one/deep/ui/a.tsx', '../module.ts', 'ui may not import rules'],
    ['games/one/paper/a.tsx', '../../../server/app.ts', 'paper may not import server'],
    ['games/crisis-unknown/ui/a.tsx', '../../partnerships/rules.ts', 'ui may not import rules'],
    ['megagame/a.ts', '../games/one/game.ts', 'megagame may not import one'],
    ['megagame/a.ts', '../client/kit/button.tsx', 'rules may not import kit'],
    ['megagame/public/a.ts', '../requests.ts', 'public may not import rules'],
    ['megagame/ui/a.tsx', '../../games/one/public/types.ts', 'megagame may not import one'],
    ['match/a.ts', 'node:crypto', 'match may not use it'],
    ['match/a.ts', '../server/app.ts', 'match may not import server'],
    ['store/a.ts', '../match/match.ts', 'store may not import match'],
    ...['bots', 'sim', 'match', 'store', 'server', 'protocol', 'client'].map((layer) => [
      `${layer}/a.ts`,
      '../games/index.ts',
      `${layer} may not import catalogue`,
    ]),
    ['server/a.ts', '../client/api.ts', 'server may not import client'],
    ['client/a.ts', '../server/app.ts', 'client may not import server'],
    ['client/a.ts', '../organiser/jobs.ts', 'client may not import organiser'],
    ['client/a.ts', '../games/one/ui/table.tsx', 'client may not import ui'],
    ['client/manifests.ts', '../games/one/ui/manifest.tsx', 'client may not import ui'],
    ['client/manifests.ts', '../games/*/game.ts', 'client may not import rules'],
    ['client/kit/a.ts', '../api.ts', 'kit may not import client'],
    ['organiser/a.ts', '../games/one/public/terms.ts', 'organiser may not import public'],
    ['cli/a.ts', '../games/one/game.ts', 'cli may not import rules'],
    ['stray/a.ts', '../engine/game.ts', 'stray has no row in scripts/import-rules.js'],
  ])('%s may not import %s', (file, path, why) => {
    expect(importing(file, path)).toEqual([`src/${file}:1 imports ${path}: ${why}.`]);
  });

  test.each([
    ['engine/a.ts', './rng.ts'],
    ['games/index.ts', './one/game.ts'],
    ['games/one/a.ts', './bots/standard.ts'],
    ['games/one/a.ts', '../../megagame/requests.ts'],
    ['games/one/a.test.ts', '../../sim/play.ts'],
    ['games/one/public/a.ts', '../roles.ts'],
    ['games/one/public/a.ts', '../../../megagame/public/phases.ts'],
    ['games/one/ui/a.tsx', '../phases.ts'],
    ['games/one/ui/a.tsx', '../deep/public/types.ts'],
    ['games/one/ui/a.tsx', '../../../megagame/ui/desk.tsx'],
    ['games/one/deep/ui/a.tsx', '../../../../client/kit/button.tsx'],
    ['games/one/deep/paper/a.tsx', '../../../../organiser/print/cards.ts'],
    ['games/crisis-unknown/a.ts', '../partnerships/rules.ts'],
    ['megagame/ui/a.tsx', '../../client/kit/button.tsx'],
    ['client/manifests.ts', '../games/*/ui/manifest.tsx'],
  ])('%s may import %s', (file, path) => {
    expect(importing(file, path)).toEqual([]);
  });

  test.each([
    "import '../game.ts';",
    "import type { X } from '../game.ts';",
    "export { x } from '../game.ts';",
    "export type { X } from '../game.ts';",
    "export * from '../game.ts';",
    "export * as x from '../game.ts';",
    "const x = () => import('../game.ts');",
    'const x = () => import(`../game.ts`);',
    "const x = (name) => import('../' + name);",
    "type X = import('../game.ts').X;",
    "const x = require('../game.ts');",
    "const x = import.meta.glob('../*.ts');",
    "const x = import.meta.glob(['./*.ts', '../*.ts']);",
  ])('screens cannot reach the rules by %s', (code) => {
    expect(check({ 'games/one/ui/a.tsx': `// ‘é’\n${code}` })).toEqual([expect.stringContaining('a.tsx:2 imports')]);
  });

  test('a match cannot load Node through the store, but may use its types', () => {
    const store = { 'store/chain.ts': "import './hash.ts';", 'store/hash.ts': "import 'node:crypto';" };
    expect(check({ ...store, 'match/a.ts': "import { Chain } from '../store/chain.ts';" })).toEqual([
      'src/match/a.ts:1 imports ../store/chain.ts: store/hash.ts loads node:crypto.',
    ]);
    expect(check({ ...store, 'match/a.ts': "import type { Chain } from '../store/chain.ts';" })).toEqual([]);
  });

  test.each([
    [`${MODULES}/map/a.ts`, '../council/voting.ts', 1],
    [`${MODULES}/map/a.ts`, '../council/bot/votes.ts', 1],
    [`${MODULES}/map/ui/a.tsx`, '../../council/ui/motion.tsx', 1],
    ['games/crisis-unknown/a.ts', './modules/council/voting.ts', 1],
    [`${MODULES}/council-two/a.ts`, '../council/voting.ts', 1],
    [`${MODULES}/council/bot/a.ts`, '../voting.ts', 0],
    [`${MODULES}/map/a.ts`, '../council/module.ts', 0],
    [`${MODULES}/map/a.ts`, '../council/public/motions.ts', 0],
    [`${MODULES}/map/a.ts`, '../council/bot/index.ts', 0],
    ['games/crisis-unknown/ui/a.tsx', '../modules/council/ui/index.tsx', 0],
  ])('a module shows only its interface: %s importing %s has %i faults', (file, path, faults) => {
    expect(importing(file, path)).toHaveLength(faults);
  });

  test('the command fails on a forbidden import, and says where it is', () => {
    const cwd = project([['engine/a.ts', "import 'node:fs';"]]);
    const { status, stderr } = spawnSync(process.execPath, [join(ROOT, 'scripts/check-imports.js')], { cwd });
    expect([status, `${stderr}`]).toEqual([1, 'src/engine/a.ts:1 imports node:fs: engine may not use it.\n']);
  });
});

test('the linter keeps chance, clocks, Node and the DOM out of rules, and not out of screens or paper', () => {
  const impure = ['Math.random()', 'Date.now()', 'globalThis.Date.now()', 'process.env', 'document.title'];
  const samples = (folders) => folders.flatMap((folder) => impure.map((code) => [folder, code]));
  const forbidden = samples(['engine', 'games/one', 'games/one/deep/public', 'games/one/bots', 'megagame']);
  const all = [...forbidden, ...samples(['games/one/deep/ui', 'games/one/paper', 'megagame/ui'])];
  const cwd = project(
    all.map(([folder, code], index) => [`${folder}/sample-${index}.ts`, `export const x = ${code};`]),
  );
  for (const file of ['biome.json', '.ci', '.gitignore'])
    cpSync(join(ROOT, file), join(cwd, file), { recursive: true });
  const biome = join(ROOT, 'node_modules/@biomejs/biome/bin/biome');
  const args = [biome, 'lint', '--reporter=github', '--max-diagnostics=none', 'src'];
  const { stdout } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
  expect(all.filter((_, index) => new RegExp(`^::error .*sample-${index}\\.ts`, 'm').test(stdout))).toEqual(forbidden);
});

test('a game’s folder is named for its id, since its paper is found by that', () => {
  expect(readdirSync(join(ROOT, 'src/games'))).toEqual(expect.arrayContaining(games.map(({ id }) => id)));
});

test('no source outside games/ names a game', () => {
  const names = games.flatMap(({ id, title }) => [id, title]).map((name) => name.replace(/\W+/g, '\\W*_?'));
  // A name that runs on in lower case is part of another word.
  const isNamed = (code) =>
    [...code.matchAll(new RegExp(`\\b(?:${names.join('|')})(.?)`, 'gi'))].some(([, next]) => !/[a-z]/.test(next));
  const naming = [...readSources(join(ROOT, 'src'))]
    .filter(([file]) => !/^games\/|\.test\.ts$|testing\.ts$/.test(file))
    .filter(([, code]) => isNamed(code));
  expect(naming.map(([file]) => file)).toEqual([]);
});
