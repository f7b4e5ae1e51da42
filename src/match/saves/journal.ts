import { copy } from '../../engine/json.ts';
import { at, must } from '../../engine/lists.ts';
import type { Step } from '../../protocol/replay.ts';
import { Damage } from '../../store/damage.ts';
import type { EntryRow, WholeMatch } from '../../store/store.ts';
import type { Match } from '../match.ts';
import type { Platform } from '../platform.ts';
import type { EntryOutput, MatchRecord } from '../record.ts';
import { lift, patched, versionOf } from './saved.ts';

const ENTRIES_PER_TURN = 100;

/** A record as some version of its game wrote it. */
interface Cursor {
  seq: number;
  version: number;
  record: MatchRecord;
}

/** The entries that told of something, with the length of the whole log after each. What a rewind undid is left out. */
export async function stepsIn(platform: Platform, { entries }: WholeMatch): Promise<Step[]> {
  let steps: Step[] = [];
  for (const { seq, told } of entries) {
    const { keptEvents, events = [] }: EntryOutput = JSON.parse(told);
    if (keptEvents !== undefined) steps = steps.filter((step) => step.events <= keptEvents);
    if (events.length > 0) steps.push({ entry: seq, events: (steps.at(-1)?.events ?? 0) + events.length });
    if (seq % ENTRIES_PER_TURN === 0) await platform.nextTurn();
  }
  return steps;
}

/**
 * The game's state after each of these steps, in today's shape, from snapshots and patches alone. Other work gets a
 * turn between one and the next.
 */
export async function* statesAt(
  match: Match,
  whole: WholeMatch,
  steps: readonly Pick<Step, 'entry'>[],
): AsyncGenerator<unknown> {
  let cursor: Cursor | undefined;
  for (const { entry: seq } of steps) {
    const snapshot = whole.snapshots.findLast((taken) => taken.seq <= seq);
    if (!snapshot) throw new Damage(whole.match.id, 'its first snapshot is missing');
    if (!cursor || cursor.seq < snapshot.seq) cursor = { ...snapshot, record: JSON.parse(snapshot.record) };
    while (cursor.seq < seq) {
      const entry: EntryRow = at(whole.entries, cursor.seq);
      cursor = { seq: entry.seq, version: entry.version, record: patched(lifted(cursor, match, entry.version), entry) };
    }
    yield must(lifted(cursor, match, versionOf(match.game)).play).state;
    await match.platform.nextTurn();
  }
}

/** A migration may change what it is given, and a cursor's record is still needed. */
function lifted({ record, version }: Cursor, match: Match, to: number): MatchRecord {
  if (!record.play || version === to) return record;
  return { ...record, play: { ...record.play, state: lift(match, 'state', copy(record.play.state), version, to) } };
}
