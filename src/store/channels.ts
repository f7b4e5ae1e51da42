import type { Kysely } from 'kysely';
import type { Tables } from './schema.ts';
import { guarded } from './store.ts';

/** Where one person's notices go, or a table's. Each has at most one of a kind. */
export interface ChannelRow {
  /** A person's id, or -1 for the table. */
  owner: number;
  kind: 'push' | 'webhook';
  /** As JSON. It is a credential, which is why it is in no journal, archive or backup. */
  target: string;
  /** Why it has been given up, if it has. */
  trouble: string | null;
}

type ChannelName = Pick<ChannelRow, 'owner' | 'kind'>;

/** What a server keeps in order to send notices. */
export class ChannelStore {
  readonly #db: Kysely<Tables>;

  constructor(db: Kysely<Tables>) {
    this.#db = db;
  }

  of(id: string): Promise<ChannelRow[]> {
    const rows = this.#db.selectFrom('channels').select(['owner', 'kind', 'target', 'trouble']);
    return guarded(rows.where('match_id', '=', id).execute());
  }

  async set(id: string, channel: ChannelRow): Promise<void> {
    const { target, trouble } = channel;
    const insert = this.#db.insertInto('channels').values({ match_id: id, ...channel });
    const key = ['match_id', 'owner', 'kind'] as const;
    await guarded(insert.onConflict((taken) => taken.columns(key).doUpdateSet({ target, trouble })).execute());
  }

  async remove(id: string, { owner, kind }: ChannelName): Promise<void> {
    const rows = this.#db.deleteFrom('channels').where('match_id', '=', id);
    await guarded(rows.where('owner', '=', owner).where('kind', '=', kind).execute());
  }

  /** It leaves alone one that has since been given another target. */
  async giveUp(id: string, target: string, trouble: string): Promise<void> {
    const rows = this.#db.updateTable('channels').set({ trouble }).where('match_id', '=', id);
    await guarded(rows.where('target', '=', target).execute());
  }

  /** The key that is kept under this name. If there is none, the first node to offer one sets it. */
  async key(name: string, offered: string): Promise<string> {
    const insert = this.#db.insertInto('keys').values({ name, value: offered });
    await guarded(insert.onConflict((taken) => taken.doNothing()).execute());
    const kept = this.#db.selectFrom('keys').select('value').where('name', '=', name);
    return (await guarded(kept.executeTakeFirstOrThrow())).value;
  }
}
