import type { GameManifest } from '../../../client/kit/contract.ts';

export const manifest: GameManifest = {
  id: 'example-hall',
  title: 'Flood Plain',
  tagline: 'Three towns share one levee, and each hopes that the others will pay for it.',
  length: '20 min',
  credit: 'Flood Plain is Brink’s example of a megagame.',
  Cover: () => (
    <svg viewBox="0 0 320 200" aria-hidden="true">
      <path d="M0 90q40-30 80 0t80 0 80 0 80 0v110H0z" fill="#3f86b5" />
    </svg>
  ),
  load: async () => (await import('./screens.tsx')).screens,
};
