import { sum } from '../../../../../engine/lists.ts';
import { wordTo } from '../../../bots/grudges.ts';
import type { Mind } from '../../../bots/mind.ts';
import { gainIn } from '../../../bots/wants.ts';
import { cityOf } from '../../../public/board.ts';
import { get } from '../../../public/lookup.ts';
import { type CityId, GARRISON, type RegionId } from '../../../public/terms.ts';
import { cityIn, defendersOf, fightersIn } from '../public/combat.ts';
import type { Unit } from '../public/types.ts';

/** The lead before the dice that a commander wants for an attack. */
export const SAFE_LEAD = 3;

/** Something worth sending a unit to do. */
export interface Mission {
  /** Any of them will do. */
  posts: RegionId[];
  worth: number;
  /** The strength to have there. */
  strength: number;
  enemy?: string;
  /** Being there in strength is the point, and the enemy is attacked only if the odds are good. */
  patrol?: true;
  base?: CityId;
  /** Missions that serve one aim, and how many of them it needs. */
  quota?: { aim: object; most: number };
}

/** What the commander expects to meet in attacking an enemy in a region. */
export function resistance(mind: Mind, region: RegionId, enemy: string): number {
  const { board, reference } = mind;
  const city = enemy === GARRISON ? cityIn(region, reference) : undefined;
  const ground = get(reference.regions, region).rugged ? board.numbers.ruggedDefence : 0;
  const air = board.standings[enemy]?.air ? board.numbers.airBonus : 0;
  const defenders = fightersIn(board, region, defendersOf(board, mind.id, enemy));
  return (city ? cityOf(board, city.id).garrison : 0) + ground + air + guessedStrength(mind, defenders);
}

export function guessedStrength(mind: Mind, units: Unit[]): number {
  const { board } = mind;
  const powerOf = ({ id, owner, seen }: Unit): number => {
    if (!board.nations.includes(owner)) return seen ?? 0;
    const counted = mind.reports.findLast(
      (report) => report.secret === 'forces' && report.team === owner && report.round >= board.round - 1,
    );
    const reported = counted?.secret === 'forces' ? counted.units.find(({ unit }) => unit === id)?.power : undefined;
    return reported ?? Math.min(board.numbers.mostPower, Math.max(seen ?? 0, board.round));
  };
  return sum(units.map((unit) => 1 + powerOf(unit)));
}

/** What an attack would cost in pledges of peace: to the enemy, and to any ally that would stand with it. */
export function betrayalIn(mind: Mind, region: RegionId, enemy: string): number {
  const defenders = fightersIn(mind.board, region, defendersOf(mind.board, mind.id, enemy));
  return sum([...new Set([enemy, ...defenders.map(({ owner }) => owner)])].map((owner) => wordTo(mind, owner)));
}

export function victoryWorth(mind: Mind): number {
  return gainIn(mind, 'feats', ({ measure, teams }) => (measure.feat === 'battles' && teams.includes(mind.id) ? 1 : 0));
}
