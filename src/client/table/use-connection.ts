import { useEffect, useState } from 'react';
import type { Seat } from '../../engine/types.ts';
import type { Key } from '../keyring.ts';
import { type Feed, NO_FEED, ServerConnection } from './connection.ts';

/**
 * A connection that stays open while a component is shown, and is opened afresh when its token changes. A shared
 * screen gives the tokens of those who are `beside` it, with commas between.
 */
export function useConnection(
  held: Key,
  as?: Seat,
  beside?: string,
): { feed: Feed; connection: ServerConnection | undefined } {
  const [feed, setFeed] = useState<Feed>(NO_FEED);
  const [connection, setConnection] = useState<ServerConnection>();
  const { id, code, token } = held;
  useEffect(() => {
    const opened = new ServerConnection(
      { match: id, code, tokens: token ? [token] : [], as, beside: beside?.split(',') },
      setFeed,
    );
    setConnection(opened);
    setFeed((last) => ({ ...last, denied: undefined }));
    return () => opened.close();
  }, [id, code, token, as, beside]);
  return { feed, connection };
}
