import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB, type StoreNames } from 'idb';
import { Refusal } from '../engine/refusal.ts';
import {
  type Alarm,
  type EntryRow,
  type MatchRow,
  type Running,
  type SnapshotRow,
  type Span,
  StoreFailure,
} from '../store/store.ts';

/** `copy` goes up whenever a match is made, replaced or deleted, so that a tab can tell that its own is out of date. */
export interface Head {
  seq: number;
  copy: number;
  deleted?: true;
}

/** Those of `store/schema.ts`, each keyed by a match's id, or by that and an entry's number. */
interface Tables extends DBSchema {
  matches: {
    key: string;
    value: { match: MatchRow; idleSince: number | null };
    indexes: { code: string; created: number; idle: number };
  };
  heads: { key: string; value: Head };
  journal: { key: [string, number]; value: EntryRow };
  snapshots: { key: [string, number]; value: SnapshotRow };
  running: { key: string; value: Running };
  alarms: { key: string; value: Alarm & { id: string; at: number } };
  uptime: { key: number; value: Span };
}

const TABLES: StoreNames<Tables>[] = ['matches', 'heads', 'journal', 'snapshots', 'running', 'alarms', 'uptime'];

export type Reading = IDBPTransaction<Tables, typeof TABLES, 'readonly' | 'readwrite'>;
export type Writing = IDBPTransaction<Tables, typeof TABLES, 'readwrite'>;

/** The rows of a match, after one entry and up to another. */
export function rowsOf(id: string, after = -1, last = Number.POSITIVE_INFINITY): IDBKeyRange {
  return IDBKeyRange.bound([id, after + 0.5], [id, Math.max(last, after + 0.5)]);
}

/** IndexedDB, a transaction at a time. It is opened when it is first needed, and again if the browser closes it. */
export class Database {
  readonly #name: string;
  #opening: Promise<IDBPDatabase<Tables>> | undefined;

  constructor(name: string) {
    this.#name = name;
  }

  read<Result>(work: (tx: Reading) => Promise<Result>): Promise<Result> {
    return this.#run((db) => db.transaction(TABLES, 'readonly'), work);
  }

  /** Resolves once all of it is on the disk. If anything throws, none of it is. */
  write<Result>(work: (tx: Writing) => Promise<Result>): Promise<Result> {
    return this.#run((db) => db.transaction(TABLES, 'readwrite', { durability: 'strict' }), work);
  }

  /** The browser first finishes what is under way. */
  async close(): Promise<void> {
    const opening = this.#opening;
    this.#opening = undefined;
    await opening?.then(
      (db) => db.close(),
      () => undefined,
    );
  }

  async #run<Tx extends Reading, Result>(
    begin: (db: IDBPDatabase<Tables>) => Tx,
    work: (tx: Tx) => Promise<Result>,
  ): Promise<Result> {
    let tx: Tx | undefined;
    try {
      this.#opening ??= this.#open();
      const begun = begin(await this.#opening);
      tx = begun;
      const working = work(begun).catch((error: unknown) => {
        if (!begun.error) begun.abort();
        throw error;
      });
      const [worked, committed] = await Promise.allSettled([working, begun.done]);
      if (worked.status === 'rejected') throw worked.reason;
      if (committed.status === 'rejected') throw committed.reason;
      return worked.value;
    } catch (error) {
      if (error instanceof Refusal || error instanceof StoreFailure) throw error;
      const cause = tx?.error ?? (error as Error);
      if (cause.name === 'QuotaExceededError') throw new StoreFailure(cause, 'browserFull');
      if (cause.name === 'VersionError') throw new Refusal('unsupported', 'Brink has been upgraded. Reload the page.');
      void this.close();
      throw new StoreFailure(cause, 'browserRefuses');
    }
  }

  #open(): Promise<IDBPDatabase<Tables>> {
    return openDB<Tables>(this.#name, 1, {
      upgrade(db): void {
        for (const table of TABLES.filter((name) => name !== 'matches')) db.createObjectStore(table);
        const matches = db.createObjectStore('matches', { keyPath: 'match.id' });
        matches.createIndex('code', 'match.code', { unique: true });
        matches.createIndex('created', 'match.created');
        matches.createIndex('idle', 'idleSince');
      },
      blocking: () => void this.close(),
      terminated: () => void this.close(),
    });
  }
}
