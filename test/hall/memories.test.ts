import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { Organiser, SEAT } from '../support/hall.ts';
import { breakPromise } from '../support/lies.ts';
import { startServer } from '../support/server.ts';

test('a rewind takes back a lie and its denunciation from every memory', async () => {
  const hall = await Organiser.open(await startServer(), { seats: range(28) });
  const remembering = async () =>
    Object.values((await hall.read()).view.facilitator.teams).filter(({ memories }) =>
      memories.some(({ deed }) => deed.includes('denounced') || deed === 'broke-promise'),
    );
  const liar = await breakPromise(hall, hall.tokens[SEAT.lobbyist]);
  await hall.act('desk', { type: 'denounce', team: liar }, hall.tokens[SEAT.lobbyist]);
  expect(await remembering()).toHaveLength(8);

  const checkpoint = (await hall.read()).oversight.checkpoints.find(({ name }) => name === 'Round 1, Planning').id;
  await hall.command({ type: 'rewind', checkpoint, reason: 'The sheet was entered wrongly' });
  expect(await remembering()).toEqual([]);
});
