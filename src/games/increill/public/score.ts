import { count, sum } from '../../../engine/lists.ts';
import type { Seat } from '../../../engine/types.ts';
import { atlasOf } from './atlas.ts';
import { POINTS } from './tables.ts';
import type { Content, Party } from './types.ts';

export interface Score {
  mapping: number;
  rescues: number;
  survivors: number;
  total: number;
}

export interface Standing {
  seat: Seat;
  party: Party;
  score: Score;
  /** From 1. Parties that tie share a rank. */
  rank: number;
}

/** What a party would score if the game ended now. */
export function scoreOf(party: Party, content: Content): Score {
  const atlas = atlasOf(content);
  const mapping = sum(party.mapped.map((id) => atlas.tile(id).points));
  const rescues = party.rescues * POINTS.rescue;
  const survivors = party.members * POINTS.survivor;
  return { mapping, rescues, survivors, total: mapping + rescues + survivors };
}

/** Best first: parties that are still alive, then points, then survivors. */
export function standings(parties: readonly Party[], content: Content): Standing[] {
  const scored = parties.map((party, seat) => ({ seat, party, score: scoreOf(party, content) }));
  const lead = (a: Omit<Standing, 'rank'>, b: Omit<Standing, 'rank'>): number =>
    Math.sign(a.party.members) - Math.sign(b.party.members) ||
    a.score.total - b.score.total ||
    a.party.members - b.party.members;
  return scored
    .map((entry) => ({ ...entry, rank: 1 + count(scored, (rival) => lead(rival, entry) > 0) }))
    .sort((a, b) => a.rank - b.rank);
}

/** A lone explorer has nobody to beat, and wins by surviving. */
export function winnersOf(parties: readonly Party[], content: Content): Seat[] {
  return standings(parties, content)
    .filter(({ rank, party }) => rank === 1 && (parties.length > 1 || party.members > 0))
    .map(({ seat }) => seat);
}
