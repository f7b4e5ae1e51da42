import type { ComponentProps, ReactNode } from 'react';
import type { Point } from './surface.ts';

/** Something stuck in the map. What is inside is measured in pixels, and keeps its size as the map zooms in. */
export function Pin({ at: [x, y], style, children, ...props }: ComponentProps<'g'> & { at: Point }): ReactNode {
  return (
    <g {...props} style={{ ...style, translate: `${x}px ${y}px` }}>
      <g className="cu-pin">{children}</g>
    </g>
  );
}
