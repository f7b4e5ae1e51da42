import { Refusal } from '../../engine/refusal.ts';
import { isClosed } from '../../protocol/messages.ts';
import type { CommandOf } from '../../protocol/requests.ts';
import { nameOf, type Viewer } from '../access.ts';
import { stopClocks } from '../clocks.ts';
import { playOf, requireFacilitator } from '../guards.ts';
import { settle } from '../play.ts';
import type { Checkpoint, MatchRecord } from '../record.ts';
import type { Transaction } from '../transaction.ts';

export function checkpointFor(record: MatchRecord, viewer: Viewer, id: number): Checkpoint {
  requireFacilitator(viewer);
  const checkpoint = playOf(record).checkpoints.find(({ seq }) => seq === id);
  if (!checkpoint) throw new Refusal('stale', 'Play has not passed through that phase.');
  return checkpoint;
}

/**
 * Goes back to the state in which a phase began, with full clocks that wait to be resumed. The counts of draws are not
 * wound back, so every shuffle and roll from here has a key that has never been used. The journal keeps what was undone.
 */
export function rewind(tx: Transaction, viewer: Viewer, command: CommandOf<'rewind'>, state: unknown): void {
  const { name, seq, events } = checkpointFor(tx.record, viewer, command.checkpoint);
  const play = playOf(tx.edit({ ...command, by: nameOf(viewer) }));
  const closed = isClosed(play.pause?.reason) ? play.pause : null;
  Object.assign(play, { state, deadlines: {}, held: [], timeOuts: {}, pause: closed, rewinds: play.rewinds + 1 });
  play.checkpoints = play.checkpoints.filter((checkpoint) => checkpoint.seq <= seq);
  tx.output.keptEvents = events;
  settle(tx, play);
  stopClocks(tx, 'rewind');
  tx.say({ from: null, text: `${nameOf(viewer)} has rewound the game to the start of ${name}: ${command.reason}` });
}
