import type { ReactNode } from 'react';
import { LONGEST_STORY } from '../public/stories.ts';

interface CopyFieldProps {
  label: string;
  value: string;
  onChange(value: string): void;
}

/** Words for print, and how many of the characters allowed they use. */
export function CopyField({ label, value, onChange }: CopyFieldProps): ReactNode {
  return (
    <label className="field">
      <span className="mg-spread">
        {label}
        <small className="muted">
          {value.length}/{LONGEST_STORY}
        </small>
      </span>
      <textarea
        aria-label={label}
        dir="auto"
        rows={3}
        maxLength={LONGEST_STORY}
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
    </label>
  );
}
