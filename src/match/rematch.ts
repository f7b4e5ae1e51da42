import { Refusal } from '../engine/refusal.ts';
import { makePatch } from '../protocol/patch.ts';
import { createRematch } from './creation.ts';
import { statusOf } from './record.ts';
import type { MatchWriter } from './writer.ts';

/**
 * Makes a finished match's rematch, unless it has one. If someone changes device while that is being written, it would
 * not know them, so it is left to expire and made again.
 */
export async function offerRematch(writer: MatchWriter): Promise<void> {
  while (!writer.match.record.rematch) {
    const { record } = writer.match;
    if (statusOf(record) !== 'finished') throw new Refusal('conflict', 'Finish this game first.');
    const next = await createRematch(writer.match);
    await writer.run({
      change(tx): void {
        const { rematch, host, people } = tx.record;
        if (rematch || host !== record.host || makePatch(record.people, people)) return;
        Object.assign(tx.edit({ type: 'rematch' }), { rematch: next, admissions: [] });
      },
    });
  }
}
