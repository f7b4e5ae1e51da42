import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { dailyTable } from '../support/days.ts';
import { Organiser, SEAT } from '../support/hall.ts';

async function withRooms(pace) {
  const table = { game: 'crisis-unknown', players: 28, seats: range(28), options: { pace } };
  const hall = new Organiser((await dailyTable({ ...table, server: { rateLimit: false } })).script);
  await hall.command({ type: 'set-hall', online: true });
  const as = (role) => hall.tokens[SEAT[role]];
  return {
    hall,
    as,
    go: (role, room) => hall.command({ type: 'go', room }, as(role)),
    say: (role, text) => hall.command({ type: 'chat', text }, as(role)),
    heard: async (role) => (await hall.script.get(as(role), '/history')).json.chat.map(({ text }) => text),
  };
}

test('a host with no facilitator turns rooms on and off in play, and nobody else can', async () => {
  const { hall, as, say, heard } = await withRooms('normal');
  await say('commander', 'at our table');
  expect((await hall.refusal({ type: 'set-hall', online: false }, as('china'))).code).toBe('forbidden');
  await hall.command({ type: 'set-hall', online: false });
  await say('commander', 'to all');
  expect([await heard('spy'), await heard('china')]).toEqual([['at our table', 'to all'], ['to all']]);
});

test('over days a message reaches those who belong in its room, wherever they are, and no caller overhears', async () => {
  const { go, say, heard } = await withRooms('daily');
  await go('china', 'lounge');
  await go('markets', 'team:china');
  await say('markets', 'for China');
  await say('china', 'for all');
  await go('china', 'team:china');
  await say('china', 'between us');
  await go('commander', 'council');
  await say('commander', 'for the Council');
  expect(await heard('china')).toEqual(['for China', 'for all', 'between us', 'for the Council']);
  expect(await heard('markets')).toEqual(['for China', 'for all']);
  expect(await heard('spy')).toEqual(['for all']);
});
