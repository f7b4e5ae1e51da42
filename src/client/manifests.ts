import type { GameManifest } from './kit/contract.ts';

const MANIFESTS = import.meta.glob<GameManifest>('../games/*/ui/manifest.tsx', { eager: true, import: 'manifest' });

/** The server says which games there are, and in what order. */
export function manifestOf(game: string): GameManifest | undefined {
  return Object.values(MANIFESTS).find(({ id }) => id === game);
}
