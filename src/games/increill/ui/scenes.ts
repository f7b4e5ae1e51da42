import type { Event, PlateMovement } from '../public/types.ts';

export type Harm = Extract<Event, { type: 'injured' | 'members-lost' }>;
type Unseen = Extract<Event, { type: 'round-began' | 'shelter-closed' | 'timed-out' | 'ended' }>;

export type Subject = Exclude<Event, Harm | Unseen> | { type: 'dice-rolled'; movements: PlateMovement[] };

/** One thing for the table to show. */
export interface Scene {
  subject: Subject;
  harms: Harm[];
  round: number;
  /** How many events have happened once it is shown. */
  upTo: number;
}

export function scenesOf(events: readonly Event[]): Scene[] {
  const scenes: Scene[] = [];
  let round = 0;
  let thrown: PlateMovement[] = [];
  for (const [index, event] of events.entries()) {
    const last = scenes.at(-1);
    switch (event.type) {
      case 'round-began':
        round = event.round;
        thrown = [];
        break;
      case 'injured':
      case 'members-lost':
        last?.harms.push(event);
        if (last) last.upTo = index + 1;
        break;
      case 'shelter-closed':
      case 'timed-out':
      case 'ended':
        break;
      default:
        if (event.type === 'plates-moved' && thrown.push(event.movement) === 1) {
          scenes.push({ subject: { type: 'dice-rolled', movements: thrown }, harms: [], round, upTo: index });
        }
        scenes.push({ subject: event, harms: [], round, upTo: index + 1 });
    }
  }
  return scenes;
}
