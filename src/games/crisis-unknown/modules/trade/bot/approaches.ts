import { best } from '../../../../../engine/lists.ts';
import type { Mind } from '../../../bots/mind.ts';
import { allows } from '../../../phases.ts';
import type { Action } from '../../../public/actions.ts';
import { isNation, teamsOf } from '../../../public/board.ts';
import type { TeamId } from '../../../public/terms.ts';
import { isPromised, thirdTeams } from '../public/pledges.ts';
import { checkTrade, termsOf } from '../public/terms.ts';
import type { Pledge, Trading } from '../public/types.ts';
import { type Deal, objectionTo } from './appraisal.ts';
import { keptBack } from './contracts.ts';
import { CAPITAL_FOR_A_CARD } from './goods.ts';

/** How often it uses its turn to propose a pact, when it has one that it would like. */
const PROPOSING = 0.6;

/** One offer to a person's team whose turn it is. Corporations' bids for contracts are their Lobbyists' work. */
export function approach(mind: Mind, ask: Trading): Action | undefined {
  const isFresh = (team: TeamId): boolean => !mind.team.offers.some(({ from, to }) => from === team || to === team);
  const people = teamsOf(mind.board).filter((team) => team !== mind.id && mind.hasPerson(team));
  const listeners = people.filter((team) => isFresh(team) && mind.mayApproach(team));
  const dealsFor = allows(mind.board, 'sheet') ? sales : pacts;
  return firstOf(
    mind,
    ask,
    listeners.flatMap((team) => dealsFor(mind, team)),
  );
}

/** A nation has no use for Capital, so once a round it offers some to an autopilot for a Support card. */
export function sellCapital(mind: Mind, ask: Trading): Action | undefined {
  if (!hasCapitalToSell(ask) || mind.team.offers.some(({ from, give }) => from === mind.id && give.goods.capital > 0))
    return undefined;
  const buyers = ask.corporations.filter((team) => !mind.hasPerson(team));
  const buyer = best(buyers, (team) => mind.whim(`sell ${team}`));
  return buyer ? firstOf(mind, ask, [capitalForCard(buyer)]) : undefined;
}

export function hasCapitalToSell(ask: Trading): boolean {
  return ask.nations.includes(ask.team) && allows(ask, 'sheet') && ask.goods.capital >= CAPITAL_FOR_A_CARD;
}

function firstOf(mind: Mind, ask: Trading, deals: readonly Deal[]): Action | undefined {
  for (const deal of deals) {
    const offer = { type: 'offer', to: deal.partner, give: deal.give, want: deal.want, firm: true } as const;
    if (!checkTrade(ask, offer, mind.reference) && !objectionTo(mind, deal)) return offer;
  }
  return undefined;
}

function capitalForCard(partner: TeamId): Deal {
  return { partner, give: termsOf({ capital: CAPITAL_FOR_A_CARD }), want: termsOf({ supportCards: 1 }) };
}

/** The contract that a nation has kept for people, or else its Capital. */
function sales(mind: Mind, partner: TeamId): Deal[] {
  const area = keptBack(mind);
  if (!mind.isNation || isNation(mind.board, partner) || !area) return [];
  const give = termsOf({}, [{ type: 'contract', area }]);
  const prices = isPromised(mind.board, mind.id, area) ? [] : [1, 2];
  return [
    ...prices.map((supportCards) => ({ partner, give, want: termsOf({ supportCards }) })),
    capitalForCard(partner),
  ];
}

/** A common target, if it has an enemy that it can name without giving a secret away, or else peace with one of its kind. */
function pacts(mind: Mind, partner: TeamId): Deal[] {
  if (mind.whim(`pact ${partner}`) >= PROPOSING) return [];
  const enemies = thirdTeams(mind.board, mind.id, partner).filter(
    (team) => mind.isSwornRival(team) || mind.grudge(team) || mind.isRunaway(team),
  );
  const pledges: Pledge[] = enemies.map((team) => ({ type: 'target', team }));
  if (mind.isNation === isNation(mind.board, partner)) pledges.push({ type: 'peace' });
  return pledges.map((pledge) => ({ partner, give: termsOf({}, [pledge]), want: termsOf({}, [pledge]) }));
}
