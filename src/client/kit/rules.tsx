import type { ReactNode } from 'react';

export function RulesSection({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="rules-section">
      <h3>{title}</h3>
      {children}
    </section>
  );
}

/** Marks a value or rule that Brink supplies where the rulebook has none. */
export function HouseMark(): ReactNode {
  return <span className="mark mark-house">House rule</span>;
}

/** Marks Brink's reading of something that the rulebook leaves unclear. */
export function RulingMark(): ReactNode {
  return <span className="mark">Ruling</span>;
}
