import type { ReactNode } from 'react';
import { classes } from '../../../client/kit/classes.ts';

interface ZoneProps {
  label: string;
  /** Printed on the target, where there is room for it. */
  stamp?: string;
  picked?: boolean;
  onTap: (() => void) | undefined;
}

/** Lights up the thing that it lies in, for as long as that is a legal target. */
export function Zone({ label, stamp, picked, onTap }: ZoneProps): ReactNode {
  if (!onTap) return null;
  return (
    <button
      type="button"
      className={classes('gc-zone centred', picked ? 'is-picked' : 'is-target')}
      aria-label={label}
      aria-description={picked ? undefined : 'Target'}
      aria-pressed={picked}
      onClick={onTap}
    >
      {stamp && <span>{stamp}</span>}
    </button>
  );
}
