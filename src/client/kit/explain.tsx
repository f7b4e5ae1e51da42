import { Popover } from 'radix-ui';
import type { ReactNode } from 'react';
import { classes } from './classes.ts';

interface ExplainProps {
  title: string;
  /** What the tap reveals: a `Sum`, or a few words. */
  detail: ReactNode;
  className?: string;
  children: ReactNode;
}

/** Something that explains itself on a tap. It is a button, so it cannot go inside one. */
export function Explain({ title, detail, className, children }: ExplainProps): ReactNode {
  return (
    <Popover.Root>
      <Popover.Trigger className={classes('explain', className)}>{children}</Popover.Trigger>
      <Popover.Portal>
        <Popover.Content className="popover framed" aria-label={title} sideOffset={6} collisionPadding={10}>
          <strong>{title}</strong>
          {detail}
          <Popover.Arrow className="popover-arrow" />
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}

export interface Term {
  label: string;
  value: ReactNode;
}

/** The terms of a number, and their total. */
export function Sum({ terms, total }: { terms: readonly Term[]; total?: ReactNode }): ReactNode {
  return (
    <dl className="sum">
      {terms.map(({ label, value }, index) => (
        <div key={index}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
      {total !== undefined && (
        <div className="sum-total">
          <dt>Total</dt>
          <dd>{total}</dd>
        </div>
      )}
    </dl>
  );
}
