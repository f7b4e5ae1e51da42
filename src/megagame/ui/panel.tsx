import './megagame.css';
import { type ReactNode, useId } from 'react';
import { classes } from '../../client/kit/classes.ts';

interface PanelProps {
  title: string;
  icon?: ReactNode;
  /** Beside the title: a figure, a tag or a button. */
  aside?: ReactNode;
  className?: string;
  children: ReactNode;
}

export function Panel({ title, icon, aside, className, children }: PanelProps): ReactNode {
  const id = useId();
  return (
    <section className={classes('mg-panel one-column framed', className)} aria-labelledby={id}>
      <div className="mg-panel-head row">
        {icon}
        <h2 id={id}>{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}

export type Tone = 'accent' | 'good' | 'warn' | 'danger';

export function Tag({ tone, children }: { tone?: Tone | undefined; children: ReactNode }): ReactNode {
  return (
    <span className="mg-tag inline-row" data-tone={tone}>
      {children}
    </span>
  );
}

/** A line that the reader should not miss. */
export function Notice({ tone, children }: { tone?: Tone | undefined; children: ReactNode }): ReactNode {
  return (
    <p className="mg-notice" data-tone={tone}>
      {children}
    </p>
  );
}

export function Bullets({ label, items }: { label?: string; items: readonly ReactNode[] }): ReactNode {
  return (
    <ul className="mg-bullets" aria-label={label}>
      {items.map((item, index) => (
        <li key={index}>{item}</li>
      ))}
    </ul>
  );
}
