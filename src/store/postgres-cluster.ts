import { randomUUID } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { type Kysely, type RawBuilder, sql } from 'kysely';
import type { Client } from 'pg';
import { chunks } from '../engine/lists.ts';
import { type Cluster, LEASE_MS, type Lease, type Topic } from './cluster.ts';
import type { Tables } from './schema.ts';
import { guarded } from './store.ts';

const CHANNEL = 'brink';
/** A notification holds under 8,000 bytes. */
const IDS_PER_NOTIFICATION = 100;

/** Leases run by the database's clock, so the nodes' clocks need not agree. */
const NOW = sql`(extract(epoch from now()) * 1000)::bigint`;
const LAPSED = sql`renewed < ${NOW} - ${LEASE_MS}`;
/** The holder of a lease that a node has left behind on purpose. */
const NOBODY = '';

export class PostgresCluster implements Cluster {
  readonly #node = randomUUID();
  readonly #db: Kysely<Tables>;
  readonly #newClient: () => Client;
  readonly #news: Record<Topic, Set<string>> = { entries: new Set(), presence: new Set(), deleted: new Set() };
  #announcing: Promise<void> | undefined;
  #listener: Client | undefined;

  constructor(db: Kysely<Tables>, newClient: () => Client) {
    this.#db = db;
    this.#newClient = newClient;
  }

  async lease(ids: readonly string[]): Promise<Map<string, Lease>> {
    const rows = await this.#rows<Lease & { id: string }>(sql`
      with before as (select * from leases where match_id = any(${ids})),
      held as (
        insert into leases as lease select id, ${this.#node}, ${NOW} from unnest(${ids}::text[]) as id order by id
        on conflict (match_id) do update set node = excluded.node, renewed = excluded.renewed
        where lease.node in (excluded.node, ${NOBODY}) or lease.renewed < excluded.renewed - ${LEASE_MS}
        returning *
      )
      select match_id as id, held.renewed - before.renewed as "unattendedMs",
        coalesce(before.node <> held.node, false) as inherited
      from held left join before using (match_id)`);
    return new Map(rows.map(({ id, ...lease }) => [id, lease]));
  }

  async release(id: string): Promise<void> {
    await this.#rows(sql`delete from leases where match_id = ${id} and node = ${this.#node}`);
  }

  async orphans(): Promise<string[]> {
    const rows = await this.#rows<{ id: string }>(sql`
      with swept as (
        delete from presence where ctid in (select ctid from presence where ${LAPSED} for update skip locked)
      )
      select match_id as id from leases where node = ${NOBODY} or ${LAPSED}`);
    return rows.map(({ id }) => id);
  }

  async isLeased(id: string): Promise<boolean> {
    const live = sql`select from leases where match_id = ${id} and node <> ${NOBODY} and not ${LAPSED}`;
    return (await this.#rows(live)).length > 0;
  }

  async heads(ids: readonly string[]): Promise<Map<string, number>> {
    const rows = await this.#rows<{ id: string; seq: number }>(sql`
      select id, (select coalesce(max(seq), 0) from journal where match_id = id) as seq
      from unnest(${ids}::text[]) as id`);
    return new Map(rows.map(({ id, seq }) => [id, seq]));
  }

  async setPresence(presence: ReadonlyMap<string, string | null>): Promise<void> {
    await this.#rows(sql`
      with said as (select * from unnest(${[...presence.keys()]}::text[], ${[...presence.values()]}::text[]) as _(id, who)),
      gone as (delete from presence using said where match_id = id and node = ${this.#node} and said.who is null)
      insert into presence select id, ${this.#node}, ${NOW}, who from said where who is not null
      on conflict (match_id, node) do update set renewed = excluded.renewed, who = excluded.who`);
  }

  async presenceElsewhere(ids: readonly string[]): Promise<Map<string, string[]>> {
    const rows = await this.#rows<{ id: string; said: string[] }>(sql`
      select match_id as id, array_agg(who order by node) as said from presence
      where match_id = any(${ids}) and node <> ${this.#node} and not ${LAPSED} group by match_id`);
    return new Map(rows.map(({ id, said }) => [id, said]));
  }

  announce(topic: Topic, id: string): void {
    this.#news[topic].add(id);
    this.#announcing ??= this.#sendNews();
  }

  async listen(hear: (topic: Topic, ids: string[]) => void): Promise<void> {
    if (this.#listener) return;
    const listener = this.#newClient();
    const drop = (): void => {
      if (this.#listener === listener) this.#listener = undefined;
      void listener.end();
    };
    this.#listener = listener;
    listener.on('error', drop).on('notification', ({ payload = '' }) => {
      const [node, topic, ...ids] = payload.split(' ');
      if (node !== this.#node) hear(topic as Topic, ids);
    });
    try {
      await guarded(listener.connect().then(() => listener.query(`listen ${CHANNEL}`)));
    } catch (error) {
      drop();
      throw error;
    }
  }

  async close(): Promise<void> {
    await this.#announcing;
    await this.#listener?.end();
    const leave = sql`
      with gone as (delete from presence where node = ${this.#node})
      update leases set node = ${NOBODY}, renewed = ${NOW}
      where match_id in (select match_id from leases where node = ${this.#node} order by match_id for update)`;
    // If the database is away, the leases lapse by themselves.
    await this.#rows(leave).catch(() => undefined);
  }

  /** NOTIFY takes a lock that every other commit with one waits for, so news goes in batches, after its commit. */
  async #sendNews(): Promise<void> {
    do {
      await setImmediate();
      const payloads = Object.entries(this.#news).flatMap(([topic, ids]) => {
        const batches = [...chunks([...ids], IDS_PER_NOTIFICATION)];
        ids.clear();
        return batches.map((batch) => [this.#node, topic, ...batch].join(' '));
      });
      const notify = sql`select pg_notify(${CHANNEL}, payload) from unnest(${payloads}::text[]) as payload`;
      // The nodes also poll, so news that fails to go is only late.
      await this.#rows(notify).catch(() => undefined);
    } while (Object.values(this.#news).some((ids) => ids.size > 0));
    this.#announcing = undefined;
  }

  async #rows<Row>(query: RawBuilder<unknown>): Promise<Row[]> {
    return (await guarded(query.execute(this.#db))).rows as Row[];
  }
}
