import { handOver } from './hall/handover.ts';
import { returnKeptPlaces } from './hall/kept-places.ts';
import { usher } from './hall/rooms.ts';
import { dropSpentDrafts } from './held-moves.ts';
import { rememberNames } from './people/former-names.ts';
import { dropIdle } from './people/people.ts';
import type { MatchRecord } from './record.ts';
import { dropOthersTimeOuts } from './time-outs.ts';
import type { Transaction } from './transaction.ts';

/** What follows from a change, whatever made it, so that no command has to remember it. */
export function followUp(tx: Transaction, before: MatchRecord): void {
  // A move in the game leaves the seating uncopied.
  if (tx.record.chairs !== before.chairs) {
    returnKeptPlaces(tx);
    dropIdle(tx.record);
    rememberNames(tx, before);
    dropOthersTimeOuts(tx, before);
  }
  handOver(tx, before);
  dropSpentDrafts(tx, before);
  usher(tx);
}
