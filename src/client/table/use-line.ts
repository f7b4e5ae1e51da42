import { useEffect, useState } from 'react';
import type { Seat } from '../../engine/types.ts';
import { type Key, tokensOf } from '../keyring.ts';
import { type Feed, Line, NO_FEED } from './line.ts';

/** A line that stays open while a component is shown, and is opened afresh when its tokens change. */
export function useLine(held: Key, as?: Seat): { feed: Feed; line: Line | undefined } {
  const [feed, setFeed] = useState<Feed>(NO_FEED);
  const [line, setLine] = useState<Line>();
  const { id, code } = held;
  const tokens = tokensOf(held).join(' ');
  useEffect(() => {
    const opened = new Line({ match: id, code, tokens: tokens ? tokens.split(' ') : [], as }, setFeed);
    setLine(opened);
    setFeed((last) => ({ ...last, denied: undefined }));
    return () => opened.close();
  }, [id, code, tokens, as]);
  return { feed, line };
}
