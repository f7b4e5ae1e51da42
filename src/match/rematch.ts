import { Refusal } from '../engine/refusal.ts';
import type { MatchRef } from '../protocol/messages.ts';
import { makePatch } from '../protocol/patch.ts';
import { createRematch } from './creation.ts';
import type { Match } from './match.ts';
import { statusOf } from './record.ts';
import type { World } from './world.ts';

/**
 * Makes a finished match's rematch, unless it has one. If someone changes device while that is being written, it would
 * not know them, so it is left to expire and made again.
 */
export async function offerRematch(world: World, match: Match): Promise<void> {
  while (!match.record.rematch) {
    const { game, header, record } = match;
    if (statusOf(record) !== 'finished') throw new Refusal('conflict', 'Finish this game first.');
    const room: MatchRef = await createRematch(world, game, header, record);
    await match.run({
      change(draft): void {
        const { rematch, host, people } = draft.record;
        if (rematch || host !== record.host || makePatch(record.people, people)) return;
        Object.assign(draft.edit({ type: 'rematch' }), { rematch: room, admissions: [] });
      },
    });
  }
}
