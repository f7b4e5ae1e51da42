import type { StudioForm } from '../../protocol/studio.ts';
import { api } from '../api.ts';
import { readStored } from '../kit/storage.ts';
import type { Studio } from '../kit/studio.ts';
import { Guide } from './guide.ts';

const STUDIOS = import.meta.glob<Studio<unknown>>('../../games/*/ui/studio/index.tsx', { import: 'studio' });

const guides = new Map<string, Guide>();

export function serverKey(): string | undefined {
  return readStored<string>('server-key');
}

export async function loadGuide(game: string): Promise<Guide> {
  const known = guides.get(game);
  if (known) return known;
  const [form, studio] = await Promise.all([
    api<StudioForm>(`/games/${game}/studio`, { token: serverKey() }),
    STUDIOS[`../../games/${game}/ui/studio/index.tsx`]?.(),
  ]);
  const guide = new Guide(game, form, studio);
  guides.set(game, guide);
  return guide;
}

/** A draft as the server takes it. */
export function fileOf(content: unknown): Blob {
  return new Blob([JSON.stringify(content)]);
}
