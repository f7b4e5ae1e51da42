import { Mind } from '../../bots/mind.ts';
import { AREAS, recordOf } from '../../public/terms.ts';
import { termsOf } from '../trade/public/terms.ts';

export function mindOf(game, team, people = []) {
  const seat = game.seat(team);
  return new Mind({ view: game.view(seat), reference: game.ruleset.reference, events: game.events(seat), people });
}

export const deal = (game, from, to, give, want = termsOf()) =>
  game.do(from, { type: 'offer', to, give, want }).do(to, { type: 'answer', accept: true });

/** In Planning: a nation promises a corporation its Military contract, and writes `holder` on the whole of its sheet. */
export function promiseContract(game, nation, to, holder = to) {
  deal(game, nation, to, termsOf({}, [{ type: 'contract', area: 'military' }]));
  return game.plan(nation, { contracts: recordOf(AREAS, () => holder) });
}

export const lie = (game, nation, to) => promiseContract(game, nation, to, 'orbit');

/** What a team remembers of another. */
export const deedsOf = (game, team, other) =>
  game.team(team).memories.flatMap((memory) => (memory.team === other ? memory.deed : []));
