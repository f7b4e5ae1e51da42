import type { Edition } from '../engine/edition.ts';
import type { Decision, Game } from '../engine/game.ts';
import type { Logged } from '../engine/log.ts';
import { makePatch } from '../protocol/patch.ts';
import type { EntryRow, SnapshotRow } from '../store/store.ts';
import { editionFor } from './cast.ts';
import { Draft, type Past, type Source } from './draft.ts';
import type { Header, MatchRecord, Said } from './record.ts';
import { usher } from './rooms.ts';
import { type Restored, versionOf } from './saved.ts';
import type { World } from './world.ts';

const ENTRIES_PER_SNAPSHOT = 200;

/** A change, and the id by which a repeat of it is recognised and skipped. */
export interface Job<Result> {
  command?(record: MatchRecord): string | undefined;
  change(draft: Draft): Result;
}

interface Waiting {
  job: Job<unknown>;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/** Changes that are applied but not yet committed. */
interface Batch {
  record: MatchRecord;
  entries: EntryRow[];
  snapshots: SnapshotRow[];
  /** How much of the committed log stands. */
  keptEvents: number;
  events: Logged[];
  chat: Said[];
}

/**
 * One match in memory. Changes take their turn: each is made on a copy, those that waited together are committed
 * together, and only then does anyone see them. So what can be read here is always on disk.
 */
export class Match implements Source {
  readonly game: Game;
  readonly header: Header;
  readonly log: Logged[];
  readonly chat: Said[];
  readonly #world: World;
  readonly #commands: Set<string>;
  readonly #listeners: (() => void)[] = [];
  readonly #queue: Waiting[] = [];
  #record: MatchRecord;
  #seq: number;
  #snapshotSeq: number | undefined;
  #cast: { key: string; edition: Edition } | undefined;
  #decisions: readonly Decision[] | undefined;
  #draining: Promise<void> | undefined;

  constructor(world: World, restored: Restored) {
    this.game = restored.game;
    this.header = restored.header;
    this.log = restored.log;
    this.chat = restored.chat;
    this.#world = world;
    this.#commands = restored.commands;
    this.#record = restored.record;
    this.#seq = restored.seq;
    this.#snapshotSeq = restored.snapshotSeq;
  }

  /** Never changed in place, so it may be held and compared with a later one. */
  get record(): MatchRecord {
    return this.#record;
  }

  get edition(): Edition {
    return this.editionFor(this.#record);
  }

  get decisions(): readonly Decision[] {
    const { play } = this.#record;
    this.#decisions ??= play ? this.game.decisions(play.state, this.edition.content) : [];
    return this.#decisions;
  }

  /** Resolves when no change is waiting or under way. Nothing, when none is. */
  get settling(): Promise<void> | undefined {
    return this.#draining;
  }

  editionFor({ chairs, hall }: MatchRecord): Edition {
    const teams = hall?.teams ?? null;
    const key = `${chairs.length} ${teams}`;
    if (this.#cast?.key !== key)
      this.#cast = { key, edition: editionFor(this.game, this.header, chairs.length, teams) };
    return this.#cast.edition;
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
    do await this.#process(this.#queue.splice(0));
    while (this.#queue.length > 0);
    this.#draining = undefined;
  }

  async #process(waiting: readonly Waiting[]): Promise<void> {
    const batch: Batch = {
      record: this.#record,
      entries: [],
      snapshots: [],
      keptEvents: this.log.length,
      events: [],
      chat: [],
    };
    // Refusals wait for the commit too, since one may be due to a change that then fails to save.
    const answers = waiting.map(({ job, resolve, reject }) => {
      try {
        const result = this.#stage(job, batch);
        return () => resolve(result);
      } catch (error) {
        return () => reject(error);
      }
    });
    try {
      if (batch.entries.length > 0) await this.#commit(batch);
      for (const answer of answers) answer();
    } catch (error) {
      for (const { reject } of waiting) reject(error);
    }
  }

  #stage(job: Job<unknown>, batch: Batch): unknown {
    const command = job.command?.(batch.record) ?? null;
    if (command !== null) {
      if (this.#commands.has(command) || batch.entries.some((entry) => entry.command === command)) return undefined;
    }
    const past: Past = {
      seq: this.#seq + batch.entries.length,
      log: () => this.log.slice(0, batch.keptEvents).concat(batch.events),
      events: batch.keptEvents + batch.events.length,
      chatLines: this.chat.length + batch.chat.length,
    };
    const draft = new Draft(this, batch.record, past, this.#world.time.now());
    const result = job.change(draft);
    if (draft.input === undefined) return result;
    usher(draft);
    const seq = past.seq + 1;
    batch.entries.push({
      seq,
      version: versionOf(this.game),
      at: draft.now,
      command,
      input: JSON.stringify(draft.input),
      told: JSON.stringify(draft.told),
      patch: JSON.stringify(makePatch(batch.record, draft.record) ?? {}),
    });
    if (draft.record.play?.checkpoints.at(-1)?.seq === seq) batch.snapshots.push(this.#snapshot(seq, draft.record));
    if (draft.told.keptEvents !== undefined) Object.assign(batch, { keptEvents: draft.told.keptEvents, events: [] });
    batch.record = draft.record;
    batch.events.push(...(draft.told.events ?? []));
    batch.chat.push(...(draft.told.chat ?? []));
    return result;
  }

  #snapshot(seq: number, record: MatchRecord): SnapshotRow {
    return { seq, version: versionOf(this.game), record: JSON.stringify(record) };
  }

  async #commit({ record, entries, snapshots, keptEvents, events, chat }: Batch): Promise<void> {
    const seq = this.#seq + entries.length;
    // A migrated match gets a snapshot at once, so that no patch is ever applied to the shape of an older version.
    const due = this.#snapshotSeq === undefined || seq - this.#snapshotSeq >= ENTRIES_PER_SNAPSHOT;
    if (due && snapshots.length === 0) snapshots.push(this.#snapshot(seq, record));
    await this.#world.store.append(this.header.id, entries, snapshots);

    this.#snapshotSeq = snapshots.at(-1)?.seq ?? this.#snapshotSeq;
    this.#seq = seq;
    this.#record = record;
    this.#decisions = undefined;
    this.log.length = keptEvents;
    for (const logged of events) this.log.push(logged);
    this.chat.push(...chat);
    for (const { command } of entries) if (command !== null) this.#commands.add(command);
    for (const listener of this.#listeners) {
      try {
        listener();
      } catch (error) {
        this.#world.report(error);
      }
    }
  }
}
