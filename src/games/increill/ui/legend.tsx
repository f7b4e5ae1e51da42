import type { ReactNode } from 'react';
import { WorthBadge } from './chart/marks.tsx';
import { MAPPABLE } from './score-sum.tsx';
import { GROUND_NAMES } from './words.ts';

export function Legend(): ReactNode {
  return (
    <ul className="plain-list inc-legend" aria-label="What mapping scores">
      {MAPPABLE.map((ground) => (
        <li key={ground} className="row">
          <WorthBadge ground={ground} /> {GROUND_NAMES[ground]}
        </li>
      ))}
    </ul>
  );
}
