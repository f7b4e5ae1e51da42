import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { REPEATS } from '../../../../client/kit/gestures.ts';
import { useTimeout } from '../../../../client/kit/timeout.ts';

interface PagesProps {
  /** How long each page stays. */
  ms: number;
  /** The last page has had its time. The first follows it, unless something else takes its place. */
  onDone?(): void;
  children: ReactNode;
}

/**
 * Shows all that it holds, a boxful at a time, since nobody scrolls a projector. The browser breaks it into columns as
 * wide as the box, and each column is a page. A click on the count turns the page early.
 */
export function Pages({ ms, onDone, children }: PagesProps): ReactNode {
  const flow = useRef<HTMLDivElement>(null);
  const [pages, setPages] = useState(1);
  const [{ page: wanted, turns }, setPlace] = useState({ page: 0, turns: 0 });
  const page = Math.min(wanted, pages - 1);
  useLayoutEffect(() => {
    const box = flow.current;
    if (!box) return undefined;
    const measure = (): void => setPages(Math.max(1, Math.round(box.scrollWidth / (box.clientWidth || 1))));
    const [resized, changed] = [new ResizeObserver(measure), new MutationObserver(measure)];
    resized.observe(box);
    changed.observe(box, { subtree: true, childList: true, characterData: true });
    document.fonts.addEventListener('loadingdone', measure);
    measure();
    return () => {
      resized.disconnect();
      changed.disconnect();
      document.fonts.removeEventListener('loadingdone', measure);
    };
  }, []);
  const turn = (): void => {
    setPlace({ page: (page + 1) % pages, turns: turns + 1 });
    if (page === pages - 1) onDone?.();
  };
  useTimeout(turn, ms, turns);
  return (
    <div className="cu-pages">
      <div className="cu-pages-window">
        <div ref={flow} className="cu-pages-flow" style={{ transform: `translateX(${-100 * page}%)` }}>
          {children}
        </div>
      </div>
      {pages > 1 && (
        <button type="button" className="cu-pages-count" onClick={turn} {...REPEATS}>
          Page {page + 1} of {pages}
        </button>
      )}
    </div>
  );
}
