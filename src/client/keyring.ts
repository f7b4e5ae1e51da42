import type { Room } from '../protocol/messages.ts';
import { readStored, writeStored } from './kit/storage.ts';

/** What lets this browser back into a table. */
export interface Key extends Room {
  token?: string | undefined;
  /** The host's token, or an appointed facilitator's. */
  hostToken?: string | undefined;
  /** Whether they joined in play, and have yet to read what they missed. */
  late?: boolean | undefined;
  /** Whether this is their first game of its kind, and they have yet to read it in brief. */
  unbriefed?: boolean | undefined;
  /** Only a lesson has it: how many of the coach's steps have been read. */
  stepsRead?: number | undefined;
  /** When it was last used, in milliseconds since 1970. */
  usedAt: number;
}

const STORED_AS = 'tables';

/** The most recently used come first. */
export function allKeys(): Key[] {
  return readStored<Key[]>(STORED_AS) ?? [];
}

export function keyFor(code: string): Key | undefined {
  return allKeys().find((key) => key.code === code);
}

/** Adds to what is held for a table, and forgets the table once no token is left. */
export function keep(changes: Omit<Key, 'usedAt'>): Key {
  const key: Key = { ...keyFor(changes.code), ...changes, usedAt: Date.now() };
  const others = allKeys().filter(({ code }) => code !== key.code);
  writeStored(STORED_AS, tokensOf(key).length > 0 ? [key, ...others] : others);
  return key;
}

export function forget(code: string): void {
  writeStored(
    STORED_AS,
    allKeys().filter((key) => key.code !== code),
  );
}

export function tokensOf({ token, hostToken }: Key): string[] {
  return [token, hostToken].filter((held) => held !== undefined);
}
