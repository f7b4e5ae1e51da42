import { type ReactNode, useId } from 'react';
import { classes } from '../../../../client/kit/classes.ts';

interface PanelProps {
  title: string;
  icon?: ReactNode;
  /** Beside the title: a figure, a tag or a button. */
  aside?: ReactNode;
  className?: string;
  children: ReactNode;
}

/** One display on the wall of the situation room. */
export function Panel({ title, icon, aside, className, children }: PanelProps): ReactNode {
  const id = useId();
  return (
    <section className={classes('cu-panel', className)} aria-labelledby={id}>
      <div className="cu-panel-head">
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
    <span className="cu-tag" data-tone={tone}>
      {children}
    </span>
  );
}

/** A line that the reader should not miss. */
export function Notice({ tone, children }: { tone?: Tone | undefined; children: ReactNode }): ReactNode {
  return (
    <p className="cu-notice" data-tone={tone}>
      {children}
    </p>
  );
}
