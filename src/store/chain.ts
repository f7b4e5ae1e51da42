import { Damage, missingEntry } from './damage.ts';
import { hashText } from './hash.ts';
import type { EntryRow, MatchRow, SnapshotRow, WholeMatch } from './store.ts';

/** 132 bits. They guard against accidents, and not against someone who can write to the store. */
const CHECKSUM_LENGTH = 22;

type Unsealed<Row> = Omit<Row, 'checksum'>;

/**
 * A match's journal up to one entry. Each entry's checksum covers that entry and the checksum before it, back to the
 * header, so a row that is altered, lost or from another course breaks the chain, and a move costs only its own bytes.
 */
export class Chain {
  readonly id: string;
  readonly seq: number;
  readonly checksum: string;
  /** Format 1 stored no checksums, so rows may lack one until the first that has. */
  readonly #sealed: boolean;

  private constructor(id: string, seq: number, checksum: string, sealed: boolean) {
    this.id = id;
    this.seq = seq;
    this.checksum = checksum;
    this.#sealed = sealed;
  }

  /** The format is left out, since it moves on. */
  static sealMatch(match: Unsealed<MatchRow>): MatchRow {
    return { ...match, checksum: digest([match.id, match.code, match.game, match.created, match.header]) };
  }

  static startOf(match: MatchRow): Chain {
    const checksum = String(Chain.sealMatch(match).checksum);
    if (!agrees(match, checksum, false, [match.header])) throw new Damage(match.id, 'its header has been altered');
    return new Chain(match.id, 0, checksum, match.checksum !== null);
  }

  /** Makes the next entry. */
  seal(entry: Unsealed<EntryRow>): { entry: EntryRow; chain: Chain } {
    const checksum = this.#checksumOfNext(entry);
    return { entry: { ...entry, checksum }, chain: new Chain(this.id, entry.seq, checksum, true) };
  }

  /** Fails with `Damage` unless this is the next entry, as it was written. */
  follow(entry: EntryRow): Chain {
    const seq = this.seq + 1;
    if (entry.seq !== seq) throw missingEntry(this.id, seq);
    const checksum = this.#checksumOfNext(entry);
    if (!agrees(entry, checksum, this.#sealed, [entry.input, entry.told, entry.patch]))
      throw new Damage(this.id, `entry ${seq} of its journal has been altered`);
    return new Chain(this.id, seq, checksum, entry.checksum !== null);
  }

  /** Makes a snapshot as of the chain's last entry. */
  snapshot(version: number, record: string): SnapshotRow {
    return { seq: this.seq, version, record, checksum: digest([this.checksum, version, record]) };
  }

  vouchesFor(snapshot: SnapshotRow): boolean {
    const { seq, checksum } = this.snapshot(snapshot.version, snapshot.record);
    return snapshot.seq === seq && agrees(snapshot, String(checksum), this.#sealed, [snapshot.record]);
  }

  #checksumOfNext({ seq, version, at, command, input, told, patch }: Unsealed<EntryRow>): string {
    return digest([this.checksum, seq, version, at, command, input, told, patch]);
  }
}

/** Checks every row, or fails with `Damage`. Gives the chain as of each entry, by its number. */
export function verify({ match, entries, snapshots, head }: WholeMatch): Chain[] {
  let chain = Chain.startOf(match);
  const chains = [chain];
  for (const entry of entries) {
    chain = chain.follow(entry);
    chains.push(chain);
  }
  if (head > chain.seq || snapshots.some(({ seq }) => seq > chain.seq)) throw missingEntry(match.id, chain.seq + 1);
  if (snapshots.length === 0) throw new Damage(match.id, 'its snapshots are missing');
  if (!snapshots.every((snapshot) => chains[snapshot.seq]?.vouchesFor(snapshot)))
    throw new Damage(match.id, 'a snapshot of it has been altered');
  return chains;
}

/** Of a row with no checksum, all that can be asked is that its texts are JSON. */
function agrees(row: { checksum: string | null }, checksum: string, sealed: boolean, texts: string[]): boolean {
  return row.checksum === null ? !sealed && texts.every(isJson) : row.checksum === checksum;
}

function isJson(text: string): boolean {
  try {
    return typeof JSON.parse(text) === 'object';
  } catch {
    return false;
  }
}

function digest(fields: readonly (string | number | null)[]): string {
  const text = fields.map((field) => `${typeof field} ${String(field).length} ${field}`).join('');
  return hashText(text).slice(0, CHECKSUM_LENGTH);
}
