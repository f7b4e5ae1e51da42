import { count, range } from '../../../../engine/lists.ts';
import type { Rng } from '../../../../engine/rng.ts';
import { cityOf, masterOf } from '../../public/board.ts';
import { measuresOf } from '../../public/goals.ts';
import type { CityId } from '../../public/terms.ts';
import type { Measure } from '../../public/vocabulary.ts';
import { gather } from '../gather.ts';
import { VOTE } from '../holdings.ts';
import { covers } from '../wants.ts';
import type { Pursuit } from './aims.ts';
import type { StrongMind } from './mind.ts';
import { type Line, WORLDS } from './programme.ts';

const LARGEST_BID = 22;
/** The odds that a rival is set on a city, before anything has been seen. */
const KEEN = { contest: 0.9, coveted: 0.7, other: 0.3 };
/** How often a rival adds to its influence in a round, and the least and most that it adds. */
const PUSH = {
  challenging: { odds: 0.8, least: 4, most: 11 },
  holding: { odds: 0.8, least: 2, most: 7 },
  passing: { odds: 0.13, least: 1, most: 5 },
};
/** The pasts that are imagined for each world, of which the one that best fits what was seen is kept. */
const GUESSES = 10;
const REPULSE = 0.25;
/** The part of keen rivals that can and will use force, and the influence that they first spend in vain. */
const WARLIKE = 0.25;
const PROVOKED = 5;
/** What is got back of each Support that is planned for a later round, where no rival turns out to want the city. */
const SECOND_THOUGHTS = 0.6;

/** A city as a round ended: the nation's own influence there, and who held it. */
interface Seen {
  own: number;
  holder: 'own' | 'rival' | 'nobody';
}

/** The strongest rival in one world: its influence now, and what it will add in each round if it is behind or ahead. */
interface Rival {
  isKeen: boolean;
  influence: number;
  behind: number[];
  ahead: number[];
  /** Whether an assault on the city would fail. */
  repels: boolean;
  /** The rounds that it must be thwarted before it storms the city itself. */
  storms: number;
}

/** What the commander could do, if the first line of the programme pays for it. */
export interface Assault {
  city: CityId;
  /** The whole rounds that its army would be on the way. */
  rounds: number;
}

/** Bids for one city, against rivals whose secret totals fit who has held it. */
export function cityLine(
  mind: StrongMind,
  city: CityId,
  measures: Measure[],
  pursuits: readonly Pursuit[],
  { most, assault }: { most: number; assault: Assault | undefined },
  rng: Rng,
): Line {
  const { roundsLeft: rounds, id } = mind;
  const { holder, occupier, ruined } = cityOf(mind.board, city);
  const start = mind.nation.influence[city] ?? 0;
  const history = historyOf(mind, city);
  const keenness = keennessFor(mind, city, pursuits);
  const rivals = range(WORLDS).map(() => imagineRival(history, keenness, rounds, rng));
  const bonus = mind.number('bidBonus', city);
  const isOpen = !ruined && occupier === null;
  const amounts = range(isOpen ? Math.min(most, LARGEST_BID) + 1 : 1);
  return {
    measures,
    costs: range(rounds).map(() => amounts),
    narrow: true,
    ...(assault && { follows: 0 }),
    play(row, [storms]) {
      const held: number[] = [];
      let worth = 0;
      for (const { isKeen, influence, behind, ahead, repels, storms: patience } of rivals) {
        const falls = storms && assault && !repels ? assault.rounds : rounds;
        let own = start;
        let theirs = influence;
        let isOwn = holder === id;
        let thwarted = 0;
        for (let round = 0; round < rounds; round++) {
          const bid = row[round] ?? 0;
          if (isOwn && theirs >= PROVOKED) thwarted++;
          theirs += (theirs > own ? ahead[round] : behind[round]) ?? 0;
          if (bid > 0) own += Math.max(0, bid + bonus);
          if (own !== theirs) isOwn = own > theirs;
          const level = round >= falls || (isOpen ? isOwn && thwarted < patience : occupier === id) ? 1 : 0;
          held.push(level);
          worth += VOTE * level + (round > 0 && !isKeen ? SECOND_THOUGHTS * bid : 0);
        }
      }
      return { levels: measures.map(() => held), worth: worth / WORLDS };
    },
  };
}

function keennessFor(mind: StrongMind, city: CityId, pursuits: readonly Pursuit[]): number {
  const names = (what: Measure): boolean => 'cities' in what && what.cities !== undefined && covers(what.cities, city);
  const prize = pursuits.find(({ contest, goal }) => contest && measuresOf(goal).some(names))?.goal;
  if (prize && !isSatisfied(mind, prize, city)) return KEEN.contest;
  const rivals = mind.board.nations.filter((nation) => nation !== mind.id);
  const goals = gather(rivals, (nation) => mind.goalsOf(nation));
  return gather(goals, measuresOf).some(names) ? KEEN.coveted : KEEN.other;
}

/** Whether others hold enough of a contest's cities without this one. */
function isSatisfied({ board, id }: StrongMind, goal: Pursuit['goal'], city: CityId): boolean {
  if (goal.type !== 'degrees' || goal.measure.type !== 'cities') return false;
  const isTheirs = (other: CityId): boolean => other !== city && ![null, id].includes(masterOf(cityOf(board, other)));
  return count(goal.measure.cities ?? [], isTheirs) >= goal.target;
}

/** One entry for each round that is over. The last is the city as it stands, whatever cards have done to it. */
function historyOf({ events, id, board, nation }: StrongMind, city: CityId): Seen[] {
  const history: Seen[] = [];
  const side = (holder: string | null): Seen['holder'] => (holder === id ? 'own' : holder ? 'rival' : 'nobody');
  const now = { own: nation.influence[city] ?? 0, holder: side(cityOf(board, city).holder) };
  for (const event of events) {
    const last = history.at(-1);
    if (event.type === 'sheet' && event.nation === id) {
      const bid = event.sheet.bids.find((one) => one.city === city)?.amount ?? 0;
      history.push({ own: Math.min(now.own, (last?.own ?? 0) + bid), holder: last?.holder ?? 'nobody' });
    } else if (event.type === 'city' && event.city === city && last) last.holder = side(event.holder);
  }
  return history.length > 0 || now.holder !== 'nobody' ? [...history.slice(0, -1), now] : [];
}

function imagineRival(history: readonly Seen[], keenness: number, rounds: number, rng: Rng): Rival {
  const push = (isKeen: boolean, isAhead: boolean): number => {
    const { odds, least, most } = PUSH[isKeen ? (isAhead ? 'holding' : 'challenging') : 'passing'];
    return rng.chance(odds) ? least + Math.min(rng.int(most - least + 1), rng.int(most - least + 2)) : 0;
  };
  let fittest = { isKeen: false, influence: 0, misses: Number.POSITIVE_INFINITY };
  for (let guess = 0; guess < GUESSES && fittest.misses > 0; guess++) {
    const isKeen = rng.chance(keenness);
    let [influence, misses, isAhead] = [0, 0, false];
    for (const { own, holder } of history) {
      influence += push(isKeen, isAhead);
      const fitting = holder === 'rival' ? Math.max(influence, own + (isAhead ? 0 : 1)) : Math.min(influence, own);
      misses += Math.abs(fitting - influence);
      [influence, isAhead] = [fitting, holder === 'rival'];
    }
    if (misses < fittest.misses) fittest = { isKeen, influence, misses };
  }
  const { isKeen, influence } = fittest;
  const pushes = (isAhead: boolean): number[] => range(rounds).map(() => push(isKeen, isAhead));
  const storms = isKeen && rng.chance(WARLIKE) ? 1 + rng.int(3) : Number.POSITIVE_INFINITY;
  return { isKeen, influence, behind: pushes(false), ahead: pushes(true), repels: rng.chance(REPULSE), storms };
}
