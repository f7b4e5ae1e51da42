import type { Migration } from '../../engine/game.ts';
import type { Json, JsonObject } from '../../engine/json.ts';
import { RULEBOOK_DECK, RULEBOOK_WAR_LINE } from './public/cards.ts';

const withNothingForGoingSecond = (old: Json): Json => ({ ...(old as JsonObject), goingSecond: 0 });

export const MIGRATIONS: readonly Migration[] = [
  {
    content: withNothingForGoingSecond,
    event(old): Json {
      const event = old as JsonObject;
      return Array.isArray(event.scores) ? { ...event, scores: event.scores.map(withNothingForGoingSecond) } : event;
    },
  },
  { content: (old) => ({ ...(old as JsonObject), warLine: RULEBOOK_WAR_LINE, deck: { ...RULEBOOK_DECK } }) },
];
