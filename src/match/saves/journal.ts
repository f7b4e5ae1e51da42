import { copy } from '../../engine/json.ts';
import { at, must } from '../../engine/lists.ts';
import { Chain } from '../../store/chain.ts';
import { Damage, missingEntry } from '../../store/damage.ts';
import type { EntryRow, Outline, SnapshotRow } from '../../store/store.ts';
import type { Match } from '../match.ts';
import type { MatchRecord } from '../record.ts';
import { type Lifter, lift, patched, versionOf } from './saved.ts';

const ENTRIES_PER_PAGE = 200;

/** One match's rows, as they are stored and unchecked. */
export interface Rows {
  outline(): Promise<Outline | undefined>;
  entries(after: number, last: number): Promise<EntryRow[]>;
  snapshot(seq: number): Promise<SnapshotRow | undefined>;
}

/** An entry of one match, with the checksum that vouches for all up to it. */
export type Mark = Pick<Chain, 'id' | 'seq' | 'checksum'>;

/** The record after an entry, as some version of its game wrote it. */
export interface PastRecord {
  seq: number;
  version: number;
  record: MatchRecord;
}

/** Other work gets a turn before each page. */
export function rowsOf({ header: { id }, platform }: Match): Rows {
  const { store } = platform;
  return {
    outline: () => store.outline(id),
    entries: (after, last) => platform.nextTurn().then(() => store.entriesBetween(id, after, last)),
    snapshot: (seq) => store.snapshot(id, seq),
  };
}

/** A journal that has been checked. It keeps only the checksums, and holds to them each row that it reads again. */
export class Journal {
  readonly #chains: readonly Chain[];
  readonly #snapshots: Outline['snapshots'];

  private constructor(chains: readonly Chain[], snapshots: Outline['snapshots']) {
    this.#chains = chains;
    this.#snapshots = snapshots;
  }

  /** Reads it a page at a time, and fails with `Damage` unless it leads to this end. */
  static async check(rows: Rows, end: Mark, visit?: (entry: EntryRow) => void): Promise<Journal> {
    const outline = await rows.outline();
    if (!outline) throw new Damage(end.id, 'its header is missing');
    const chains = [Chain.startOf(outline.match)];
    for await (const page of pages(rows, end.id, 0, end.seq)) {
      for (const entry of page) {
        chains.push(at(chains, chains.length - 1).follow(entry));
        visit?.(entry);
      }
    }
    if (chains[end.seq]?.checksum !== end.checksum) throw notPlayed(end.id);
    return new Journal(chains, outline.snapshots);
  }

  async recordAt(rows: Rows, seq: number, lifter: Lifter): Promise<PastRecord> {
    return at(await this.recordsAt(rows, [seq], lifter), 0);
  }

  /**
   * The record after each of these entries, in rising order, from snapshots and patches alone. Each is patched from the
   * one before, or the first from an `earlier` one, so they share all that did not change.
   */
  async recordsAt(rows: Rows, seqs: readonly number[], lifter: Lifter, earlier?: PastRecord): Promise<PastRecord[]> {
    const wanted = new Set(seqs);
    let past = earlier ?? (await this.#snapshotBy(rows, at(seqs, 0)));
    const found = wanted.has(past.seq) ? [past] : [];
    for await (const page of pages(rows, at(this.#chains, 0).id, past.seq, at(seqs, seqs.length - 1))) {
      for (const entry of page) {
        past = await this.#follow(rows, past, entry, lifter);
        if (wanted.has(past.seq)) found.push(past);
      }
    }
    return found;
  }

  /** Every entry in turn, with the records on either side of it. */
  async *walk(rows: Rows, lifter: Lifter): AsyncGenerator<{ before: PastRecord; entry: EntryRow; after: PastRecord }> {
    let before = await this.#snapshotBy(rows, 0);
    for await (const page of pages(rows, at(this.#chains, 0).id, 0, this.#chains.length - 1)) {
      for (const entry of page) {
        const after = await this.#follow(rows, before, entry, lifter);
        yield { before, entry, after };
        before = after;
      }
    }
  }

  /** The snapshot that followed an upgrade is what later patches were made to, whatever the migration gives today. */
  async #follow(rows: Rows, past: PastRecord, entry: EntryRow, lifter: Lifter): Promise<PastRecord> {
    const { id, seq, checksum } = at(this.#chains, past.seq).follow(entry);
    if (checksum !== at(this.#chains, seq).checksum) throw notPlayed(id);
    const index = this.#snapshots.findIndex((snapshot) => snapshot.seq === seq);
    if (index > 0 && at(this.#snapshots, index - 1).version !== entry.version) return this.#snapshotBy(rows, seq);
    return { seq, version: entry.version, record: patched(lifted(past, lifter, entry.version), entry) };
  }

  async #snapshotBy(rows: Rows, seq: number): Promise<PastRecord> {
    const { id } = at(this.#chains, 0);
    const taken = this.#snapshots.findLast((snapshot) => snapshot.seq <= seq);
    const snapshot = taken && (await rows.snapshot(taken.seq));
    if (!snapshot) throw new Damage(id, 'a snapshot of it is missing');
    if (!at(this.#chains, taken.seq).vouchesFor(snapshot)) throw new Damage(id, 'a snapshot of it has been altered');
    return { seq: snapshot.seq, version: snapshot.version, record: JSON.parse(snapshot.record) };
  }
}

/** The game's state, in today's shape. */
export function stateOf(past: PastRecord, lifter: Lifter): unknown {
  return must(lifted(past, lifter, versionOf(lifter.game)).play).state;
}

async function* pages(rows: Rows, id: string, after: number, last: number): AsyncGenerator<EntryRow[]> {
  for (let from = after; from < last; from += ENTRIES_PER_PAGE) {
    const to = Math.min(last, from + ENTRIES_PER_PAGE);
    const page = await rows.entries(from, to);
    yield page;
    if (page.length < to - from) throw missingEntry(id, from + page.length + 1);
  }
}

function notPlayed(id: string): Damage {
  return new Damage(id, 'its journal is not the one that was played');
}

/** A migration may change what it is given, and a past record is still needed. */
function lifted({ record, version }: PastRecord, lifter: Lifter, to: number): MatchRecord {
  if (!record.play || version === to) return record;
  return { ...record, play: { ...record.play, state: lift(lifter, 'state', copy(record.play.state), version, to) } };
}
