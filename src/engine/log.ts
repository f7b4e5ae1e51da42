import type { Secret } from './game.ts';
import type { Actor, Seat } from './types.ts';

/** An event with its audience. */
export interface Logged<Event = unknown> {
  event: Event;
  secret?: Secret<Event> | undefined;
  /** On the first event of a move in a match. `by` is the role that a person made it in, if one did. */
  opens?: { by?: Actor | undefined };
}

/** On a screen, stands for an old event that has yet to arrive. */
export const UNLOADED = { type: 'unloaded' } as const;

/** The form of an event that someone holding these roles sees. A spectator holds none. */
export function visibleForm<Event>({ event, secret }: Logged<Event>, actors: readonly Actor[]): Event | undefined {
  if (!secret) return event;
  const isIn = (seats: readonly Seat[]): boolean =>
    actors.some((actor) => actor === 'facilitator' || seats.includes(actor));
  if (isIn(secret.to)) return event;
  return !secret.among || isIn(secret.among) ? secret.others : undefined;
}

export function visibleEvents<Event>(log: readonly Logged<Event>[], actors: readonly Actor[]): Event[] {
  const events: Event[] = [];
  for (const logged of log) {
    const event = visibleForm(logged, actors);
    if (event !== undefined) events.push(event);
  }
  return events;
}
