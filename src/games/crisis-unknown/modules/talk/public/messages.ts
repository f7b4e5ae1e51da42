import type { Event, EventOf } from '../../../public/events.ts';
import type { TeamId } from '../../../public/terms.ts';

export type Message = EventOf<'said' | 'asked'>;

export function isMessage(event: Event): event is Message {
  return event.type === 'said' || event.type === 'asked';
}

/** Whether a team hears it without having just asked for it. */
export function isMessageFor(team: TeamId | undefined, event: Event): event is Message {
  return isMessage(event) && event.to === team && (event.type === 'asked' || event.answer !== 'at-once');
}
