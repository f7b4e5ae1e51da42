import { isBuiltin } from 'node:module';
import { runInNewContext } from 'node:vm';
import { build } from 'vite';
import { beforeAll, expect, test } from 'vitest';
import { sample } from './support/sample.ts';
import { play } from './support/standalone.ts';

const fromNode = [];
let bundle: { code: string; moduleIds: string[] };

beforeAll(async () => {
  const spy = {
    name: 'note-node-imports',
    enforce: 'pre',
    resolveId(id, importer) {
      if (isBuiltin(id)) fromNode.push(`${importer} imports ${id}`);
    },
  };
  const lib = { entry: 'test/support/standalone.ts', name: 'brink', formats: ['iife'] };
  const options = { lib, write: false, minify: false };
  [
    {
      output: [bundle],
    },
  ] = await build({ configFile: false, logLevel: 'silent', plugins: [spy], build: options });
}, 120_000);

test('match/ and the games import nothing of Node, however indirectly', () => {
  expect(bundle.moduleIds).toContainEqual(expect.stringMatching(/src\/match\/cluster-node\.ts$/));
  expect(fromNode).toEqual([]);
});

test.each(['partnerships', ...sample([], ['crisis-unknown'])])(
  '%s is played without Node, to the same bytes as with it',
  async (game) => {
    const faults = [];
    const report = (error) => faults.push(error);
    // Beyond the language it gets only these, which every worker has.
    const brink = runInNewContext(`(() => {${bundle.code}; return brink})()`, { TextEncoder, btoa });
    const played = await brink.play(game, report);
    expect(JSON.parse(played).status).toBe('finished');
    expect(played === (await play(game, report))).toBe(true);
    expect(faults).toEqual([]);
  },
);
