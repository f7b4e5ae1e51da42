import './marks.css';
import type { ReactNode } from 'react';
import { classes } from './classes.ts';

/** What a recent move did to a piece, in a few words. */
export interface Mark {
  words: string;
  tone: 'gain' | 'loss' | 'plain';
}

const FIRST: Mark['tone'][] = ['loss', 'gain', 'plain'];

/**
 * Tags on the top edge of their positioned parent, which take no room. Losses come first, and what does not fit is left
 * to the log, which says the same to a screen reader.
 */
export function Marks({ marks, className }: { marks: readonly Mark[]; className?: string }): ReactNode {
  if (marks.length === 0) return null;
  const ranked = FIRST.flatMap((tone) => marks.filter((mark) => mark.tone === tone));
  return (
    <span className={classes('marks wrap', className)} aria-hidden="true">
      {ranked.map(({ words, tone }, index) => (
        <span key={index} className={`ellipsis is-${tone}`}>
          {words}
        </span>
      ))}
    </span>
  );
}
