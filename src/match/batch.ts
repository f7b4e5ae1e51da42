import { copyUnfixed } from '../engine/json.ts';
import type { Logged } from '../engine/log.ts';
import type { Chain } from '../store/chain.ts';
import type { EntryRow, SnapshotRow } from '../store/store.ts';
import type { Notice } from './days/notices.ts';
import { followUp } from './follow-up.ts';
import type { Match } from './match.ts';
import { FORMAT, type MatchRecord, type StoredChatLine } from './record.ts';
import { type Committed, versionOf } from './saves/saved.ts';
import { type Past, Transaction } from './transaction.ts';

const FEWEST_ENTRIES_PER_SNAPSHOT = 200;

/** A change, and the id by which a repeat of it is recognised and skipped. */
export interface Job<Result> {
  command?(record: MatchRecord): string | undefined;
  change(tx: Transaction): Result;
  /** It is done once the match has caught up, even if nothing can be written. */
  onlyCatchesUp?: true;
}

/** Changes that are made one on top of another, and then written together as journal entries and snapshots. */
export class WriteBatch {
  readonly notices: Notice[] = [];
  readonly #match: Match;
  readonly #entries: EntryRow[] = [];
  readonly #snapshots: SnapshotRow[] = [];
  readonly #chat: StoredChatLine[] = [];
  #events: Logged[] = [];
  /** How much of the committed log stands. */
  #keptEvents: number;
  #record: MatchRecord;
  #chain: Chain;
  #snapshotLead: number;

  constructor(match: Match) {
    this.#match = match;
    this.#record = match.record;
    this.#chain = match.committed.chain;
    this.#snapshotLead = match.committed.snapshotLead;
    this.#keptEvents = match.log.length;
  }

  get isEmpty(): boolean {
    return this.#entries.length === 0;
  }

  /** Gives nothing for a repeat. A job that throws leaves the batch as it was. */
  add(job: Job<unknown>): unknown {
    const { cache, committed, log, chat, platform } = this.#match;
    const command = job.command?.(this.#record) ?? null;
    const isRepeat = (id: string): boolean =>
      committed.history.commands.has(id) || this.#entries.some((entry) => entry.command === id);
    if (command !== null && isRepeat(command)) return undefined;
    const past: Past = {
      seq: this.#chain.seq,
      log: () => log.slice(0, this.#keptEvents).concat(this.#events),
      events: this.#keptEvents + this.#events.length,
      chatLines: chat.length + this.#chat.length,
    };
    const tx = new Transaction(cache, this.#record, past, platform.time.now());
    const result = job.change(tx);
    if (tx.input === undefined) return result;
    followUp(tx, this.#record);
    this.#addEntry(tx, command);
    if (tx.notice) this.notices.push(tx.notice);
    return result;
  }

  async write(): Promise<void> {
    const { header, platform, committed } = this.#match;
    const { snapshotSeq } = committed;
    // A migrated match gets a snapshot at once, so that it is not migrated again.
    const migrated = snapshotSeq === undefined;
    // Otherwise one waits until the patches outweigh the last, so that the disk grows with what changes and not with the state.
    const due = migrated || (this.#snapshotLead <= 0 && this.#chain.seq - snapshotSeq >= FEWEST_ENTRIES_PER_SNAPSHOT);
    if (due && this.#snapshots.length === 0) this.#addSnapshot();
    const extras = { format: migrated ? FORMAT : undefined, wakes: header.pace === 'daily' };
    await platform.store.append(header.id, this.#entries, this.#snapshots, extras);
  }

  /** The match as it stands once the batch is written. Its history grows in place. */
  apply(): Committed {
    const { history, snapshotSeq } = this.#match.committed;
    history.log.length = this.#keptEvents;
    for (const logged of this.#events) history.log.push(logged);
    history.chat.push(...this.#chat);
    for (const { command } of this.#entries) if (command !== null) history.commands.add(command);
    return {
      record: this.#record,
      chain: this.#chain,
      history,
      snapshotSeq: this.#snapshots.at(-1)?.seq ?? snapshotSeq,
      snapshotLead: this.#snapshotLead,
    };
  }

  #addEntry(tx: Transaction, command: string | null): void {
    const { game, committed } = this.#match;
    const { patch, record } = tx.result();
    // What the store holds of a migrated match has an older shape, to which no patch would apply.
    const migrated = committed.snapshotSeq === undefined && this.isEmpty;
    const { entry, chain } = this.#chain.seal({
      seq: this.#chain.seq + 1,
      version: versionOf(game),
      at: tx.now,
      command,
      input: JSON.stringify(tx.input),
      told: JSON.stringify(tx.output),
      patch: JSON.stringify(migrated ? [tx.record] : patch),
    });
    const { keptEvents, events = [], chat = [] } = copyUnfixed(tx.output);
    this.#record = record;
    this.#chain = chain;
    this.#entries.push(entry);
    this.#snapshotLead -= entry.patch.length;
    const { play } = this.#record;
    if (play?.checkpoints.at(-1)?.seq === entry.seq) this.#addSnapshot();
    if (keptEvents !== undefined) [this.#keptEvents, this.#events] = [keptEvents, []];
    this.#events.push(...events);
    this.#chat.push(...chat);
  }

  #addSnapshot(): void {
    const record = JSON.stringify(this.#record);
    this.#snapshots.push(this.#chain.snapshot(versionOf(this.#match.game), record));
    this.#snapshotLead = record.length;
  }
}
