import { at, count, groupBy } from '../../engine/lists.ts';
import type { Seat } from '../../engine/types.ts';
import type { PlannedPlace } from '../record.ts';

/** Someone who needs a seat in a new cast. */
export interface Claimant {
  /** What they have, or were promised. */
  place: PlannedPlace | undefined;
  isSeated: boolean;
}

/** What a seat has in common with what someone had. Whoever had fewer roles has less choice, and so wins a tie. */
const LIKENESS = { team: 1000, role: 100, place: 10, eachRoleHad: -1 };

export function likeness(had: PlannedPlace | undefined, { id, team, roles }: PlannedPlace): number {
  if (!had) return 0;
  return (
    LIKENESS.team * Number(had.team === team) +
    LIKENESS.role * count(roles, (role) => had.roles.includes(role)) +
    LIKENESS.place * Number(had.id === id) +
    LIKENESS.eachRoleHad * had.roles.length
  );
}

/** One seat each, in their own team and with their own roles where that can be. Ties go to whoever is listed first. */
export function reseat<One extends Claimant>(claimants: readonly One[], cast: readonly PlannedPlace[]): Map<One, Seat> {
  const seats = [...cast.keys()];
  const staying = pairUp(
    claimants.filter(({ isSeated }) => isSeated),
    seats,
    cast,
  );
  const left = seats.filter((seat) => !staying.some(([, taken]) => taken === seat));
  const arriving = pairUp(
    claimants.filter(({ isSeated }) => !isSeated),
    left,
    cast,
  );
  // Nobody loses their team to an arrival, who may still have the better claim to one of its roles.
  const teams = groupBy([...staying, ...arriving], ([, seat]) => at(cast, seat).team);
  return new Map(
    [...teams].flatMap(([team, members]) =>
      pairUp(
        members.map(([one]) => one),
        seats.filter((seat) => at(cast, seat).team === team),
        cast,
      ),
    ),
  );
}

/** The closest matches first. An autopilot's seat is only for someone who had chosen to take it. */
function pairUp<One extends Claimant>(
  claimants: readonly One[],
  seats: readonly Seat[],
  cast: readonly PlannedPlace[],
): [One, Seat][] {
  const mayHave = ({ place }: One, { autopilot, team }: PlannedPlace): boolean =>
    !autopilot || (place?.autopilot === true && place.team === team);
  const ways = claimants.flatMap((one) =>
    seats.flatMap((seat) =>
      mayHave(one, at(cast, seat)) ? { one, seat, fit: likeness(one.place, at(cast, seat)) } : [],
    ),
  );
  const [pairs, taken] = [new Map<One, Seat>(), new Set<Seat>()];
  for (const { one, seat } of ways.sort((a, b) => b.fit - a.fit)) {
    if (pairs.has(one) || taken.has(seat)) continue;
    pairs.set(one, seat);
    taken.add(seat);
  }
  return [...pairs];
}
