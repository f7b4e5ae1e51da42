import { type DBSchema, type IDBPDatabase, openDB } from 'idb';

/** What the list of drafts shows. It is kept apart from the content, which may hold pictures. */
export interface Label {
  id: string;
  game: string;
  title: string;
  savedAt: number;
  /** It goes up by one with each save. */
  revision: number;
  /** What its writer has yet to be told. */
  notes: string[];
}

interface Stores extends DBSchema {
  labels: { key: string; value: Label };
  contents: { key: string; value: unknown };
}

let opened: Promise<IDBPDatabase<Stores>> | undefined;

/** A browser may close the database, or refuse it for a while, so any failure has it opened afresh. */
async function using<Result>(work: (database: IDBPDatabase<Stores>) => Promise<Result>): Promise<Result> {
  try {
    opened ??= openDB<Stores>('brink-studio', 1, {
      upgrade(database): void {
        database.createObjectStore('labels', { keyPath: 'id' });
        database.createObjectStore('contents');
      },
    });
    return await work(await opened);
  } catch (error) {
    opened = undefined;
    throw error;
  }
}

export function readLabels(): Promise<Label[]> {
  return using((database) => database.getAll('labels'));
}

/** Nothing unless it has been saved since that revision. */
export function readDraft(id: string, since = 0): Promise<{ label: Label; content: unknown } | undefined> {
  return using(async (database) => {
    const transaction = database.transaction(['labels', 'contents']);
    const label = await transaction.objectStore('labels').get(id);
    if (!label || label.revision <= since) return undefined;
    return { label, content: await transaction.objectStore('contents').get(id) };
  });
}

/** Writes nothing, and says so, if another tab has written this revision already. */
export function writeDraft(label: Label, content: unknown): Promise<boolean> {
  return using(async (database) => {
    const transaction = database.transaction(['labels', 'contents'], 'readwrite');
    const write = async (): Promise<boolean> => {
      const labels = transaction.objectStore('labels');
      if (((await labels.get(label.id))?.revision ?? 0) >= label.revision) return false;
      await transaction.objectStore('contents').put(content, label.id);
      await labels.put(label);
      return true;
    };
    const [written] = await Promise.all([write(), transaction.done]);
    return written;
  });
}

export function eraseDraft(id: string): Promise<void> {
  return using(async (database) => {
    const transaction = database.transaction(['labels', 'contents'], 'readwrite');
    const erasures = (['labels', 'contents'] as const).map((store) => transaction.objectStore(store).delete(id));
    await Promise.all([...erasures, transaction.done]);
  });
}
