import './finale.css';
import type { ReactNode } from 'react';
import type { Seat } from '../../engine/types.ts';
import { classes } from './classes.ts';
import { Glyph } from './glyph.tsx';

interface FinaleProps {
  className: string;
  emblem: string;
  /** Who won. */
  title: ReactNode;
  /** Why. */
  reason: ReactNode;
  /** The result at a glance. */
  summary: ReactNode;
  chart: ReactNode;
  /** Each player's part in full. */
  children?: ReactNode;
}

/** The layout of a final screen. */
export function Finale({ className, emblem, title, reason, summary, chart, children }: FinaleProps): ReactNode {
  return (
    <div className={classes('finale one-column', className)}>
      <header>
        <Glyph of={emblem} />
        <h2>{title}</h2>
        <p>{reason}</p>
      </header>
      <div className="finale-glance">
        {summary}
        {chart}
      </div>
      {children}
    </div>
  );
}

interface ScoreboardProps {
  /** The first is over the names, and the last over the totals. */
  headings: readonly string[];
  /** Best first. */
  rows: readonly { seat: Seat; name: ReactNode; won: boolean; figures: readonly (string | number)[] }[];
}

export function Scoreboard({ headings, rows }: ScoreboardProps): ReactNode {
  return (
    <div className="panel scoreboard">
      <table>
        <thead>
          <tr>
            {headings.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ seat, name, won, figures }) => (
            <tr key={seat} className={classes(won && 'is-winner')}>
              <th scope="row">{name}</th>
              {figures.map((figure, column) => (
                <td key={column}>{figure}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
