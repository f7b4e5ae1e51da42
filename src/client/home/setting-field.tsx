import type { ReactNode } from 'react';
import { choiceControl } from '../../engine/controls.ts';
import type { Setting } from '../../engine/types.ts';
import { Segmented, Stepper } from '../kit/controls.tsx';

const ON_OFF = [
  { value: true, label: 'On' },
  { value: false, label: 'Off' },
];

/** Any more choices than this go in a menu. */
const MOST_IN_A_ROW = 6;

interface SettingFieldProps {
  setting: Omit<Setting, 'key'>;
  value: unknown;
  onChange(value: unknown): void;
}

export function SettingField(props: SettingFieldProps): ReactNode {
  const { label, help, control } = props.setting;
  return (
    <div className="setting row wrap">
      <div>
        <strong>{label}</strong>
        {control.type === 'number' && control.unit && <span className="muted"> ({control.unit})</span>}
        {help && <p className="muted">{help}</p>}
      </div>
      <Control {...props} />
    </div>
  );
}

export function choiceOf(label: string, pairs: [string | number, string][], help = ''): Omit<Setting, 'key'> {
  return { label, help, control: choiceControl(...pairs) };
}

/** A setting's value as its control shows it. */
export function describeValue({ control }: Setting, value: unknown): string {
  if (control.type === 'number') return `${value} ${control.unit ?? ''}`.trim();
  const choices = control.type === 'toggle' ? ON_OFF : control.choices;
  return choices.find((choice) => choice.value === value)?.label ?? String(value);
}

function Control({ setting: { label, control }, value, onChange }: SettingFieldProps): ReactNode {
  if (control.type === 'number') {
    const { min, max } = control;
    const step = max - min <= 1 ? 0.1 : max - min >= 500 ? 10 : 1;
    return <Stepper label={label} value={Number(value)} min={min} max={max} step={step} onChange={onChange} />;
  }
  const choices: readonly { value: unknown; label: string }[] = control.type === 'toggle' ? ON_OFF : control.choices;
  if (choices.length <= MOST_IN_A_ROW)
    return <Segmented label={label} value={value} choices={choices} onChange={onChange} />;
  return (
    <select
      aria-label={label}
      value={choices.find((choice) => choice.value === value)?.label}
      onChange={(event) => onChange(choices[event.target.selectedIndex]?.value)}
    >
      {choices.map((choice) => (
        <option key={choice.label}>{choice.label}</option>
      ))}
    </select>
  );
}

export function isClock({ key }: Pick<Setting, 'key'>): boolean {
  return /Seconds$|^clocks\./.test(key);
}
