import type { Kysely } from 'kysely';
import type { Tables } from './schema.ts';
import type { Alarm, Span } from './store.ts';

const MOST_AT_ONCE = 2000;
/** Far longer than any turn. */
const UPTIME_KEPT_MS = 90 * 24 * 3600 * 1000;

export async function alarmsBy(db: Kysely<Tables>, time: number): Promise<{ id: string; seq: number }[] | undefined> {
  const alarms = db.selectFrom('alarms').select(['match_id as id', 'seq']);
  const due = await alarms.where('at', '<=', time).orderBy('at').limit(MOST_AT_ONCE).execute();
  return due.length > 0 || (await alarms.limit(1).executeTakeFirst()) ? due : undefined;
}

export async function setAlarm(db: Kysely<Tables>, id: string, { seq, at }: Alarm): Promise<void> {
  if (at === null) await db.deleteFrom('alarms').where('match_id', '=', id).where('seq', '<=', seq).execute();
  else
    await db
      .updateTable('alarms')
      .set({ at: Math.floor(at) })
      .where('match_id', '=', id)
      .where('seq', '<=', seq)
      .execute();
}

export async function noteUptime(db: Kysely<Tables>, now: number, joinWithinMs: number): Promise<void> {
  const { numUpdatedRows } = await db
    .updateTable('uptime')
    .set({ ended: now })
    .where('began', '<=', now)
    .where('ended', '>=', now - joinWithinMs)
    .executeTakeFirst();
  if (numUpdatedRows > 0) return;
  await db.insertInto('uptime').values({ began: now, ended: now }).execute();
  await db
    .deleteFrom('uptime')
    .where('ended', '<', now - UPTIME_KEPT_MS)
    .execute();
}

export function uptimeSince(db: Kysely<Tables>, time: number): Promise<Span[]> {
  const spans = db.selectFrom('uptime').select(['began as from', 'ended as to']);
  return spans.where('ended', '>=', Math.floor(time)).orderBy('began').execute();
}
