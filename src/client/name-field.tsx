import type { ReactNode } from 'react';
import type { Seat } from '../engine/types.ts';
import { LIMITS } from '../protocol/limits.ts';
import type { Room } from '../protocol/messages.ts';
import { api } from './api.ts';
import { type Key, keep } from './keyring.ts';
import { readStored, writeStored } from './kit/storage.ts';

export function NameField({ expected }: { expected?: string | undefined }): ReactNode {
  return (
    <label className="field">
      <span>Your name</span>
      <input
        name="name"
        required
        maxLength={LIMITS.nameLength}
        autoComplete="nickname"
        defaultValue={expected ?? readStored<string>('name')}
      />
    </label>
  );
}

/** Takes a seat under the name in a form that has a `NameField`. */
export async function joinAs(
  form: FormData,
  { id, code }: Room,
  wanted: { seat?: Seat | undefined; seatCode?: string } = {},
): Promise<Key> {
  const name = String(form.get('name'));
  const { token } = await api<{ token: string }>(`/matches/${id}/seats`, { body: { code, name, ...wanted } });
  writeStored('name', name.trim());
  return keep({ id, code, token });
}
