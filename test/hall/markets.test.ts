import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { decisionId } from '../../src/megagame/public/decision-id.ts';
import { Organiser, SEAT } from '../support/hall.ts';
import { startServer } from '../support/server.ts';
import { ManualTime } from '../support/time.ts';

test('a Markets Officer who drafts a bid and a basket, and then falls asleep, has both played', async () => {
  const time = new ManualTime();
  const clocks = { 'clocks.bid': 1, 'clocks.place': 1, 'clocks.purchase': 1 };
  const hall = await Organiser.open(await startServer({ time }), { pace: 'normal', seats: range(28), ...clocks });
  await hall.goTo(1, 'play');
  const token = hall.tokens[SEAT.markets];
  const view = async () => (await hall.read(token)).view;
  const before = await view();
  const draft = (action) => {
    const decision = decisionId(before.public, action.type, 'cube');
    return hall.command({ type: 'draft', seat: SEAT.markets, decision, action: { ...action, unsent: true } }, token);
  };
  await draft({ type: 'bid', amount: 2 });
  await draft({ type: 'buy', basket: [{ market: 'africa', shares: [0] }], donation: 0 });

  // The bids, three places and four purchases.
  for (const _clock of range(8)) {
    await time.advance(1000);
    await view();
  }
  const after = await view();
  expect([after.public.auction.stage, after.public.markets.africa[0]]).toEqual(['closed', 'cube']);
  // An African share costs 2 while no rival has one.
  expect(after.team.goods.capital).toBe(before.team.goods.capital - 2 - 2);
});
