import { at, best, count, sum } from '../../../../../engine/lists.ts';
import { gather } from '../../../bots/gather.ts';
import type { Mind } from '../../../bots/mind.ts';
import { CUSHION, covers, type Want } from '../../../bots/wants.ts';
import { allows } from '../../../phases.ts';
import { type Board, standingOf } from '../../../public/board.ts';
import { AREAS, type Area, type CorporationId, type NationId } from '../../../public/terms.ts';
import { areasIn, areasOffered } from '../public/pledges.ts';
import type { Contract } from '../public/types.ts';

/** In Support, by how many of the nation's contracts are promised already. */
const LIST_PRICES = [0.5, 0.57, 0.65, 0.85];
/** Each further contract of one nation's to the same buyer costs this much more. */
const FURTHER = 1.25;
/** A contract sold a round ahead is sold before the other bids have been heard. */
const AHEAD = 1.3;
/** The multiple of an even share of the contracts beyond which a buyer's prices climb steeply. */
export const GLUT = 1.25;
/** A contract that will never pay is still better than a Support card that expires. */
const PRESTIGE = 0.2;

/** The contracts that a corporation holds, as a multiple of an even share. */
export function shareOfContracts(board: Board, corporation: CorporationId): number {
  let held = 0;
  for (const nation of board.nations) {
    const { contracts } = standingOf(board, nation);
    held += count(AREAS, (area) => contracts[area] === corporation);
  }
  return (held * board.corporations.length) / (AREAS.length * board.nations.length);
}

/** What a nation asks for more of its contracts, before its margin. A buyer can work it out too. */
export function listPrice(mind: Mind, nation: NationId, buyer: CorporationId, contracts: number): number {
  const { board, team } = mind;
  const share = shareOfContracts(board, buyer);
  const strength = 0.92 + 0.08 * share + 2 * Math.max(0, share - GLUT) ** 1.5;
  const sold = count(
    team.promises,
    ({ by, to, pledge }) => by === nation && to === buyer && pledge.type === 'contract',
  );
  // What it has on offer may yet be taken at the old price, so it counts as sold.
  const own = team.offers.filter(({ from, to, status }) => from === mind.id && status === 'open' && to === buyer);
  const offered = sum(own.map((offer) => areasOffered(offer, nation).length));
  const promised = (standingOf(board, nation).promised?.length ?? 0) + offered;
  let price = 0;
  for (let next = 0; next < contracts; next++) {
    price += at(LIST_PRICES, Math.min(promised + next, AREAS.length - 1)) * FURTHER ** (sold + offered + next);
  }
  return price * strength * (allows(board, 'sheet') ? 1 : AHEAD);
}

/** Autopilot Lobbyists are quick, so where people lobby too a nation keeps one contract a round for them. */
export function keptBack(mind: Mind): Area | undefined {
  const isWanted = mind.board.corporations.some((corporation) => mind.hasPerson(corporation));
  return isWanted ? best(AREAS, (area) => mind.whim(`keep ${area}`)) : undefined;
}

/** One that is promised in Play is awarded next round, and pays in the round after. */
export function contractPay(mind: Mind): number {
  return mind.incomesLeft > (allows(mind.board, 'sheet') ? 0 : 1) ? mind.number('contractCapital') : PRESTIGE;
}

/** The contracts that the corporation has been promised, or has bids out for. */
export function expectedContracts({ team, id }: Mind): Contract[] {
  const bids = team.offers.filter(({ from, status }) => from === id && status === 'open');
  return [
    ...gather(team.promises, ({ by, to, pledge }) =>
      to === id && pledge.type === 'contract' ? [{ nation: by, area: pledge.area }] : [],
    ),
    ...gather(bids, ({ to, want }) => areasIn(want.pledges).map((area) => ({ nation: to, area }))),
  ];
}

/** What a contract adds to the corporation's objectives, beside those that it already expects. */
export function needOf(mind: Mind, contract: Contract, expected: readonly Contract[]): number {
  let need = 0;
  for (const { measure, target, worth } of contractWants(mind)) {
    const counts = ({ nation, area }: Contract): boolean =>
      covers(measure.nations, nation) && covers(measure.areas, area);
    if (!counts(contract)) continue;
    const isClient = expected.some((other) => other.nation === contract.nation && counts(other));
    if (measure.type === 'clients' && isClient) continue;
    const counted = expected.filter(counts);
    const short =
      target - (measure.type === 'clients' ? new Set(counted.map(({ nation }) => nation)).size : counted.length);
    if (short >= 0) need += ((short > 0 ? 1 : CUSHION) * worth) / mind.roundsLeft;
  }
  return need;
}

export function greatestNeed(mind: Mind): number {
  return Math.max(0, ...contractWants(mind).map(({ worth }) => worth / mind.roundsLeft));
}

function contractWants({ wants, id }: Mind): Want<'contracts' | 'clients'>[] {
  return wants.filter(
    (want): want is Want<'contracts' | 'clients'> =>
      (want.measure.type === 'contracts' || want.measure.type === 'clients') && want.teams.includes(id),
  );
}
