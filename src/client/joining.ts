import type { MatchRef, TableInfo, You } from '../protocol/messages.ts';
import type { AdmissionRequest, JoinRequest } from '../protocol/requests.ts';
import { ApiError, api, messageOf } from './api.ts';
import { keep, keyFor, type Pass, switchTo } from './keyring.ts';
import { readStored, writeStored } from './kit/storage.ts';
import { toast } from './toasts.tsx';

const TRIES = 4;
const RETRY_MS = 700;

type EntryRequest = Omit<JoinRequest & AdmissionRequest, 'code'>;

/**
 * Takes a seat, or asks to be let in. The token is made here and stored before it is sent, so that a second try, a
 * second tab or a reload after a lost answer is the same person. A host passes their own.
 */
export async function join(
  room: MatchRef,
  route: 'seats' | 'admissions',
  request: EntryRequest,
  late = false,
): Promise<void> {
  const token = request.token ?? readStored<string>(pendingAt(room)) ?? newToken();
  if (!request.token) writeStored(pendingAt(room), token);
  await knock(room, route, { ...request, token });
  switchTo(room, { token });
  keep(room, { late });
  writeStored(pendingAt(room), undefined);
}

/** Seats people who will pass this device between them. Those who were seated before a refusal keep their seats. */
export async function joinBeside(room: MatchRef, names: readonly string[]): Promise<void> {
  const added: Pass[] = [];
  try {
    for (const name of names) {
      const token = newToken();
      await knock(room, 'seats', { name, token });
      const pass: Pass = { token };
      added.push(pass);
      pass.who = (await readAs(room, token))?.you.self ?? undefined;
    }
  } catch (error) {
    if (added.length === 0) throw error;
    // The form that asked is about to go.
    toast(messageOf(error));
  } finally {
    if (added.length > 0) keep(room, { others: [...(keyFor(room.code)?.others ?? []), ...added], together: true });
  }
}

async function knock(room: MatchRef, route: string, request: EntryRequest): Promise<void> {
  for (let tries = 1; ; tries++) {
    try {
      await api(`/matches/${room.id}/${route}`, { body: { ...request, code: room.code } });
      return;
    } catch (error) {
      const inDoubt = error instanceof ApiError && (error.code === 'offline' || error.code === 'unavailable');
      if (!inDoubt) writeStored(pendingAt(room), undefined);
      if (!inDoubt || tries === TRIES) throw error;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

/** Takes up a place that was given in an answer which never came. */
export async function recoverJoin(room: MatchRef): Promise<void> {
  const token = readStored<string>(pendingAt(room));
  if (token === undefined) return;
  if (await readAs(room, token)) switchTo(room, { token });
  writeStored(pendingAt(room), undefined);
}

/** The table as a token's holder has it, or nothing if the token is no good. */
export function readAs({ id }: MatchRef, token: string): Promise<(TableInfo & { you: You }) | undefined> {
  return api<TableInfo & { you: You }>(`/matches/${id}`, { token }).catch((error: unknown) => {
    if (error instanceof ApiError && error.code === 'unauthorised') return undefined;
    throw error;
  });
}

function pendingAt({ code }: MatchRef): string {
  return `joining:${code}`;
}

function newToken(): string {
  return [...crypto.getRandomValues(new Uint8Array(24))].map((byte) => byte.toString(16).padStart(2, '0')).join('');
}
