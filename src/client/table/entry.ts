import { normaliseCode } from '../../protocol/limits.ts';
import type { Arrival, BadgeInfo, Found, MatchRef, PersonInfo } from '../../protocol/messages.ts';
import { ApiError, api } from '../api.ts';
import { readAs, recoverJoin } from '../joining.ts';
import { discard, keep, keyFor, switchTo } from '../keyring.ts';
import { ON_DEVICE } from '../kit/site.ts';

/** A badge whose code this browser has been given. */
export interface Invitation extends BadgeInfo, Pick<Found, 'seat'> {
  seatCode: string;
}

/** Someone whose link has been opened here. */
export interface Visitor {
  person: PersonInfo;
  /** Makes this browser theirs. */
  moveIn(): Promise<void>;
}

/** With none of its questions, the browser goes straight to the table. */
export interface Entry {
  room: MatchRef;
  invitation?: Invitation;
  /** Only when the browser is already someone else's. */
  visitor?: Visitor;
  /** Why the link gives nothing. */
  refusal?: string;
}

/**
 * Works out what a table's link gives this browser. Its secret comes after the #, which browsers never send to a
 * server: the key of a private link as `me`, the token of an organiser or facilitator as `host`, or a badge's `code`.
 */
export async function enter(typed: string): Promise<Entry> {
  const code = normaliseCode(typed);
  const { id } = keyFor(code) ?? (await api<MatchRef>(`/codes/${encodeURIComponent(code)}`));
  const room = { id, code };
  if (ON_DEVICE) {
    await (await import('../device/take-in.ts')).takeIn(room);
    keep(room);
    return { room };
  }
  await recoverJoin(room);
  await reunite(room);
  keep(room);
  try {
    const entry = await follow(room, new URLSearchParams(location.hash.slice(1)));
    if (!entry.invitation && !entry.visitor) forgetLink();
    return entry;
  } catch (error) {
    if (error instanceof ApiError && error.code === 'unauthorised') return { room, refusal: error.message };
    throw error;
  }
}

export function forgetLink(): void {
  history.replaceState(history.state, '', location.pathname);
}

async function follow(room: MatchRef, carried: URLSearchParams): Promise<Entry> {
  const [key, token, seatCode] = ['me', 'host', 'code'].map((name) => carried.get(name)?.replace(/[^\w.-]/g, ''));
  if (!key && !token && !seatCode) return { room };
  const holder = await holderOf(room);
  const invitation = seatCode ? await invitationFor(room, seatCode) : undefined;
  const visitor = key
    ? await visitorByLink(room, key)
    : token
      ? await visitorByToken(room, token)
      : visitorSetAside(room, invitation?.person?.id);
  // Someone who scans their own badge again only wants their table.
  if (!visitor) return holder && holder.id === invitation?.person?.id ? { room } : { room, invitation };
  if (holder && holder.id !== visitor.person.id) return { room, visitor };
  await visitor.moveIn();
  return { room };
}

/** Who this browser is. A token that no longer makes it anyone is thrown away. */
async function holderOf(room: MatchRef): Promise<PersonInfo | undefined> {
  const token = keyFor(room.code)?.token;
  if (token === undefined) return undefined;
  const who = (await readAs(room, token))?.you.self;
  if (who) keep(room, { who });
  else discard(room, token);
  return who ?? holderOf(room);
}

async function invitationFor({ code }: MatchRef, seatCode: string): Promise<Invitation | undefined> {
  const { seat, badge } = await api<Found>(`/codes/${code}${seatCode}`);
  return badge && { ...badge, seat, seatCode };
}

/** A token is issued for the link first, which changes nothing, and only its arrival shuts out the last device. */
async function visitorByLink(room: MatchRef, key: string): Promise<Visitor> {
  const transfer = (): Promise<{ token: string; person: PersonInfo }> =>
    api(`/matches/${room.id}/transfer`, { token: key, body: {} });
  const { person } = await transfer();
  const moveIn = async (): Promise<void> => {
    const { token } = await transfer();
    const { alsoAt } = await api<Arrival>(`/matches/${room.id}/arrive`, { token, body: {} });
    for (const table of [...alsoAt, room]) switchTo(table, { token, who: person });
  };
  return { person, moveIn };
}

async function visitorByToken(room: MatchRef, token: string): Promise<Visitor> {
  const person = (await readAs(room, token))?.you.self;
  if (!person) throw new ApiError({ code: 'unauthorised', message: 'This link no longer works. Ask the organiser.' });
  return { person, moveIn: async () => switchTo(room, { token, who: person }) };
}

function visitorSetAside(room: MatchRef, id: number | undefined): Visitor | undefined {
  const pass = keyFor(room.code)?.others?.find(({ who }) => who?.id === id);
  return pass?.who && { person: pass.who, moveIn: async () => switchTo(room, pass) };
}

/** For a stored key that has one token for a seat and another for hosting: the player becomes the host. */
async function reunite(room: MatchRef): Promise<void> {
  const { token, others = [] } = keyFor(room.code) ?? {};
  const unknown = others.find(({ who }) => who === undefined);
  if (!token || !unknown) return;
  const [player, host] = await Promise.all([readAs(room, token), readAs(room, unknown.token)]);
  const person = player?.you.person ?? null;
  const onlyHosts = host?.you.host && host.you.actors.length === 0 && !host.rematch;
  if (onlyHosts && person !== null) {
    await api(`/matches/${room.id}/table`, { token: unknown.token, body: { command: { type: 'set-host', person } } });
  }
  const who = onlyHosts && person !== null ? undefined : host?.you.self;
  if (who) keep(room, { others: others.map((pass) => (pass === unknown ? { ...pass, who } : pass)) });
  else discard(room, unknown.token);
}
