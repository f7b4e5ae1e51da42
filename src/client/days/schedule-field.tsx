import './days.css';
import type { ReactNode } from 'react';
import { LIMITS, USUAL_SCHEDULE } from '../../protocol/limits.ts';
import type { Schedule } from '../../protocol/schedule.ts';
import { choiceOf, SettingField } from '../home/setting-field.tsx';
import { OptionList } from '../kit/controls.tsx';
import { usualCalendar, WEEKDAYS } from './words.ts';

type Calendar = Extract<Schedule, { at: string }>;

const KINDS = choiceOf('Deadlines', [
  ['calendar', 'At a set time'],
  ['hours', 'Hours a turn'],
]);
const HOURS = {
  label: 'Hours a turn',
  help: 'Counted from when each turn or phase begins.',
  control: { type: 'number', min: 1, max: LIMITS.turnHours },
} as const;

interface FieldProps<Value> {
  value: Value;
  onChange(value: Schedule): void;
}

export function ScheduleField({ value, onChange }: FieldProps<Schedule>): ReactNode {
  return (
    <>
      <SettingField
        setting={KINDS}
        value={'hours' in value ? 'hours' : 'calendar'}
        onChange={(kind) => onChange(kind === 'hours' ? USUAL_SCHEDULE : usualCalendar())}
      />
      {'hours' in value ? (
        <SettingField setting={HOURS} value={value.hours} onChange={(hours) => onChange({ hours: Number(hours) })} />
      ) : (
        <CalendarField value={value} onChange={onChange} />
      )}
    </>
  );
}

function CalendarField({ value, onChange }: FieldProps<Calendar>): ReactNode {
  const { at, zone, days = WEEKDAYS.map((_, index) => index + 1) } = value;
  const zones = [...new Set([zone, ...Intl.supportedValuesOf('timeZone')])].sort();
  const toggle = (day: number): void =>
    onChange({ ...value, days: days.includes(day) ? days.filter((other) => other !== day) : [...days, day].sort() });
  return (
    <>
      <div className="schedule-time">
        <label className="field">
          <span>Time</span>
          <input type="time" required value={at} onChange={({ target }) => onChange({ ...value, at: target.value })} />
        </label>
        <label className="field">
          <span>Time zone</span>
          <select value={zone} onChange={({ target }) => onChange({ ...value, zone: target.value })}>
            <OptionList of={zones.map((one) => [one, one.replaceAll('_', ' ')])} />
          </select>
        </label>
      </div>
      <fieldset className="segmented control schedule-days" aria-label="Days">
        {WEEKDAYS.map((name, index) => {
          const chosen = days.includes(index + 1);
          return (
            <label key={name}>
              <input
                type="checkbox"
                aria-label={name}
                checked={chosen}
                disabled={chosen && days.length === 1}
                onChange={() => toggle(index + 1)}
              />
              <span className="centred">{name.slice(0, 2)}</span>
            </label>
          );
        })}
      </fieldset>
      <p className="muted">
        A turn runs to the first of these that is about a day away, or ends as soon as it is played. Everyone sees it in
        their own time.
      </p>
    </>
  );
}
