import type { ReactNode } from 'react';
import { classes } from './classes.ts';

interface SectionProps {
  title: string;
  /** Print kits leave out whatever has the class `screen-only`. */
  screenOnly?: boolean;
  children: ReactNode;
}

export function RulesSection({ title, screenOnly, children }: SectionProps): ReactNode {
  return (
    <section className={classes('rules-section one-column', screenOnly && 'screen-only')}>
      <h3>{title}</h3>
      {children}
    </section>
  );
}

/** Marks a value or rule that Brink supplies where the rulebook has none. */
export function HouseMark(): ReactNode {
  return <span className="mark mark-house">House rule</span>;
}

/** Marks a way to play that departs from the rulebook. */
export function VariantMark(): ReactNode {
  return <span className="mark mark-house">Variant</span>;
}

/** How a table departs from the rulebook, if it does. */
export function Variants({ variants }: { variants: readonly string[] }): ReactNode {
  if (variants.length === 0) return null;
  return (
    <RulesSection title="This game is a variant">
      <ul>
        {variants.map((variant) => (
          <li key={variant}>
            {variant} <VariantMark />
          </li>
        ))}
      </ul>
    </RulesSection>
  );
}

/** Marks Brink's reading of something that the rulebook leaves unclear. */
export function RulingMark(): ReactNode {
  return <span className="mark">Ruling</span>;
}

/** An item in a list of rules, which is a ruling. */
export function Ruling({ children }: { children: ReactNode }): ReactNode {
  return (
    <li>
      {children} <RulingMark />
    </li>
  );
}
