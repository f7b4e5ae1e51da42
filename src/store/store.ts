import { Refusal } from '../engine/refusal.ts';
import { causeOf, FAILURE_CAUSES, type FailureCause, REMEDIES } from './causes.ts';
import type { ChannelStore } from './channels.ts';
import type { Cluster } from './cluster.ts';

/** What is fixed when a match is made. Here and below, the fields that hold JSON are its text. */
export interface MatchRow {
  id: string;
  code: string;
  game: string;
  /** The version of the shapes that all games share, as of its latest entry. Nothing else here ever changes. */
  format: number;
  created: number;
  header: string;
  /** Here and below: see `Chain`. Rows of format 1 have none. */
  checksum: string | null;
}

export interface EntryRow {
  seq: number;
  /** The version of the game that wrote it. */
  version: number;
  at: number;
  /** The sender's command id, by which a retry is recognised. */
  command: string | null;
  input: string;
  /** Events with their audiences, and chat. */
  told: string;
  patch: string;
  checksum: string | null;
}

export interface SnapshotRow {
  /** The last entry that it includes. */
  seq: number;
  version: number;
  record: string;
  checksum: string | null;
}

/** What it takes to open a match. Of its snapshots it has only the latest. */
export interface SavedMatch extends WholeMatch {
  running?: Running | undefined;
}

/** A moment at which a match's clocks were running, and its latest entry then. */
export interface Running {
  at: number;
  seq: number;
}

/** What a write may do besides. */
export interface Extras {
  /** For entries that take the match into a newer one. */
  format?: number | undefined;
  /** Sets the match's alarm to ring at once. */
  wakes?: boolean;
}

/** When a match that is not in memory must next be opened, as of one of its entries. */
export interface Alarm {
  seq: number;
  at: number | null;
}

export interface Span {
  from: number;
  to: number;
}

/** All that is stored of a match, as it was read: `verify` says whether that is what was written. */
export interface WholeMatch {
  match: MatchRow;
  entries: EntryRow[];
  snapshots: SnapshotRow[];
  /** How many entries it is known to have had. That is kept apart from them, so that the loss of the last one shows. */
  head: number;
}

/** What it takes to find one's way in a match that is read in parts. */
export interface Outline {
  match: MatchRow;
  /** Oldest first. */
  snapshots: Pick<SnapshotRow, 'seq' | 'version'>[];
}

/**
 * A write resolves only once it is durable, and happens whole or not at all. Any call may fail with `StoreFailure`, and
 * a read of a match with `Damage`.
 */
export interface Store {
  /** Only for a store that other nodes write to as well. */
  readonly cluster: Cluster | undefined;
  /** Whether other nodes, or other tabs, may write to a match that is open here. */
  readonly isShared: boolean;
  /** Only a server's store has them. */
  readonly channels: ChannelStore | undefined;
  /** Resolves to false, having written nothing, when the id or the code is taken. */
  create(match: WholeMatch, extras?: Extras): Promise<boolean>;
  /**
   * Fails with `Conflict` when the match already has an entry with one of these numbers.
   */
  append(id: string, entries: readonly EntryRow[], snapshots?: readonly SnapshotRow[], extras?: Extras): Promise<void>;
  load(id: string): Promise<SavedMatch | undefined>;
  /** Replaces the last such note. It fails whenever a move would. */
  noteRunning(id: string, running: Running): Promise<void>;
  lastRunning(id: string): Promise<Running | undefined>;
  entriesAfter(id: string, seq: number): Promise<EntryRow[]>;
  outline(id: string): Promise<Outline | undefined>;
  /** Those after the one, up to and with the other. */
  entriesBetween(id: string, after: number, last: number): Promise<EntryRow[]>;
  snapshot(id: string, seq: number): Promise<SnapshotRow | undefined>;
  /** As of one entry, even while the match is being played. */
  whole(id: string): Promise<WholeMatch | undefined>;
  /** What can still be read of a match when `whole` fails because the database is corrupt. `spare` stands in for a lost header. */
  salvage(id: string, spare?: MatchRow): Promise<WholeMatch | undefined>;
  idForCode(code: string): Promise<string | undefined>;
  /** Oldest first. */
  ids(): Promise<string[]>;
  /** A match counts as a lobby that has been idle since it was made, until `setIdleSince` says otherwise. */
  lobbiesIdleSince(time: number, most: number): Promise<string[]>;
  /** Null for a match that is no longer a lobby. */
  setIdleSince(id: string, time: number | null): Promise<void>;
  remove(id: string, replacement?: WholeMatch, extras?: Extras): Promise<void>;
  /** Deletes matches for good. A write to one then fails with `Deleted`, on any node, until it is created again. */
  erase(ids: readonly string[]): Promise<void>;
  deletedAmong(ids: readonly string[]): Promise<string[]>;
  /** Whether another process has written since this was last asked. Only a store that can tell cheaply has it. */
  wasVisited?: (() => boolean) | undefined;
  /** The matches whose alarms ring by then, soonest first. Nothing when no match has an alarm at all. */
  alarmsBy(time: number): Promise<{ id: string; seq: number }[] | undefined>;
  /** Moves or removes a match's alarm, unless a later entry has set it. */
  setAlarm(id: string, alarm: Alarm): Promise<void>;
  /** Notes that a server is running. It lengthens the last span, if that ended no longer ago than this. */
  noteUptime(now: number, joinWithinMs: number): Promise<void>;
  /** In the order in which they began. */
  uptimeSince(time: number): Promise<Span[]>;
  /** Fails, with the cause, unless a move could be saved now. */
  check(): Promise<void>;
  close(): Promise<void>;
}

/** The database is away or cannot be written. A write that fails like this may have been committed all the same. */
export class StoreFailure extends Error {
  readonly kind: FailureCause;
  /** The cause, for anyone to read. The message adds the driver's words, for the log. */
  readonly trouble: string;

  constructor(cause: unknown, kind = causeOf(cause)) {
    super(`${FAILURE_CAUSES[kind]}: ${reasonOf(cause)}`, { cause });
    this.kind = kind;
    this.trouble = FAILURE_CAUSES[kind];
  }

  /** What someone whose move has failed is told. */
  get advice(): string {
    return `${this.trouble}, so nothing can be saved just now. ${REMEDIES[this.kind] ?? 'Try again in a moment.'}`;
  }
}

/** Someone else wrote first, and so nothing was written. */
export class Conflict extends StoreFailure {}

export class Deleted extends Refusal {
  constructor(message = 'This table has been deleted for good.') {
    super('not-found', message);
  }
}

export function guarded<Result>(query: Promise<Result>): Promise<Result> {
  return query.catch((error: unknown) => {
    throw new StoreFailure(error);
  });
}

/** A failure to connect to any of a host's addresses has a code and no message. */
export function reasonOf(error: unknown): string {
  const { message, code } = error as NodeJS.ErrnoException;
  return message || String(code);
}
