import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { makeRuleset } from '../src/engine/ruleset.ts';
import { HallPlayout } from '../src/games/crisis-unknown/testing.ts';
import { games } from '../src/games/index.ts';
import { FORMAT } from '../src/match/record.ts';
import { versionOf } from '../src/match/saves/saved.ts';
import { readScenario } from '../src/organiser/scenario/read.ts';
import { applyPatch } from '../src/protocol/patch.ts';
import { readArchive } from '../src/store/archive.ts';
import { Script } from './support/http.ts';
import { startServer } from './support/server.ts';
import { Device } from './support/socket.ts';
import { movesMade, play, restart } from './support/tables.ts';

const FOLDER = fileURLToPath(new URL('saves/', import.meta.url));
const saves = readdirSync(FOLDER).flatMap((file) => /(.*)\.brink$/.exec(file)?.[1] ?? []);

async function open(name) {
  const server = await startServer();
  for await (const match of readArchive(`${FOLDER}${name}.brink`)) await server.registry.platform.store.create(match);
  return Object.assign(new Script(), { server }, JSON.parse(readFileSync(`${FOLDER}${name}.json`, 'utf8')));
}

test('every game has a save of today’s version: `node scripts/save-matches.js` makes those that are missing', () => {
  const wanted = games.map((game) => `${game.id}.format-${FORMAT}.version-${versionOf(game)}`);
  expect(wanted.filter((name) => !saves.includes(name))).toEqual([]);
});

test.each(saves)('%s opens, tells its story and plays on', async (name) => {
  const script = await open(name);
  const { parts, events } = await Device.at(script, script.tokens[0]);
  const game = games.find(({ id }) => id === parts.table.game);
  const narration = { name: (seat) => `P${seat}`, reference: parts.reference };
  const story = events.flatMap((event) => game.narrate(event, narration) ?? []);
  expect(story).not.toEqual([]);
  expect(story.join()).not.toMatch(/undefined|NaN/);

  const before = (await movesMade(script)).length;
  await play(script, 10);
  expect((await movesMade(script)).length).toBeGreaterThan(before);
  expect(script.server.faults).toEqual([]);
});

test.each([
  ['empyrion', { duel: { goingSecond: 0, reparations: 0 }, influenceToWin: 10 }],
  ['global-crisis', { goingSecond: 0, warLine: 7, deck: { nuke: 12, war: 10 } }],
  ['increill', { rescues: 'first' }],
])('a match of %s from the first release keeps the rules that it began with', async (id, rules) => {
  const script = await open(`${id}.format-1.version-1`);
  expect((await Device.at(script, script.tokens[0])).parts.reference).toMatchObject(rules);
});

test.each([
  ['empyrion', 'duel'],
  ['empyrion', 'influenceToWin'],
  ['global-crisis', 'goingSecond'],
  ['global-crisis', 'warLine'],
  ['global-crisis', 'deck'],
  ['increill', 'rescues'],
])('a scenario of %s from the first release gains today’s `%s`', async (id, key) => {
  const { content } = games.find((game) => game.id === id);
  const file = Buffer.from(JSON.stringify({ ...content, [key]: undefined }));
  expect(await readScenario(file, games)).toMatchObject({ content, flaws: [] });
});

test.each(['empyrion', 'global-crisis'])('an older workbook of %s gains the rulebook’s numbers', async (id) => {
  const { game, content, flaws } = await readScenario(readFileSync(`${FOLDER}${id}.version-2.xlsx`), games);
  expect(flaws).toEqual([]);
  expect(content).toEqual(game.content);
});

test.each(saves.filter((name) => name.startsWith('partnerships')))(
  '%s is finished, reopened and replayed whole',
  async (name) => {
    const script = await open(name);
    await script.finish();
    const ending = await script.read(script.tokens[0]);
    await restart(script);
    expect(await script.read(script.tokens[0])).toEqual(ending);
    const { views } = (await script.get(script.tokens[0], '/reel?view=0&reel=0')).json;
    expect(views.reduce(applyPatch, undefined)).toEqual(ending.view);
  },
);

test('the workbook that the first release exported is played to the end, with a plan', async () => {
  const { game, content, flaws } = await readScenario(readFileSync(`${FOLDER}crisis-unknown.version-1.xlsx`), games);
  expect(flaws).toEqual([]);
  const playout = new HallPlayout(makeRuleset(game, { scenario: content, plan: { people: 9, minutes: 60 } }), 1);
  const { objectives } = playout.until('over').team(playout.board.nations[0]);
  const written = content.objectives.filter(({ team }) => team === playout.board.nations[0]);
  expect(objectives.map(({ id }) => id)).toEqual(written.map(({ id }) => id));
  expect(playout.told('crisis')).toHaveLength(1);
});
