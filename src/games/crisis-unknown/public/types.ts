import type { Action, Ask } from './actions.ts';
import type { Event } from './events.ts';
import type { Reference } from './reference.ts';
import type { View } from './views.ts';

export interface CrisisUnknownPublic {
  reference: Reference;
  view: View;
  ask: Ask;
  action: Action;
  event: Event;
}
