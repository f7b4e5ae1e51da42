import { useEffect, useState } from 'react';
import type { Seat } from '../../engine/types.ts';
import type { Key } from '../keyring.ts';
import { type Feed, Line, NO_FEED } from './line.ts';

/** A line that stays open while a component is shown, and is opened afresh when its token changes. */
export function useLine(held: Key, as?: Seat): { feed: Feed; line: Line | undefined } {
  const [feed, setFeed] = useState<Feed>(NO_FEED);
  const [line, setLine] = useState<Line>();
  const { id, code, token } = held;
  useEffect(() => {
    const opened = new Line({ match: id, code, tokens: token ? [token] : [], as }, setFeed);
    setLine(opened);
    setFeed((last) => ({ ...last, denied: undefined }));
    return () => opened.close();
  }, [id, code, token, as]);
  return { feed, line };
}
