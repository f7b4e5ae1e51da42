import { type ReactNode, useLayoutEffect, useRef } from 'react';

/** How near the end counts as being at it, in pixels. */
const NEAR = 40;

/** A growing list that stays at its newest line, unless the reader has scrolled back. */
export function Scroller({ label, children }: { label: string; children: ReactNode }): ReactNode {
  const box = useRef<HTMLOListElement>(null);
  const following = useRef(true);
  useLayoutEffect(() => {
    if (following.current) box.current?.scrollTo({ top: box.current.scrollHeight });
  });
  return (
    <ol
      ref={box}
      className="plain-list scroller"
      aria-label={label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
      tabIndex={0}
      onScroll={({ currentTarget: list }) => {
        following.current = list.scrollHeight - list.scrollTop - list.clientHeight < NEAR;
      }}
    >
      {children}
    </ol>
  );
}
