/** What is fixed when a match is made. Here and below, the fields that hold JSON are its text. */
export interface MatchRow {
  id: string;
  code: string;
  game: string;
  /** The version of the shapes that all games share. */
  format: number;
  created: number;
  header: string;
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
}

export interface SnapshotRow {
  /** The last entry that it includes. */
  seq: number;
  version: number;
  record: string;
}

export interface SavedMatch {
  match: MatchRow;
  /** The latest. */
  snapshot: SnapshotRow;
  /** All of them, in order. */
  entries: EntryRow[];
}

/** A write resolves only once it is durable, and happens whole or not at all. */
export interface Store {
  /** Resolves to false, having written nothing, when the code is taken. */
  create(match: MatchRow, snapshot: SnapshotRow): Promise<boolean>;
  /** Fails when the match already has an entry with one of these numbers. */
  append(id: string, entries: readonly EntryRow[], snapshots?: readonly SnapshotRow[]): Promise<void>;
  load(id: string): Promise<SavedMatch | undefined>;
  snapshot(id: string, seq: number): Promise<SnapshotRow | undefined>;
  idForCode(code: string): Promise<string | undefined>;
  close(): Promise<void>;
}
