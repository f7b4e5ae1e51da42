import { Refusal } from '../../engine/refusal.ts';
import type { Seat } from '../../engine/types.ts';
import type { Badge, PrintData } from '../../protocol/files.ts';

/** A seat that the plan leaves to an autopilot needs none. */
export function badgesWanted({ badges, keptBadges }: Pick<PrintData, 'badges' | 'keptBadges'>): Badge[] {
  return [...badges.filter(({ autopilot, person }) => person || !autopilot), ...keptBadges];
}

/** The part of a print request that asks for the badges of some seats' holders alone, each with all their roles. */
export function badgesAt(badges: readonly Badge[], seats: readonly Seat[]): { badges: Badge[]; only: string[] } {
  const missing = seats.find((seat) => !badges[seat]);
  if (missing !== undefined) throw new Refusal('malformed', `There is no badge for seat ${missing}.`);
  const holders = new Set(seats.flatMap((seat) => badges[seat]?.person?.id ?? []));
  const wanted = badges.filter(({ person }, seat) => (person ? holders.has(person.id) : seats.includes(seat)));
  return { badges: wanted, only: ['badges'] };
}
