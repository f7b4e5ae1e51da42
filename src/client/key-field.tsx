import type { ReactNode } from 'react';
import type { MatchRef } from '../protocol/messages.ts';
import { api, loadServer, useLoaded } from './api.ts';
import { keep } from './keyring.ts';
import { readStored, writeStored } from './kit/storage.ts';

/** It shows only on a server that asks for a key before it makes a table. */
export function KeyField(): ReactNode {
  if (!useLoaded(loadServer).value?.asksForKey) return null;
  return (
    <label className="field">
      <span>This server’s key</span>
      <input name="key" type="password" required pattern="[!-~]+" defaultValue={readStored<string>('server-key')} />
    </label>
  );
}

/** Makes a table from a form that has a `KeyField`. */
export async function createTable(form: FormData, body: object): Promise<MatchRef & { hostToken: string }> {
  const token = form.get('key')?.toString();
  const path = 'scenario' in body ? '/matches/custom' : '/matches';
  const room = await api<MatchRef & { hostToken: string }>(path, { token, body });
  if (token) writeStored('server-key', token);
  keep(room, { token: room.hostToken });
  return room;
}
