import type { ComponentProps, ReactNode } from 'react';
import { classes } from './classes.ts';

/** A picture from a `glyph:` import, in the colour of the text. Inside another SVG, give it x, y, width and height. */
export function Glyph({ of, className, ...props }: ComponentProps<'svg'> & { of: string }): ReactNode {
  return (
    <svg
      viewBox="0 0 512 512"
      width="1em"
      height="1em"
      className={classes('glyph', className)}
      aria-hidden="true"
      {...props}
    >
      <path d={of} fill="currentColor" />
    </svg>
  );
}
