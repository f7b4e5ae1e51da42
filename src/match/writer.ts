import { must } from '../engine/lists.ts';
import { Conflict, Deleted } from '../store/store.ts';
import { type Job, WriteBatch } from './batch.ts';
import type { Notice } from './days/notices.ts';
import type { Match } from './match.ts';
import { blankRemovedLines } from './saves/removed-lines.ts';
import { addToHistory, type Committed, patched, patchLength, restore, versionOf } from './saves/saved.ts';

/** Each one lost means that another node's change was committed, so only a runaway gets this far. */
const MOST_ATTEMPTS = 100;

/** Only the node that committed a change is handed its notices. */
type Listener = (notices: readonly Notice[]) => void;

interface Waiting {
  job: Job<unknown>;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/**
 * A match's queue of changes. Those that waited together are committed together, and only then does anyone see them.
 * When another node has written first, its entries are read and the changes are made again on top of them.
 */
export class MatchWriter {
  readonly match: Match;
  readonly #listeners: readonly Listener[];
  readonly #queue: Waiting[] = [];
  #draining: Promise<void> | undefined;
  /** Asked before each batch for a change that must come ahead of all others. */
  beforeBatch: ((onlyCatchesUp: boolean) => Promise<Job<unknown>> | undefined) | undefined;
  /** Is called if the match turns out to have been deleted, by another node or process. */
  onDeleted: ((refusal: Deleted) => void) | undefined;
  /** Whether a write has failed, so that the store may hold more than is known here. */
  #inDoubt = false;

  /** Each listener is called whenever the match has moved on, even if one before it throws. */
  constructor(match: Match, listeners: readonly Listener[]) {
    this.match = match;
    this.#listeners = listeners;
  }

  /** Resolves when no change is waiting or under way. Nothing, when none is. */
  get settling(): Promise<void> | undefined {
    return this.#draining;
  }

  /** Resolves once the change is committed, or with nothing for a repeat. */
  run<Result>(job: Job<Result>): Promise<Result | undefined> {
    return new Promise((resolve, reject) => {
      this.#queue.push({ job, resolve, reject });
      this.#draining ??= this.#drain();
    });
  }

  async #drain(): Promise<void> {
    do {
      // All that arrives in one turn of the event loop makes one batch, which a hall's screens are told of only once.
      await this.match.platform.nextTurn();
      await this.#process(this.#queue.splice(0));
    } while (this.#queue.length > 0);
    this.#draining = undefined;
  }

  async #process(waiting: readonly Waiting[]): Promise<void> {
    for (let attempt = 1; ; attempt++) {
      let caughtUp = false;
      try {
        if (this.#inDoubt || this.match.platform.store.isShared) await this.#catchUp();
        caughtUp = true;
        const first = this.beforeBatch?.(waiting.every(({ job }) => job.onlyCatchesUp));
        await this.#attempt(waiting, first && (await first));
        return;
      } catch (error) {
        this.#inDoubt = true;
        if (error instanceof Conflict && attempt < MOST_ATTEMPTS) continue;
        for (const { job, resolve, reject } of waiting) {
          if (caughtUp && job.onlyCatchesUp) resolve(undefined);
          else reject(error);
        }
        if (error instanceof Deleted) this.onDeleted?.(error);
        return;
      }
    }
  }

  async #catchUp(): Promise<void> {
    const { game, header, seq, committed, platform } = this.match;
    const entries = await platform.store.entriesAfter(header.id, seq);
    if (entries.some(({ version }) => committed.snapshotSeq === undefined || version !== versionOf(game))) {
      // During an upgrade another node's patches may be to another shape, so the match is opened afresh.
      this.#moveOn(restore(must(await platform.store.load(header.id)), [game]));
    } else if (entries.length > 0) {
      const chain = entries.reduce((before, entry) => before.follow(entry), committed.chain);
      for (const entry of entries) addToHistory(committed.history, entry, this.match);
      const snapshotLead = committed.snapshotLead - patchLength(entries);
      this.#moveOn({ ...committed, chain, snapshotLead, record: entries.reduce(patched, committed.record) });
    }
    this.#inDoubt = false;
  }

  async #attempt(waiting: readonly Waiting[], first?: Job<unknown>): Promise<void> {
    const batch = new WriteBatch(this.match);
    if (first) batch.add(first);
    // Refusals wait for the commit too, since one may be due to a change that then fails to save.
    const answers = waiting.map(({ job, resolve, reject }) => {
      try {
        const result = batch.add(job);
        return () => resolve(result);
      } catch (error) {
        return () => reject(error);
      }
    });
    if (!batch.isEmpty) {
      await batch.write();
      this.#moveOn(batch.apply(), batch.notices);
    }
    for (const answer of answers) answer();
  }

  #moveOn(committed: Committed, notices: readonly Notice[] = []): void {
    const { history, record } = committed;
    if (record.removedLines !== this.match.record.removedLines) blankRemovedLines(history.chat, record);
    this.match.committed = committed;
    for (const listener of this.#listeners) {
      try {
        listener(notices);
      } catch (error) {
        this.match.platform.report(error);
      }
    }
  }
}
