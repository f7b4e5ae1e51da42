import { termsOf } from '../../src/games/crisis-unknown/modules/trade/public/terms.ts';
import { SEAT } from './hall.ts';

/** In round 1 the first nation promises the first corporation a contract, and gives it to another. Returns the nation. */
export async function breakPromise(hall, victim) {
  await hall.goTo(1, 'planning');
  const token = hall.tokens[SEAT.representative];
  const { nation, sheet, corporations } = (await hall.decision('sheet', token)).ask;
  const give = termsOf({}, [{ type: 'contract', area: 'military' }]);
  await hall.act('desk', { type: 'offer', to: corporations[0], give, want: termsOf() }, token);
  const { decisions } = await hall.read(victim);
  const { id } = decisions.find(({ ask }) => ask.type === 'offer' && ask.offer.from === nation);
  await hall.send(id, { type: 'answer', accept: true }, victim);
  const contracts = { ...sheet.contracts, military: corporations[1] };
  await hall.act('sheet', { type: 'fill', sheet: { ...sheet, contracts } }, token);
  await hall.goTo(1, 'play');
  return nation;
}
