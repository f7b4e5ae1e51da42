import type { ReactNode } from 'react';
import { Stepper } from '../../../../client/kit/controls.tsx';

interface AmountProps {
  /** The stepper's name. */
  label: string;
  value: number;
  min?: number;
  max: number;
  onChange(value: number): void;
  /** For a number that teammates share. */
  onStep?(by: number): void;
  /** What is shown beside it, when that is not the label. */
  children?: ReactNode;
  note?: ReactNode;
}

/** A row with a whole number to set. */
export function Amount({ label, value, min = 0, max, onChange, onStep, children, note }: AmountProps): ReactNode {
  return (
    <div className="mg-spread cu-amount">
      <div>
        {children ?? label}
        {note && <small>{note}</small>}
      </div>
      <Stepper label={label} value={value} min={min} max={max} onChange={onChange} {...(onStep && { onStep })} />
    </div>
  );
}
