import type { Secret } from '../../engine/game.ts';
import type { Seat } from '../../engine/types.ts';
import { type Cause, UNDISCLOSED } from './public/causes.ts';
import type { Event } from './public/events.ts';
import type { TeamId } from './public/terms.ts';
import { officeOf } from './state.ts';
import type { Turn } from './turn.ts';

/** A facilitator hands an entry back with its true cause, and without its audience. These are of secret acts. */
const SECRET_CAUSES: Cause['id'][] = ['operation', 'special-operation', 'granted', 'secret-initiative'];

/** Carries out a team's secret act. Whoever may read a number sees it change, but only the team is told why. */
export function covertly(turn: Turn, team: TeamId, act: () => void): void {
  turn.insiders = officeOf(turn.state, team).seats;
  act();
  turn.insiders = undefined;
  // A facilitator's name on what follows would tell a granted request from any other secret act.
  turn.by = undefined;
}

/** Who sees which form of an event that is meant for `readers`, or for everyone. */
export function secretOf(turn: Turn, event: Event, readers: readonly Seat[] | undefined): Secret<Event> | undefined {
  const { insiders } = turn;
  const veiled = (to: readonly Seat[], others: Event): Secret<Event> => ({
    to: [...to],
    others,
    ...(readers && { among: [...readers] }),
  });
  if (event.type === 'ledger' && insiders) {
    const informed = insiders.filter((seat) => readers?.includes(seat) ?? true);
    const { by: _, ...unsigned } = event;
    if (informed.length !== readers?.length) return veiled(informed, { ...unsigned, cause: UNDISCLOSED });
  }
  if (event.type === 'corrected' && SECRET_CAUSES.includes(event.entry.cause.id)) {
    return veiled([], { ...event, entry: { ...event.entry, cause: UNDISCLOSED } });
  }
  return readers && { to: [...readers] };
}
