import type { ReactNode } from 'react';
import { LIMITS } from '../protocol/limits.ts';
import { readStored, writeStored } from './kit/storage.ts';

export function NameField({ expected, optional }: { expected?: string | undefined; optional?: boolean }): ReactNode {
  return (
    <label className="field">
      <span>Your name</span>
      <input
        name="name"
        required={!optional}
        maxLength={LIMITS.nameLength}
        autoComplete="nickname"
        defaultValue={expected ?? readStored<string>('name')}
      />
    </label>
  );
}

/** The name in a form's `NameField`, which is remembered for the next. */
export function nameIn(form: FormData): string | undefined {
  const name = form.get('name')?.toString().trim() || undefined;
  if (name) writeStored('name', name);
  return name;
}
