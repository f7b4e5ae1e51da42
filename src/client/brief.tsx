import type { ReactNode } from 'react';
import type { Brief } from './kit/contract.ts';

/** A game in three sentences. */
export function InBrief({ brief }: { brief: Brief }): ReactNode {
  const parts = { 'The aim': brief.aim, 'Each turn': brief.turn, 'The catch': brief.catch };
  return (
    <dl className="stack">
      {Object.entries(parts).map(([heading, words]) => (
        <div key={heading}>
          <dt className="eyebrow">{heading}</dt>
          <dd>{words}</dd>
        </div>
      ))}
    </dl>
  );
}
