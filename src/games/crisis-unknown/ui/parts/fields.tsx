import type { ReactNode, SubmitEvent } from 'react';
import { Button } from '../../../../client/kit/button.tsx';
import { Stepper } from '../../../../client/kit/controls.tsx';
import { sendKept, useKept } from '../../../../client/kit/kept.ts';
import { Sheet } from '../../../../client/kit/sheet.tsx';
import { Notice } from '../../../../megagame/ui/panel.tsx';
import { clamp } from '../../public/lookup.ts';
import { figure } from '../../public/numbers.ts';
import { LONGEST_TEXT } from '../../public/terms.ts';
import { useSeat } from './seat.tsx';

/** Each value with its label. */
export type Options = readonly (readonly [string, string])[];

export function optionsOf(ids: readonly string[], name: (id: string) => string): Options {
  return ids.map((id) => [id, name(id)]);
}

interface FieldProps {
  label: string;
  value: string;
  onChange(value: string): void;
}

export function Menu({ label, value, options, onChange }: FieldProps & { options: Options }): ReactNode {
  return (
    <label className="field mg-field">
      <span>{label}</span>
      <select aria-label={label} value={value} onChange={(event) => onChange(event.target.value)}>
        {options.map(([id, name]) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Words({
  label,
  value,
  longest = LONGEST_TEXT,
  onChange,
}: FieldProps & { longest?: number }): ReactNode {
  return (
    <label className="field mg-field is-wide">
      <span>{label}</span>
      <input value={value} maxLength={longest} onChange={(event) => onChange(event.target.value)} />
    </label>
  );
}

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

/** Something that a facilitator is about to do. */
export interface Submission {
  /** Why it would be refused. */
  refusal: string | undefined;
  act(): Promise<boolean>;
}

/** A submission from a decision, which may have closed while its form was open. */
export function submissionOf<Action>(
  decision: { refusal(action: Action): string | undefined; act(action: Action): Promise<boolean> } | undefined,
  action: NoInfer<Action>,
): Submission {
  if (!decision) return { refusal: 'That can no longer be done.', act: async () => false };
  return { refusal: decision.refusal(action), act: () => decision.act(action) };
}

interface RulingFormProps {
  /** What its reason is kept under until it is sent. */
  name: string;
  verb: string;
  /** Whether the rest of the form is filled in. */
  complete?: boolean;
  submission(reason: string): Submission;
  onDone(): void;
  children?: ReactNode;
}

/** Every ruling gives its reason. */
export function RulingForm({ name, verb, complete = true, submission, onDone, children }: RulingFormProps): ReactNode {
  const { sending } = useSeat();
  const [reason, setReason] = useKept(`reason:${name}`, '');
  const { refusal, act } = submission(reason.trim());
  const submit = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    if (await sendKept(reason, setReason, act)) onDone();
  };
  return (
    <form className="mg-stack" onSubmit={submit}>
      {children}
      <Words label="Reason" value={reason} onChange={setReason} />
      {complete && refusal && <Notice tone="warn">{refusal}</Notice>}
      <Button
        type="submit"
        tone="primary"
        disabled={sending || !complete || reason.trim() === '' || refusal !== undefined}
      >
        {verb}
      </Button>
    </form>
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
        verb={`Change it to ${figure(value)}`}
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
