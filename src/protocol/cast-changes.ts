import type { Place, Seat } from '../engine/types.ts';
import { listed } from '../engine/words.ts';
import type { CastChange, RosterPreview } from './files.ts';
import type { CommandOf } from './requests.ts';

export const CHANGE_NAMES: Record<CastChange['kind'], string> = {
  new: 'New',
  moved: 'Moves',
  renamed: 'Respelt',
  dropped: 'Dropped',
};

/** The command that accepts a preview. */
export function enrolmentOf({ cast, plan }: Pick<RosterPreview, 'cast' | 'plan'>): CommandOf<'enrol'> {
  const people = cast.map(({ name, seats, person }) => ({ name, seats, person, attends: 'expected' as const }));
  return { type: 'enrol', people, replace: true, ...(plan && { plan }) };
}

/** What follows the person's name. */
export function describeChange({ kind, from, to }: CastChange, places: readonly Place[]): string {
  const holding = (seats: readonly Seat[]): string => {
    const held = seats.flatMap((seat) => places[seat] ?? []);
    return `${listed(held.map(({ role }) => role ?? ''))} of ${held[0]?.team?.name}`;
  };
  if (kind === 'new') return `${holding(to)}.`;
  if (kind === 'renamed') return 'Only the spelling of their name changes.';
  if (kind === 'moved' && from.length === 0) return `In the new plan, ${holding(to)}.`;
  if (kind === 'moved') return `From ${holding(from)} to ${holding(to)}.`;
  return `${from.length > 0 ? `Was ${holding(from)}. ` : ''}Their badge stops working.`;
}
