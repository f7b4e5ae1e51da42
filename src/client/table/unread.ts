import { type RefObject, useEffect, useEffectEvent, useRef, useState } from 'react';
import { count, must } from '../../engine/lists.ts';
import { useKept } from '../kit/kept.ts';
import type { TableSession } from './session.ts';

const KEPT_AS = 'chat-read';

/** How many lines others have said since the chat was last on screen. */
export function useUnread({ chat, olderChat, parts }: TableSession): number {
  const [read] = useKept(KEPT_AS, 0);
  return count(chat.slice(Math.max(0, read - olderChat)), ({ from }) => from !== parts.you.self?.name);
}

/** The chat counts as read for as long as the element that is given this ref is on screen. */
export function useReading({ chat, olderChat }: TableSession): RefObject<HTMLElement | null> {
  const box = useRef<HTMLElement>(null);
  const [read, setRead] = useKept(KEPT_AS, 0);
  const [inSight, setInSight] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver((changes) => setInSight(must(changes.at(-1)).isIntersecting));
    observer.observe(must(box.current));
    return () => observer.disconnect();
  }, []);
  const catchUp = useEffectEvent((all: number) => all !== read && setRead(all));
  const lines = olderChat + chat.length;
  useEffect(() => {
    if (inSight) catchUp(lines);
  }, [inSight, lines]);
  return box;
}
