import { best, count } from '../../../engine/lists.ts';
import { cityOf, masterOf, sharesIn, standingOf } from '../public/board.ts';
import { clamp } from '../public/lookup.ts';
import { inForce } from '../public/numbers.ts';
import type { CityId, CorporationId, MarketId, NationId } from '../public/terms.ts';
import type { Mind } from './mind.ts';
import { CUSHION, covers, gainIn, gainOf, type Want } from './wants.ts';

/** What cities, stability and shares are worth to a team. */

export const VOTE = 0.5;
/** A city that a person on the team bid for. */
const INSTRUCTED = 6;
const UNREST = 1.5;
/** Part of a stake, or of a lead, is worth this much of its fraction, while there is time to finish it. */
const UNFINISHED = 0.5;
const SPARE_SHARES = 2;

export type Holders = readonly (CorporationId | null)[];

/** The worth of a city passing from one master to another. */
export function handoverWorth(mind: Mind, city: CityId, from: NationId | null, to: NationId | null): number {
  if (from === to) return 0;
  const counts = (want: Want, nation: NationId | null): number =>
    nation !== null && want.teams.includes(nation) ? 1 : 0;
  const use = (nation: NationId | null): number => {
    const isInstructed = nation === mind.id && mind.instructions?.bids.some((bid) => bid.city === city);
    return nation === null ? 0 : mind.regard(nation) * VOTE * mind.roundsLeft + (isInstructed ? INSTRUCTED : 0);
  };
  const toWants = gainIn(mind, 'cities', (want) =>
    covers(want.measure.cities, city) ? counts(want, to) - counts(want, from) : 0,
  );
  return toWants + use(to) - use(from);
}

/** What the team would gain by a nation taking a city, or lose by that nation being ousted. */
export function cityWorth(mind: Mind, city: CityId, nation: NationId = mind.id): number {
  const status = cityOf(mind.board, city);
  if (status.ruined) return 0;
  const master = masterOf(status);
  return master === nation ? -handoverWorth(mind, city, nation, null) : handoverWorth(mind, city, master, nation);
}

/** The worth of a change in a nation's stability, starting `offset` from where it stands. */
export function stabilityWorth(mind: Mind, nation: NationId, change: number, offset = 0): number {
  const { board } = mind;
  const now = standingOf(board, nation).stability;
  const limit = (value: number): number => clamp(value, board.numbers.stabilityFloor, board.numbers.stabilityCeiling);
  const [from, to] = [limit(now + offset), limit(now + offset + change)];
  const danger = (value: number): number => Math.max(0, inForce(board, 'unrestAt', nation) + 3 - value);
  const income = ((to - from) * mind.incomesLeft) / board.numbers.stabilityPerSupport;
  const safety = mind.incomesLeft > 0 ? UNREST * (danger(from) - danger(to)) : 0;
  let worth = mind.regard(nation) * (income + safety);
  for (const want of mind.wants) {
    if (want.measure.type !== 'stability' || !want.teams.includes(nation)) continue;
    // A figure that is only read at the end can wait for a later round.
    worth +=
      (gainOf(want, to - now) - gainOf(want, from - now)) / (want.everyRound ? 1 : Math.max(1, mind.incomesLeft));
  }
  return worth;
}

/** The worth of a market's shares being held like this, against how they are held now. */
export function marketWorth(mind: Mind, market: MarketId, after: Holders): number {
  const before = sharesIn(mind.board, market);
  let worth = 0;
  if (!mind.isNation) {
    const gained = held(after, [mind.id]) - held(before, [mind.id]);
    worth += (gained * mind.incomesLeft) / mind.number('sharesPerCapital');
  }
  for (const want of mind.wants) {
    const { measure, teams } = want;
    if (measure.type !== 'shares' && measure.type !== 'stakes' && measure.type !== 'leads') continue;
    if (!covers(measure.markets, market)) continue;
    if (measure.type === 'shares') {
      worth += gainOf(want, held(after, teams) - held(before, teams));
      continue;
    }
    const standing = (holders: Holders): [progress: number, spare: number] => {
      const own = held(holders, teams);
      const needed =
        measure.type === 'stakes' ? measure.shares : 1 + held(holders, [largestHolder(holders, teams) ?? '']);
      if (own >= needed) return [1, Math.min(SPARE_SHARES, own - needed)];
      return [mind.incomesLeft > 0 ? (UNFINISHED * own) / needed : 0, 0];
    };
    const [[was, hadSpare], [is, spare]] = [standing(before), standing(after)];
    worth += gainOf(want, is - was) + want.direction * want.worth * CUSHION * (spare - hadSpare);
  }
  return worth;
}

export function largestHolder(holders: Holders, except: readonly CorporationId[] = []): CorporationId | undefined {
  const others = holders.filter((holder): holder is CorporationId => holder !== null && !except.includes(holder));
  return best(others, (holder) => held(holders, [holder]));
}

function held(holders: Holders, by: readonly CorporationId[]): number {
  return count(holders, (holder) => holder !== null && by.includes(holder));
}
