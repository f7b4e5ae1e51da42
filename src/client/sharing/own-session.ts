import { useEffect, useState } from 'react';
import type { Parts, PersonInfo } from '../../protocol/messages.ts';
import { passesOf } from '../keyring.ts';
import { type Feed, ServerConnection } from '../table/connection.ts';
import type { TableSession } from '../table/session.ts';

/** One of the people on a shared device. */
export interface Sharer extends PersonInfo {
  token: string;
  /** Whether play is waiting for them. */
  awaited: boolean;
}

type Own = Feed & { parts: Parts; connection: ServerConnection; token: string };

/**
 * The table as one of them has it, once that has arrived. It is dropped as soon as they stop looking, unless it `lingers`
 * until the next person's has come.
 */
export function useOwnSession(
  { held, manifest }: TableSession,
  sharer: Sharer | undefined,
  lingers = false,
): TableSession | undefined {
  const [own, setOwn] = useState<Own>();
  const { id, code } = held;
  const token = sharer?.token;
  useEffect(() => {
    if (token === undefined) return undefined;
    const connection: ServerConnection = new ServerConnection({ match: id, code, tokens: [token] }, (feed) => {
      if (feed.parts && !(lingers && feed.gap)) setOwn({ ...feed, parts: feed.parts, connection, token });
    });
    return () => {
      connection.close();
      if (!lingers) setOwn(undefined);
    };
  }, [id, code, token, lingers]);
  if (!own || (own.token !== token && !lingers)) return undefined;
  const others = passesOf(held).filter((pass) => pass.token !== own.token);
  return { ...own, manifest, held: { ...held, token: own.token, who: own.parts.you.self ?? undefined, others } };
}
