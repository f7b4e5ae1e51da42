import { must, sum } from '../../../../../engine/lists.ts';
import { alliesOf, type Board, cityOf, unitsOf } from '../../../public/board.ts';
import type { Facts } from '../../../public/conditions.ts';
import { get, idsOf } from '../../../public/lookup.ts';
import { explain, inForce, type Line, type Term, total } from '../../../public/numbers.ts';
import type { City, Reference } from '../../../public/reference.ts';
import { GARRISON, type NationId, type RegionId, type Theater } from '../../../public/terms.ts';
import { theatersOf } from '../../../public/theaters.ts';
import type { Attack, Force } from './orders.ts';
import type { Unit } from './types.ts';

export const DIE_SIDES = 6;

export interface Muster {
  /** The side's leader. */
  owner: string;
  /** The power of each unit. */
  powers: number[];
  garrison?: number;
  air: number;
  /** Whether it defends rugged ground. */
  entrenched: boolean;
}

export interface Odds {
  win: number;
  tie: number;
  lose: number;
}

export function cityIn(region: RegionId, reference: Reference): City | undefined {
  return reference.cities.find((city) => city.region === region);
}

/** The units that fight for these owners in a region. Armies at sea do not. */
export function fightersIn(board: Board, region: RegionId, owners: readonly string[]): Unit[] {
  return board.map.units.filter(
    (unit) => unit.region === region && unit.aboard === null && owners.includes(unit.owner),
  );
}

/** The enemy and those of its allies who are not also the attacker's. */
export function defendersOf(board: Board, attacker: string, enemy: string): string[] {
  const friends = [attacker, ...alliesOf(board, attacker)];
  return [enemy, ...alliesOf(board, enemy).filter((ally) => !friends.includes(ally))];
}

/** All that a side adds up before its die. */
export function strengthOf(board: Board, { owner, powers, garrison, air, entrenched }: Muster): Term[] {
  const terms: Term[] = [
    { cause: { id: 'garrison' }, amount: garrison ?? 0 },
    { cause: { id: 'units', number: powers.length }, amount: powers.length },
    { cause: { id: 'power' }, amount: sum(powers) },
    { cause: { id: 'air' }, amount: air * inForce(board, 'airBonus', owner) },
    { cause: { id: 'rugged' }, amount: entrenched ? inForce(board, 'ruggedDefence', owner) : 0 },
    ...(board.nations.includes(owner) ? explain(board, 'combatBonus', owner) : []),
  ];
  return terms.filter(({ amount }) => amount !== 0);
}

/** The chances of a side that leads by this much before the dice. A tie holds for a defender. */
export function oddsOf(lead: number): Odds {
  const odds = { win: 0, tie: 0, lose: 0 };
  for (let own = 1; own <= DIE_SIDES; own++) {
    for (let other = 1; other <= DIE_SIDES; other++) {
      const margin = lead + own - other;
      odds[margin > 0 ? 'win' : margin < 0 ? 'lose' : 'tie']++;
    }
  }
  const rolls = DIE_SIDES ** 2;
  return { win: odds.win / rolls, tie: odds.tie / rolls, lose: odds.lose / rolls };
}

export interface Forecast {
  attacker: Line[];
  /** With each unit's power as last seen, and none where it has not been. */
  defender: Line[];
  odds: Odds;
  /** If every defending nation's unit has all the power that it can hold. Air power is never known. */
  worst: Odds;
}

/** An attack's chances, if the enemy stays where it is. `forces` come from `forcesAfter`. */
export function forecast(
  { board, reference }: Facts,
  nation: NationId,
  forces: readonly Force[],
  attack: Attack,
): Forecast {
  const { region, enemy, air } = attack;
  const powers = forces.filter((unit) => unit.region === region && unit.aboard === null).map(({ power }) => power);
  const attacker = strengthOf(board, { owner: nation, powers, air, entrenched: false });
  const city = enemy === GARRISON ? cityIn(region, reference) : undefined;
  const units = fightersIn(board, region, defendersOf(board, nation, enemy));
  const against = (power: (unit: Unit) => number): Line[] =>
    strengthOf(board, {
      owner: enemy,
      powers: units.map(power),
      garrison: city ? cityOf(board, city.id).garrison : 0,
      air: 0,
      entrenched: get(reference.regions, region).rugged,
    });
  const defender = against((unit) => unit.seen ?? 0);
  const fullest = against((unit) =>
    board.nations.includes(unit.owner) ? inForce(board, 'mostPower', unit.owner) : (unit.seen ?? 0),
  );
  return {
    attacker,
    defender,
    odds: oddsOf(total(attacker) - total(defender)),
    worst: oddsOf(total(attacker) - total(fullest)),
  };
}

export function theaterOf({ reference }: Facts, region: RegionId): Theater {
  return get(reference.regions, region).theater;
}

/** A carrier counts as a base. */
export function airTheaters(facts: Facts, nation: NationId): Theater[] {
  const bases = facts.board.map.bases.filter((base) => base.nation === nation);
  const airfields = [...bases, ...unitsOf(facts, nation).filter(({ kind }) => kind === 'carrier')];
  const reached = airfields.map(({ region }) => theaterOf(facts, must(region)));
  return idsOf(theatersOf(facts.reference)).filter((theater) => reached.includes(theater));
}
