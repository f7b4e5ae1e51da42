import type { ReactNode } from 'react';
import { classes } from '../../../../client/kit/classes.ts';
import { range } from '../../../../engine/lists.ts';

export function Steps({ done, of }: { done: number; of: number }): ReactNode {
  return (
    <span className="cu-steps" role="img" aria-label={`${done} of ${of} steps`}>
      {range(of).map((step) => (
        <i key={step} className={classes(step < done && 'is-done')} />
      ))}
    </span>
  );
}
