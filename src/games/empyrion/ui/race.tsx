import type { ReactNode } from 'react';
import { at, range } from '../../../engine/lists.ts';
import type { Seat } from '../../../engine/types.ts';
import { INFLUENCE_TO_WIN } from '../public/cards.ts';

const PLOT = { left: 22, right: 350, top: 10, bottom: 150 };
/** So that the lines differ by more than colour. */
const DASHES = [undefined, '7 3', '2 3', '10 3 2 3', '4 4', '14 3'];
/** Keeps level players from hiding each other. */
const NUDGE = 1.1;

/** Everyone's Influence, round by round. */
export function Race({ lines, name }: { lines: number[][]; name(seat: Seat): string }): ReactNode {
  const rounds = at(lines, 0).length - 1;
  const [low, high] = [Math.min(...lines.flat()), Math.max(INFLUENCE_TO_WIN, ...lines.flat())];
  const x = (round: number): number => PLOT.left + ((PLOT.right - PLOT.left) * round) / rounds;
  const y = (influence: number): number => PLOT.bottom - ((PLOT.bottom - PLOT.top) * (influence - low)) / (high - low);
  const every = Math.ceil(rounds / 10);
  return (
    <figure className="panel em-race">
      <figcaption className="eyebrow">Influence by round</figcaption>
      <svg viewBox="0 0 360 170" role="img" aria-label="A chart of each player’s Influence by round">
        {[0, INFLUENCE_TO_WIN / 2, INFLUENCE_TO_WIN].map((influence) => (
          <g key={influence} transform={`translate(0 ${y(influence)})`}>
            <line x1={PLOT.left} x2={PLOT.right} />
            <text x="8" y="3">
              {influence}
            </text>
          </g>
        ))}
        {range(Math.floor(rounds / every)).map((tick) => (
          <text key={tick} x={x((tick + 1) * every)} y="167">
            {(tick + 1) * every}
          </text>
        ))}
        {lines.map((line, seat) => (
          <polyline
            key={seat}
            data-seat={seat}
            strokeDasharray={DASHES[seat]}
            points={line
              .map((influence, round) => `${x(round)},${y(influence) + (seat - lines.length / 2) * NUDGE}`)
              .join(' ')}
          />
        ))}
      </svg>
      <ul className="plain-list">
        {lines.map((_, seat) => (
          <li key={seat} data-seat={seat}>
            <svg width="28" height="4" aria-hidden="true">
              <polyline points="0,2 28,2" strokeDasharray={DASHES[seat]} />
            </svg>
            <bdi>{name(seat)}</bdi>
          </li>
        ))}
      </ul>
    </figure>
  );
}
