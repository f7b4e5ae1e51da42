import { setImmediate } from 'node:timers/promises';
import type { Decision, Game } from '../engine/game.ts';
import { copyUnfixed } from '../engine/json.ts';
import { must } from '../engine/lists.ts';
import type { Logged } from '../engine/log.ts';
import { type Memo, MemoCache } from '../engine/memo.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import { applyPatch, makePatch } from '../protocol/patch.ts';
import { type Chain, verify } from '../store/chain.ts';
import { Damage } from '../store/damage.ts';
import { Conflict, type EntryRow, type SnapshotRow, type WholeMatch } from '../store/store.ts';
import { rulesetFor } from './cast.ts';
import { followUp } from './follow-up.ts';
import type { Platform } from './platform.ts';
import { Quota } from './quota.ts';
import { FORMAT, type Header, type MatchRecord, type StoredChatLine } from './record.ts';
import { type History, patched, type Restored, restore, retell, versionOf } from './saves/saved.ts';
import { type Past, type Source, Transaction } from './transaction.ts';
import { Asks } from './views/asks.ts';

const ENTRIES_PER_SNAPSHOT = 200;
/** Each one lost means that another node's change was committed, so only a runaway gets this far. */
const MOST_ATTEMPTS = 100;

let turn: Promise<void> | undefined;

/** Every match that waits for it goes on at the same moment, so that their changes share one commit. */
function endOfTurn(): Promise<void> {
  turn ??= setImmediate().then(() => {
    turn = undefined;
  });
  return turn;
}

/** A change, and the id by which a repeat of it is recognised and skipped. */
export interface Job<Result> {
  command?(record: MatchRecord): string | undefined;
  change(tx: Transaction): Result;
  /** It is done once the match has caught up, even if nothing can be written. */
  onlyCatchesUp?: true;
}

interface Waiting {
  job: Job<unknown>;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/** Changes that are applied but not yet committed. */
interface Batch {
  record: MatchRecord;
  chain: Chain;
  entries: EntryRow[];
  snapshots: SnapshotRow[];
  /** How much of the committed log stands. */
  keptEvents: number;
  events: Logged[];
  chat: StoredChatLine[];
}

/**
 * One match in memory. Changes take their turn: each is made on a copy, those that waited together are committed
 * together, and only then does anyone see them. So what can be read here is always on disk. When another
 * node has written first, its entries are read and the changes are made again on top of them.
 */
export class Match implements Source {
  readonly game: Game;
  readonly header: Header;
  readonly quota: Quota;
  readonly asks = new Asks(this);
  readonly #platform: Platform;
  readonly #listeners: (() => void)[] = [];
  readonly #queue: Waiting[] = [];
  #history: History;
  #record: MatchRecord;
  #chain: Chain;
  #snapshotSeq: number | undefined;
  readonly #memoCache = new MemoCache();
  #cast: { key: string; ruleset: Ruleset } | undefined;
  #decisions: { state: unknown; open: readonly Decision[] } | undefined;
  /** The copy that the last move was made on. It serves for the next, unless that move failed half-way. */
  #spare: { copy: unknown; of: unknown } | undefined;
  #draining: Promise<void> | undefined;
  /** Asked before each batch for a change that must come ahead of all others. */
  preface: (() => Promise<Job<unknown>> | undefined) | undefined;
  /** Whether a write has failed, so that the store may hold more than is known here. */
  #inDoubt = false;

  constructor(platform: Platform, restored: Restored) {
    this.quota = new Quota(restored.game, () => platform.time.steady(), platform.report);
    this.game = this.quota.game;
    this.header = restored.header;
    this.#platform = platform;
    this.#history = restored.history;
    this.#record = restored.record;
    this.#chain = restored.chain;
    this.#snapshotSeq = restored.snapshotSeq;
  }

  /** Never changed in place, and a later one shares every part that is the same, so the two are quick to compare. */
  get record(): MatchRecord {
    return this.#record;
  }

  get seq(): number {
    return this.#chain.seq;
  }

  get log(): readonly Logged[] {
    return this.#history.log;
  }

  get chat(): readonly StoredChatLine[] {
    return this.#history.chat;
  }

  get ruleset(): Ruleset {
    return this.rulesetFor(this.#record);
  }

  get decisions(): readonly Decision[] {
    return this.decisionsIn(this.#record);
  }

  get memo(): Memo {
    return this.#memoCache.memoFor(this.#record.play?.state);
  }

  /** Resolves when no change is waiting or under way. Nothing, when none is. */
  get settling(): Promise<void> | undefined {
    return this.#draining;
  }

  rulesetFor({ chairs, hall }: MatchRecord): Ruleset {
    const teams = hall?.teams ?? null;
    const key = `${chairs.length} ${teams}`;
    if (this.#cast?.key !== key)
      this.#cast = { key, ruleset: rulesetFor(this.game, this.header, chairs.length, teams) };
    return this.#cast.ruleset;
  }

  decisionsIn(record: MatchRecord): readonly Decision[] {
    const { play } = record;
    if (!play) return [];
    if (this.#decisions === undefined || this.#decisions.state !== play.state) {
      this.#decisions = { state: play.state, open: this.game.decisions(play.state, this.rulesetFor(record).content) };
    }
    return this.#decisions.open;
  }

  workingCopy(state: unknown): unknown {
    const spare = this.#spare;
    this.#spare = undefined;
    return spare && spare.of === state ? spare.copy : copyUnfixed(state);
  }

  /** All that the store has of it, checked, and with every entry that is known here. */
  async stored(): Promise<WholeMatch> {
    const { id, seq, checksum } = this.#chain;
    const whole = await this.#platform.store.whole(id);
    if (!whole) throw new Damage(id, 'its header is missing');
    if (verify({ ...whole, head: Math.max(whole.head, seq) })[seq]?.checksum !== checksum)
      throw new Damage(id, 'its journal is not the one that was played');
    return whole;
  }

  onCommit(listener: () => void): void {
    this.#listeners.push(listener);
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
      await endOfTurn();
      await this.#process(this.#queue.splice(0));
    } while (this.#queue.length > 0);
    this.#draining = undefined;
  }

  async #process(waiting: readonly Waiting[]): Promise<void> {
    for (let attempt = 1; ; attempt++) {
      let caughtUp = false;
      try {
        if (this.#inDoubt || this.#platform.store.cluster) await this.#catchUp();
        caughtUp = true;
        const first = this.preface?.();
        await this.#attempt(waiting, first && (await first));
        return;
      } catch (error) {
        this.#inDoubt = true;
        if (error instanceof Conflict && attempt < MOST_ATTEMPTS) continue;
        for (const { job, resolve, reject } of waiting) {
          if (caughtUp && job.onlyCatchesUp) resolve(undefined);
          else reject(error);
        }
        return;
      }
    }
  }

  async #catchUp(): Promise<void> {
    const { store } = this.#platform;
    const entries = await store.entriesAfter(this.header.id, this.seq);
    if (entries.length > 0) await this.#takeIn(entries);
    this.#inDoubt = false;
  }

  async #takeIn(entries: readonly EntryRow[]): Promise<void> {
    if (this.#snapshotSeq === undefined || entries.some(({ version }) => version !== versionOf(this.game))) {
      // During an upgrade another node's patches may be to another shape, so the match is opened afresh.
      const restored = restore(must(await this.#platform.store.load(this.header.id)), [this.game]);
      this.#history = restored.history;
      this.#snapshotSeq = restored.snapshotSeq;
      this.#moveOn(restored.chain, restored.record);
    } else {
      const chain = entries.reduce((before, entry) => before.follow(entry), this.#chain);
      for (const entry of entries) retell(this.#history, entry, this.game);
      this.#moveOn(chain, entries.reduce(patched, this.#record));
    }
  }

  async #attempt(waiting: readonly Waiting[], first?: Job<unknown>): Promise<void> {
    const batch: Batch = {
      record: this.#record,
      chain: this.#chain,
      entries: [],
      snapshots: [],
      keptEvents: this.log.length,
      events: [],
      chat: [],
    };
    if (first) this.#stage(first, batch);
    // Refusals wait for the commit too, since one may be due to a change that then fails to save.
    const answers = waiting.map(({ job, resolve, reject }) => {
      try {
        const result = this.#stage(job, batch);
        return () => resolve(result);
      } catch (error) {
        return () => reject(error);
      }
    });
    if (batch.entries.length > 0) await this.#commit(batch);
    for (const answer of answers) answer();
  }

  #stage(job: Job<unknown>, batch: Batch): unknown {
    const command = job.command?.(batch.record) ?? null;
    if (command !== null) {
      const { commands } = this.#history;
      if (commands.has(command) || batch.entries.some((entry) => entry.command === command)) return undefined;
    }
    const past: Past = {
      seq: batch.chain.seq,
      log: () => this.log.slice(0, batch.keptEvents).concat(batch.events),
      events: batch.keptEvents + batch.events.length,
      chatLines: this.chat.length + batch.chat.length,
    };
    const tx = new Transaction(this, batch.record, past, this.#platform.time.now());
    const result = job.change(tx);
    if (tx.input === undefined) return result;
    followUp(tx, batch.record);
    const seq = past.seq + 1;
    const patch = makePatch(batch.record, tx.record) ?? [];
    // What the store holds of a migrated match has an older shape, to which no patch would apply.
    const migrated = this.#snapshotSeq === undefined && batch.entries.length === 0;
    const { entry, chain } = batch.chain.seal({
      seq,
      version: versionOf(this.game),
      at: tx.now,
      command,
      input: JSON.stringify(tx.input),
      told: JSON.stringify(tx.output),
      patch: JSON.stringify(migrated ? [tx.record] : patch),
    });
    // What is kept in memory is made from the patch and not from the draft, as it is on a restart.
    const told = copyUnfixed(tx.output);
    batch.record = applyPatch(batch.record, copyUnfixed(patch));
    batch.chain = chain;
    batch.entries.push(entry);
    const { play } = batch.record;
    if (play?.checkpoints.at(-1)?.seq === seq) batch.snapshots.push(this.#snapshot(chain, batch.record));
    if (told.keptEvents !== undefined) Object.assign(batch, { keptEvents: told.keptEvents, events: [] });
    batch.events.push(...(told.events ?? []));
    batch.chat.push(...(told.chat ?? []));
    if (tx.workingState) this.#spare = { copy: tx.workingState, of: play?.state };
    return result;
  }

  #snapshot(chain: Chain, record: MatchRecord): SnapshotRow {
    return chain.snapshot(versionOf(this.game), JSON.stringify(record));
  }

  async #commit({ record, chain, entries, snapshots, keptEvents, events, chat }: Batch): Promise<void> {
    // A migrated match gets a snapshot at once, so that it is not migrated again.
    const format = this.#snapshotSeq === undefined ? FORMAT : undefined;
    const due = this.#snapshotSeq === undefined || chain.seq - this.#snapshotSeq >= ENTRIES_PER_SNAPSHOT;
    if (due && snapshots.length === 0) snapshots.push(this.#snapshot(chain, record));
    await this.#platform.store.append(this.header.id, entries, snapshots, format);

    this.#snapshotSeq = snapshots.at(-1)?.seq ?? this.#snapshotSeq;
    const history = this.#history;
    history.log.length = keptEvents;
    for (const logged of events) history.log.push(logged);
    history.chat.push(...chat);
    for (const { command } of entries) if (command !== null) history.commands.add(command);
    this.#moveOn(chain, record);
  }

  #moveOn(chain: Chain, record: MatchRecord): void {
    this.#chain = chain;
    this.#record = record;
    for (const listener of this.#listeners) {
      try {
        listener();
      } catch (error) {
        this.#platform.report(error);
      }
    }
  }
}
