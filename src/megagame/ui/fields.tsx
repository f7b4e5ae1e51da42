import type { ReactNode, SubmitEvent } from 'react';
import { OptionList } from '../../client/kit/controls.tsx';
import { sendKept, useKept } from '../../client/kit/kept.ts';
import { LONGEST_TEXT } from '../public/requests.ts';
import { Notice } from './panel.tsx';
import { SendButton } from './send-button.tsx';
import type { OpenDecision } from './table-context.tsx';

/** Each value with its label. */
export type Options = readonly (readonly [string, string])[];

export function optionsOf<Id extends string>(ids: readonly Id[], name: (id: Id) => string): Options {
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
        <OptionList of={options} />
      </select>
    </label>
  );
}

type WordsProps = FieldProps & { longest?: number };

export function Words({ label, value, longest = LONGEST_TEXT, onChange }: WordsProps): ReactNode {
  return (
    <label className="field mg-field is-wide">
      <span>{label}</span>
      <input value={value} maxLength={longest} onChange={(event) => onChange(event.target.value)} />
    </label>
  );
}

export function TextArea({ label, value, rows, onChange }: FieldProps & { rows: number }): ReactNode {
  return (
    <label className="field">
      <span>{label}</span>
      <textarea rows={rows} maxLength={LONGEST_TEXT} value={value} onChange={(event) => onChange(event.target.value)} />
    </label>
  );
}

/** Something that a facilitator is about to do. */
export interface Submission {
  /** Why it would be refused. */
  refusal: string | undefined;
  act(): Promise<boolean>;
}

/** The decision may have closed while its form was open. */
export function submissionOf<Action>(
  decision: OpenDecision<unknown, Action> | undefined,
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
      <SendButton type="submit" tone="primary" disabled={!complete || reason.trim() === '' || refusal !== undefined}>
        {verb}
      </SendButton>
    </form>
  );
}
