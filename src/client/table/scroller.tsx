import { type ReactNode, useCallback, useEffect, useLayoutEffect, useRef } from 'react';
import { must } from '../../engine/lists.ts';

/** How near the end counts as being at it, in pixels. */
const NEAR = 40;

interface ScrollerProps {
  label: string;
  /** Whenever this changes, the list goes back to its newest line. */
  returns?: number;
  children: ReactNode;
}

/** A growing list that stays at its newest line, unless the reader has scrolled back. */
export function Scroller({ label, returns, children }: ScrollerProps): ReactNode {
  const box = useRef<HTMLOListElement>(null);
  const following = useRef(true);
  const followedTo = useRef<{ top: number; height: number }>(undefined);
  const follow = useCallback(() => {
    if (!following.current || !box.current) return;
    box.current.scrollTo({ top: box.current.scrollHeight });
    followedTo.current = { top: box.current.scrollTop, height: box.current.scrollHeight };
  }, []);
  useLayoutEffect(() => {
    if (returns) following.current = true;
  }, [returns]);
  // Measuring lays the whole page out, so it is done once a frame and not for each update.
  useLayoutEffect(() => {
    const frame = requestAnimationFrame(follow);
    return () => cancelAnimationFrame(frame);
  });
  // A list that is hidden cannot be scrolled, so it catches up when it is given room.
  useEffect(() => {
    const observer = new ResizeObserver(follow);
    observer.observe(must(box.current));
    return () => observer.disconnect();
  }, [follow]);
  return (
    <ol
      ref={box}
      className="plain-list scroller"
      aria-label={label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
      tabIndex={0}
      onScroll={({ currentTarget: list }) => {
        // Its own scroll is reported a frame late, and a browser scrolls a list whose older lines change.
        const last = followedTo.current;
        if (last && (list.scrollTop === last.top || list.scrollHeight !== last.height)) return;
        followedTo.current = undefined;
        following.current = list.scrollHeight - list.scrollTop - list.clientHeight < NEAR;
      }}
    >
      {children}
    </ol>
  );
}
