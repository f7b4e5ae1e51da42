import type { ReactNode } from 'react';
import { Stepper } from '../../../../client/kit/controls.tsx';
import { useKept } from '../../../../client/kit/kept.ts';
import { Sheet } from '../../../../client/kit/sheet.tsx';
import { signed } from '../../../../engine/words.ts';
import { RulingForm, type Submission } from '../../../../megagame/ui/fields.tsx';
import { clamp } from '../../public/lookup.ts';
import { figure } from '../../public/numbers.ts';

interface CountProps {
  label: string;
  value: number;
  limits: readonly [number, number];
  onChange(value: number): void;
}

export function Count({ label, value, limits: [min, max], onChange }: CountProps): ReactNode {
  return (
    <div className="field mg-field is-narrow">
      <span>{label}</span>
      <Stepper label={label} value={value} min={min} max={max} onChange={onChange} />
    </div>
  );
}

/** A number that is about to be changed. */
export interface Change {
  /** What the half-filled form is kept under. */
  name: string;
  title: string;
  label: string;
  value: number;
  limits: readonly [number, number];
  note: string;
  /** The value is how much a number changed by, and not the number. */
  isAmount?: true;
  /** What comes of a new value, where that is not plain. */
  consequence?(value: number): string;
}

interface ChangeSheetProps {
  change: Change;
  submission(value: number, reason: string): Submission;
  onClose(): void;
}

export function ChangeSheet({ change, submission, onClose }: ChangeSheetProps): ReactNode {
  const [typed, setValue] = useKept<number | undefined>(`value:${change.name}`, undefined);
  // The limits may have moved since it was typed.
  const value = typed === undefined ? change.value : clamp(typed, ...change.limits);
  const done = (): void => {
    setValue(undefined);
    onClose();
  };
  return (
    <Sheet title={change.title} onClose={onClose}>
      <RulingForm
        name={change.name}
        verb={change.isAmount ? `Change its amount to ${signed(value)}` : `Change it to ${figure(value)}`}
        complete={value !== change.value}
        submission={(reason) => submission(value, reason)}
        onDone={done}
      >
        <p className="muted">{change.note}</p>
        <Count label={change.label} value={value} limits={change.limits} onChange={setValue} />
        {change.consequence && <p role="status">{change.consequence(value)}</p>}
      </RulingForm>
    </Sheet>
  );
}

/** Whether some text has every word that was typed. */
export function matches(text: string, typed: string): boolean {
  const lower = text.toLowerCase();
  return typed
    .toLowerCase()
    .split(/\s+/)
    .every((word) => lower.includes(word));
}
