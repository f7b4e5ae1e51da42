import { askedOf, type Input } from '../engine/game.ts';
import type { Actor } from '../engine/types.ts';
import type { TimeOut } from '../protocol/messages.ts';
import { playOf } from './guards.ts';
import type { MatchRecord } from './record.ts';
import type { Transaction } from './transaction.ts';

/** Notes whose drafts an input has played, and whose decisions an expiry has closed with no answer. */
export function noteTimeOuts(tx: Transaction, input: Input<unknown>, drafts: readonly Input<unknown>[]): void {
  const { timeOuts } = playOf(tx.record);
  const note = (actor: Actor, played: TimeOut['played']): void => {
    if (actor === 'facilitator' || (timeOuts[actor]?.at === tx.now && played === 'default')) return;
    if (tx.record.chairs[actor]?.bot === null) timeOuts[actor] = { at: tx.now, played };
  };
  const drafted = drafts.filter((move) => move.type === 'act');
  if (input.type === 'expire') {
    const answerable = tx.decisionsNow.map(({ id }) => id);
    const spared = new Set([...answerable, ...drafted.map(({ decision }) => decision)]);
    for (const decision of tx.decisions) {
      const { id, optional, signOff, clock } = decision;
      if (clock !== input.clock || optional || signOff || spared.has(id)) continue;
      for (const actor of askedOf(decision)) note(actor, 'default');
    }
  }
  for (const { actor } of drafted) note(actor, 'draft');
}

/** Whoever takes a seat over is not told of the time that another let run out. */
export function dropOthersTimeOuts({ record: { play, chairs } }: Transaction, before: MatchRecord): void {
  for (const [seat, { person }] of chairs.entries()) {
    if (person === before.chairs[seat]?.person) continue;
    delete play?.timeOuts[seat];
    delete play?.attendance?.[seat];
  }
}
