import { Minus, Plus } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import { IconButton } from './button.tsx';
import { REPEATS } from './gestures.ts';

interface SegmentedProps<Value> {
  label: string;
  value: Value;
  choices: readonly { value: Value; label: string }[];
  onChange(value: Value): void;
}

/** One of a few choices, all in sight. */
export function Segmented<Value>({ label, value, choices, onChange }: SegmentedProps<Value>): ReactNode {
  const name = useId();
  return (
    <div className="segmented control" role="radiogroup" aria-label={label}>
      {choices.map((choice) => (
        <label key={choice.label}>
          <input type="radio" name={name} checked={choice.value === value} onChange={() => onChange(choice.value)} />
          <span className="centred">{choice.label}</span>
        </label>
      ))}
    </div>
  );
}

interface StepperProps {
  label: string;
  value: number;
  min: number;
  max: number;
  step?: number;
  onChange(value: number): void;
  /** For a number that several people share: takes the buttons' taps as changes, so that two at once add up. */
  onStep?(by: number): void;
}

/**
 * A number that is stepped or typed. What it shows is what it has reported: a number past a limit becomes that limit,
 * and it says so. Only one that is too small stays as typed until the field is left, since more digits may follow.
 */
export function Stepper({ label, value, min, max, step = 1, onChange, onStep }: StepperProps): ReactNode {
  const [typing, setTyping] = useState<{ text: string; reported: number[] }>();
  const [limit, setLimit] = useState<{ words: string; value: number }>();
  // Someone else has changed it.
  if (typing && !typing.reported.includes(value)) setTyping(undefined);
  // What was typed has come back, so any earlier number would now be someone else's doing.
  else if (typing && typing.reported.length > 1 && typing.reported.at(-1) === value)
    setTyping({ ...typing, reported: [value] });
  const within = (number: number): number => Math.min(max, Math.max(min, Number(number.toFixed(6))));
  const nudge = (by: number): void => {
    const next = within(value + by);
    setTyping(undefined);
    setLimit(undefined);
    if (onStep) onStep(next - value);
    else onChange(next);
  };
  const type = (typed: string): void => {
    const text = inDigits(typed);
    const whole = Number.isInteger(step) && Number.isInteger(value);
    if (!(whole ? /^-?\d*$/ : /^-?\d*\.?\d*$/).test(text) || (min >= 0 && text.startsWith('-'))) {
      setLimit({ words: whole ? `A whole number, ${min} to ${max}` : `A number, ${min} to ${max}`, value });
      return;
    }
    const wanted = Number(text) || 0;
    const next = within(wanted);
    const couldGrow = wanted >= 0 ? wanted < min : wanted > max;
    const exact = wanted >= min && wanted <= max;
    setTyping({ text: exact || couldGrow ? text : String(next), reported: [...(typing?.reported ?? [value]), next] });
    setLimit(exact ? undefined : { words: wanted > max ? `The most is ${max}` : `The least is ${min}`, value: next });
    if (next !== value) onChange(next);
  };
  return (
    <span className="stepper control">
      <IconButton
        icon={Minus}
        size={18}
        label={`Less: ${label}`}
        disabled={value <= min}
        onClick={() => nudge(-step)}
        {...REPEATS}
      />
      <input
        aria-label={label}
        inputMode={min < 0 ? 'text' : 'decimal'}
        value={typing?.text ?? value}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => type(target.value)}
        onBlur={() => setTyping(undefined)}
      />
      <IconButton
        icon={Plus}
        size={18}
        label={`More: ${label}`}
        disabled={value >= max}
        onClick={() => nudge(step)}
        {...REPEATS}
      />
      {limit?.value === value && (
        <span className="stepper-limit" role="alert">
          {limit.words}
        </span>
      )}
    </span>
  );
}

/** A phone's keypad may give a decimal comma, a true minus sign, or Arabic, Persian or Devanagari digits. */
function inDigits(typed: string): string {
  return typed
    .normalize('NFKC')
    .replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/[\u0966-\u096f]/g, (digit) => String(digit.charCodeAt(0) - 0x966))
    .replace(/[,\u066b]/, '.')
    .replace('−', '-')
    .trim()
    .replace(/^0+(?=\d)/, '');
}

/** The options of a `select`: each value with its label. */
export function OptionList({ of }: { of: readonly (readonly [string | number, ReactNode])[] }): ReactNode {
  return of.map(([value, label]) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));
}
