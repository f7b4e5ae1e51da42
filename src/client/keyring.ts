import { useMemo, useSyncExternalStore } from 'react';
import { LIMITS } from '../protocol/limits.ts';
import type { MatchRef, PersonInfo } from '../protocol/messages.ts';
import { readStored, watchStored, writeStored } from './kit/storage.ts';

/** One person's way into a table. */
export interface Pass {
  token: string;
  /** Whose it is, once the table has said. */
  who?: PersonInfo | undefined;
}

/** What lets this browser back into a table. All its tabs share it, and so are one person. */
export interface Key extends MatchRef {
  token?: string | undefined;
  who?: PersonInfo | undefined;
  /** Those of the other people who have a place on this device, which are set aside and not lost. */
  others?: Pass[] | undefined;
  /** Whether they pass the device between them. It outlasts the second last of them, who may still be holding it. */
  together?: boolean | undefined;
  /** Whether they joined in play, and have yet to read what they missed. */
  late?: boolean | undefined;
  /** Whether this is their first game of its kind, and they have yet to read it in brief. */
  unbriefed?: boolean | undefined;
  /** It is played over days and has not ended, so it may be waiting however long ago it was opened. */
  overDays?: boolean | undefined;
  /** Only a lesson has it: how many of the coach's steps have been read. */
  stepsRead?: number | undefined;
}

/** A browser may have stored a key from when hosting had a token of its own. */
type StoredKey = Key & { hostToken?: string };

const STORED_AS = 'tables';

/** The most recently used come first. */
export function allKeys(): Key[] {
  return (readStored<StoredKey[]>(STORED_AS) ?? []).map(({ hostToken, ...key }) => {
    if (hostToken === undefined) return key;
    return key.token ? { ...key, others: [{ token: hostToken }] } : { ...key, token: hostToken };
  });
}

export function keyFor(code: string): Key | undefined {
  return allKeys().find((key) => key.code === code);
}

/** Everyone who has a place on this device, and first the one who is using it. */
export function passesOf({ token, who, others = [] }: Partial<Key> = {}): Pass[] {
  return [...(token ? [{ token, who }] : []), ...others];
}

/** What is held for a table now, whichever tab last changed it. */
export function useKey({ id, code }: MatchRef): Key {
  const stored = useSyncExternalStore(watchStored, () => JSON.stringify(keyFor(code) ?? { id, code }));
  return useMemo(() => JSON.parse(stored), [stored]);
}

/** Changes what is held for a table, and forgets the table once no token is left. */
export function keep({ id, code }: MatchRef, changes: Omit<Key, keyof MatchRef> = {}): void {
  const key: Key = { ...keyFor(code), id, code, ...changes };
  if (passesOf(key).length > LIMITS.sharers) key.together = undefined;
  const rest = allKeys().filter((other) => other.code !== code);
  writeStored(STORED_AS, key.token || key.others?.length ? [key, ...rest] : rest);
}

/** Goes on as someone else, or with no pass as nobody. Whoever was using the device is set aside. */
export function switchTo(room: MatchRef, pass?: Pass): void {
  const isReplaced = (old: Pass): boolean =>
    old.token === pass?.token || (old.who !== undefined && old.who.id === pass?.who?.id);
  const aside = passesOf(keyFor(room.code)).filter((old) => !isReplaced(old));
  keep(room, { token: pass?.token, who: pass?.who, others: aside });
}

/** Takes everyone on this device to a rematch. A pass that it holds there already is the newer one. */
export function follow(held: Key, rematch: MatchRef): void {
  for (const pass of passesOf(held).toReversed()) {
    switchTo(rematch, passesOf(keyFor(rematch.code)).find((one) => one.who?.id === pass.who?.id) ?? pass);
  }
  keep(rematch, { together: held.together });
}

/** Throws a token away. If it was in use, whoever was last set aside takes over. */
export function discard(room: MatchRef, token: string): void {
  const key = keyFor(room.code);
  const others = key?.others?.filter((pass) => pass.token !== token) ?? [];
  if (key?.token !== token) keep(room, { others });
  else keep(room, { token: others[0]?.token, who: others[0]?.who, others: others.slice(1), late: undefined });
}

export function forget(code: string): void {
  const others = allKeys().filter((key) => key.code !== code);
  writeStored(STORED_AS, others);
}
