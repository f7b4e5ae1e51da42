import type { Rng } from '../../../../../engine/rng.ts';
import type { Action, AskOf } from '../../../public/actions.ts';
import { AREAS } from '../../../public/terms.ts';
import { termsOf } from '../public/terms.ts';
import type { Trading } from '../public/types.ts';

export function randomTrades(ask: Trading, rng: Rng): Action[] {
  const { goods, nations, corporations } = ask;
  const teams = [...nations, ...corporations];
  const contract = termsOf({}, [{ type: 'contract', area: rng.pick(AREAS) }]);
  const give = termsOf({ capital: rng.int(Math.min(goods.capital, 2) + 1), events: goods.events.slice(0, rng.int(2)) });
  const pact = termsOf({}, [rng.chance(0.5) ? { type: 'peace' } : { type: 'target', team: rng.pick(teams) }]);
  return [
    { type: 'offer', to: rng.pick(nations), give: termsOf({ supportCards: 1 }), want: contract },
    { type: 'offer', to: rng.pick(teams), give, want: termsOf({ supportCards: rng.int(2) }) },
    { type: 'offer', to: rng.pick(teams), give: pact, want: pact },
    ...ask.withdrawable.map((offer): Action => ({ type: 'withdraw', offer })),
  ];
}

export function randomAnswers({ offer }: AskOf<'offer'>): Action[] {
  return [
    { type: 'answer', accept: true },
    { type: 'answer', accept: false },
    { type: 'answer', accept: false, reason: { id: 'too-cheap' }, counter: { give: termsOf(), want: offer.give } },
  ];
}
