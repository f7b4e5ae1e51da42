import type { Draft } from './draft.ts';
import { handOver } from './hall/handover.ts';
import { returnKeptPlaces } from './hall/kept-places.ts';
import { usher } from './hall/rooms.ts';
import { dropSpentDrafts } from './held-moves.ts';
import { rememberNames } from './people/former-names.ts';
import { dropIdle } from './people/people.ts';
import type { MatchRecord } from './record.ts';
import { dropOthersTimeOuts } from './time-outs.ts';

/** What follows from a change, whatever made it, so that no command has to remember it. */
export function followUp(draft: Draft, before: MatchRecord): void {
  // A move in the game leaves the seating uncopied.
  if (draft.record.chairs !== before.chairs) {
    returnKeptPlaces(draft);
    dropIdle(draft.record);
    rememberNames(draft, before);
    dropOthersTimeOuts(draft, before);
  }
  handOver(draft, before);
  dropSpentDrafts(draft, before);
  usher(draft);
}
