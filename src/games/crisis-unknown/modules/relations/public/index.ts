import { news, type PublicModule, unless } from '../../../public/module.ts';
import type { RelationsEvent } from './types.ts';

export const relationsPublic: PublicModule<never, RelationsEvent> = {
  asks: {},
  errands: {
    denounce: ({ denounceable }, { team }) =>
      unless(
        denounceable.includes(team),
        'You can denounce a team once for a promise that it has lately broken to you.',
      ),
  },
  narration: {
    denounced: ({ accuser, team, when }, { the }) =>
      `${the.team(accuser)} denounces ${the.team(team)} for a promise broken in round ${when}. The record bears it out.`,
  },
  headlines: {
    denounced: ({ accuser, team }, { the }) =>
      news('world', 1, `${the.team(accuser)} proves that ${the.team(team)} broke its word`),
  },
};
