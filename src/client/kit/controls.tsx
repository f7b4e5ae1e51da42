import { Minus, Plus } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import { IconButton } from './button.tsx';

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
    <div className="segmented" role="radiogroup" aria-label={label}>
      {choices.map((choice) => (
        <label key={choice.label}>
          <input type="radio" name={name} checked={choice.value === value} onChange={() => onChange(choice.value)} />
          <span>{choice.label}</span>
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
}

/** A number that is stepped or typed. What is typed counts once it is within bounds. */
export function Stepper({ label, value, min, max, step = 1, onChange }: StepperProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  const nudge = (by: number): void => onChange(Math.min(max, Math.max(min, Number((value + by).toFixed(6)))));
  const type = (text: string): void => {
    setTyped(text);
    if (text.trim() !== '' && Number(text) >= min && Number(text) <= max) onChange(Number(text));
  };
  return (
    <span className="stepper">
      <IconButton label={`Less: ${label}`} disabled={value <= min} onClick={() => nudge(-step)}>
        <Minus size={18} />
      </IconButton>
      <input
        aria-label={label}
        inputMode={min < 0 ? 'text' : 'decimal'}
        value={typed ?? value}
        onChange={(event) => type(event.target.value)}
        onBlur={() => setTyped(undefined)}
      />
      <IconButton label={`More: ${label}`} disabled={value >= max} onClick={() => nudge(step)}>
        <Plus size={18} />
      </IconButton>
    </span>
  );
}
