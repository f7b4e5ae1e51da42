import { normaliseCode } from '../../protocol/limits.ts';
import type { Room, You } from '../../protocol/messages.ts';
import { api } from '../api.ts';
import { type Key, keep, keyFor } from '../keyring.ts';
import type { Invitation } from '../lobby/join-form.tsx';

export interface Entry {
  held: Key;
  invitation?: Invitation | undefined;
}

/**
 * Works out what a table's link gives this browser. Its secrets come after the #, which browsers never send to a
 * server: a `seat` that is moving here, a `host` or facilitator's token, or a seat's `code`.
 */
export async function enter(typed: string): Promise<Entry> {
  const code = normaliseCode(typed);
  const carried = new URLSearchParams(location.hash.slice(1));
  const [token, hostToken, seatCode] = ['seat', 'host', 'code'].map((name) => carried.get(name) ?? undefined);
  const { id } = keyFor(code) ?? (await api<Room>(`/codes/${encodeURIComponent(code)}`));
  const invitation = seatCode ? await invitationFor(code, seatCode) : undefined;
  if (token) {
    await api(`/matches/${id}/arrive`, { token, body: {} });
    keep({ id, code, token });
  }
  if (hostToken && !(await isHost(id, keyFor(code)?.hostToken))) keep({ id, code, hostToken });
  if (!invitation) forgetLink();
  return { held: keep({ id, code }), invitation };
}

export function forgetLink(): void {
  history.replaceState(null, '', location.pathname);
}

/** Someone who scans their own badge again has used its code up, and only wants their table. */
async function invitationFor(code: string, seatCode: string): Promise<Invitation | undefined> {
  try {
    const { seat } = await api<{ seat: number }>(`/codes/${encodeURIComponent(code + seatCode)}`);
    return { seat, seatCode };
  } catch (error) {
    if (keyFor(code)?.token) return undefined;
    throw error;
  }
}

/** A host who tries a facilitator's link must not lose their own token to it. */
async function isHost(id: string, token: string | undefined): Promise<boolean> {
  const reading = token && (await api<{ you: You }>(`/matches/${id}`, { token }).catch(() => undefined));
  return reading ? reading.you.staff === null : false;
}
