import { type RefObject, useLayoutEffect, useRef, useState } from 'react';
import type { Point } from './surface.ts';

/** The width and height of whichever box is given the ref. */
export function useBoxSize(untilKnown: Point): [RefObject<HTMLDivElement | null>, Point] {
  const box = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState(untilKnown);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      if (entry?.contentRect.height) setSize([entry.contentRect.width, entry.contentRect.height]);
    });
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  return [box, size];
}
