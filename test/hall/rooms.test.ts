import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { Organiser, SEAT } from '../support/hall.ts';
import { startServer } from '../support/server.ts';
import { Device } from '../support/socket.ts';

async function online(phase) {
  const hall = await Organiser.open(await startServer(), { seats: range(28) });
  await hall.command({ type: 'set-hall', online: true });
  await hall.goTo(1, phase);
  const as = (role) => hall.tokens[SEAT[role]];
  return {
    hall,
    as,
    go: (role, room) => hall.refusal({ type: 'go', room }, as(role)),
    say: (role, text, room) => hall.refusal({ type: 'chat', text, room }, as(role)),
    heard: async (token) => (await hall.script.get(token, '/history')).json.chat.map(({ text }) => text),
    async roomOf(role) {
      const { rooms, you } = await hall.read(as(role));
      return rooms.find(({ people }) => people.includes(you.person)).id;
    },
  };
}

test('in Planning only Intelligence Officers and Lobbyists leave their table', async () => {
  const { go, roomOf } = await online('planning');
  for (const role of ['representative', 'commander', 'partnerships', 'markets']) {
    expect((await go(role, 'team:china')).code).toBe('illegal');
  }
  for (const role of ['spy', 'lobbyist']) {
    await go(role, 'team:china');
    expect(await roomOf(role)).toBe('team:china');
  }
});

test('Play takes the others to their module and keeps them there, and the next phase brings them home', async () => {
  const { hall, go, roomOf } = await online('play');
  const roles = ['representative', 'spy', 'commander', 'partnerships', 'markets'];
  expect(await Promise.all(roles.map(roomOf))).toEqual([
    'council',
    'team:usa',
    'map',
    expect.stringMatching(/^pair:/),
    'markets',
  ]);
  expect((await go('commander', 'team:usa')).code).toBe('illegal');
  expect(await go('spy', 'council')).toBeUndefined();
  await hall.goTo(2, 'planning');
  expect(await Promise.all(roles.map(roomOf))).toEqual(['team:usa', 'council', 'team:usa', 'team:usa', 'team:cube']);
});

test('a visitor is seen arriving and leaving, and reads only what is said while they are there', async () => {
  const { hall, as, go, say, heard } = await online('planning');
  await say('china', 'before');
  await go('spy', 'team:china');
  await say('china', 'during');
  await go('spy', 'lounge');
  await say('china', 'after');
  const all = ['before', 'P1 arrives.', 'during', 'P1 leaves.', 'after'];
  expect(await heard(as('china'))).toEqual(all);
  expect(await heard(as('spy'))).toEqual(['P1 arrives.', 'during', 'P1 arrives.']);
  expect(await heard(as('commander'))).toEqual(['P1 leaves.']);
  expect(await heard(undefined)).toEqual([]);
  expect(await heard(hall.script.hostToken)).toEqual(expect.arrayContaining(all));
});

test('words meant for a room that their speaker has left are not said in another', async () => {
  const { hall, as, say, heard } = await online('play');
  expect((await say('commander', 'Attack China', 'team:usa')).code).toBe('stale');
  await hall.command({ type: 'chat', text: 'Two minutes' });
  await hall.command({ type: 'chat', text: 'Order, order', room: 'council' });
  expect(await heard(as('commander'))).toEqual(['Two minutes']);
  expect(await heard(as('representative'))).toEqual(['Two minutes', 'Order, order']);
});

test('partners may talk until their cards are dealt', async () => {
  const { hall, as, say } = await online('play');
  expect(await say('partnerships', 'Which project?')).toBeUndefined();
  const project = await hall.decision('project', as('partnerships'));
  await hall.send(project.id, project.candidates[0], as('partnerships'));
  expect((await say('partnerships', 'I need Media')).message).toMatch(/may not talk/);
});

test('a room’s voice link is a web address, and goes only to those in the room', async () => {
  const { hall, as, go } = await online('planning');
  const link = 'https://example.org/china';
  expect((await hall.refusal({ type: 'set-voice', room: 'team:china', link: 'javascript:alert(1)' })).code).toBe(
    'malformed',
  );
  await hall.command({ type: 'set-voice', room: 'team:china', link });
  const spy = await Device.at(hall.script, as('spy'));
  expect(spy.received.join()).not.toContain(link);
  await go('spy', 'team:china');
  expect((await spy.caughtUp()).parts['voice:team:china']).toBe(link);
});
