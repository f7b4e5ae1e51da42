import { range } from '../../../../engine/lists.ts';
import type { Rng } from '../../../../engine/rng.ts';
import { cityOf } from '../../public/board.ts';
import { measuresOf } from '../../public/goals.ts';
import type { CityId } from '../../public/terms.ts';
import type { Measure } from '../../public/vocabulary.ts';
import { gather } from '../gather.ts';
import { VOTE } from '../holdings.ts';
import { covers } from '../wants.ts';
import type { Pursuit } from './aims.ts';
import type { StrongMind } from './mind.ts';
import { type Line, WORLDS } from './programme.ts';

const LARGEST_BID = 16;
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

/** A city as a round ended: the nation's own influence there, and who held it. */
interface Seen {
  own: number;
  holder: 'own' | 'rival' | 'nobody';
}

/** The strongest rival in one world: its influence now, and what it will add in each round if it is behind or ahead. */
interface Rival {
  influence: number;
  behind: number[];
  ahead: number[];
  /** Whether an assault on the city would fail. */
  repels: boolean;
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
      let votes = 0;
      for (const { influence, behind, ahead, repels } of rivals) {
        const falls = storms && assault && !repels ? assault.rounds : rounds;
        let own = start;
        let theirs = influence;
        let isOwn = holder === id;
        for (let round = 0; round < rounds; round++) {
          const bid = row[round] ?? 0;
          theirs += (theirs > own ? ahead[round] : behind[round]) ?? 0;
          if (bid > 0) own += Math.max(0, bid + bonus);
          if (own !== theirs) isOwn = own > theirs;
          const level = round >= falls || (isOpen ? isOwn : occupier === id) ? 1 : 0;
          held.push(level);
          votes += level;
        }
      }
      return { levels: measures.map(() => held), worth: (VOTE * votes) / WORLDS };
    },
  };
}

function keennessFor(mind: StrongMind, city: CityId, pursuits: readonly Pursuit[]): number {
  const names = (what: Measure): boolean => 'cities' in what && what.cities !== undefined && covers(what.cities, city);
  if (pursuits.some(({ contest, goal }) => contest && measuresOf(goal).some(names))) return KEEN.contest;
  const rivals = mind.board.nations.filter((nation) => nation !== mind.id);
  const goals = gather(rivals, (nation) => mind.goalsOf(nation));
  return gather(goals, measuresOf).some(names) ? KEEN.coveted : KEEN.other;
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
  return { influence, behind: pushes(false), ahead: pushes(true), repels: rng.chance(REPULSE) };
}
