import type { Migration } from '../../../engine/game.ts';
import type { Json } from '../../../engine/json.ts';
import { AMENDMENT_SUBJECTS } from './amendments.ts';
import { CRISES_AND_WARHEADS } from './crises.ts';
import { DEAL } from './deal.ts';
import { IDS } from './ids.ts';
import { NO_INITIATIVES } from './initiatives.ts';
import { MEMORIES } from './memories.ts';
import { PROMISED_CONTRACTS } from './promised.ts';

/** One version's changes, each of which is written apart. They are made in order. */
function together(parts: readonly Migration[]): Migration {
  const each =
    (key: 'state' | 'event') =>
    (value: Json, content: unknown): Json =>
      parts.reduce((old, part) => part[key]?.(old, content) ?? old, value);
  return {
    content: (content) => parts.reduce((old, part) => part.content?.(old) ?? old, content),
    state: each('state'),
    event: each('event'),
  };
}

export const MIGRATIONS: readonly Migration[] = [
  IDS,
  together([NO_INITIATIVES, CRISES_AND_WARHEADS, DEAL]),
  together([AMENDMENT_SUBJECTS, MEMORIES, PROMISED_CONTRACTS]),
];
