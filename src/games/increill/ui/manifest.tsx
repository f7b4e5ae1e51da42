import './theme.css';
import volcano from 'glyph:volcano';
import type { ReactNode } from 'react';
import type { GameManifest } from '../../../client/kit/contract.ts';
import { Glyph } from '../../../client/kit/glyph.tsx';

export const manifest: GameManifest = {
  id: 'increill',
  title: 'Increill',
  tagline: 'Chart a land of earthquakes, volcanoes and tsunamis. The richest ground is the deadliest.',
  length: '20 min',
  credit: 'Increill’s rulebook names no author.',
  solo: { options: { hints: true } },
  brief: () => ({
    aim: 'Score the most in 16 rounds. The number on a tile is what mapping it earns. A rescue earns 10, and each explorer who survives 5.',
    turn: 'You have an action for each explorer. Tap a tile to walk there and map it, and end your turn where you want to camp.',
    catch:
      'Three disasters strike each round, and the richest tiles lie in their way. Only where you camp counts, and every tile shows its odds.',
  }),
  Cover,
  load: async () => (await import('./screens.ts')).screens,
};

const SHORE =
  'M38 84l9-19 17-4 6-17 22-8 15 9 19-11 21 6 7 15 20-3 13-15 24 3 9 17-8 16 14 12-3 20-17 8 5 19-14 17-24-2-13-14-17 5-9 19-25 4-15-13-21 2-12-16 8-17-17-13zM252 50l12-16 20 2 8 16-9 17-21 1z';

function Cover(): ReactNode {
  return (
    <svg viewBox="0 0 320 200" aria-hidden="true" strokeLinejoin="round" strokeLinecap="round">
      <rect width="320" height="200" fill="#f1e4c3" />
      <rect x="7" y="7" width="306" height="186" fill="#c3d0bd" stroke="#3a2917" strokeWidth="1.5" />
      <path d={SHORE} fill="none" stroke="#5f938d" strokeOpacity="0.25" strokeWidth="18" />
      <path d={SHORE} fill="none" stroke="#5f938d" strokeOpacity="0.3" strokeWidth="8" />
      <path d={SHORE} fill="#f0dfae" stroke="#3a2917" strokeWidth="1.4" />
      <path d="M58 82l10-15 10 15m-4-6 9-17 12 23m-3-5 7-10 9 15" fill="none" stroke="#3a2917" strokeWidth="1.4" />
      <path d="M150 131l12-7 8 6 11-9 9 4 12-13 12-1" fill="none" stroke="#7d1d0c" strokeWidth="2.4" />
      <Glyph of={volcano} x={128} y={52} width={58} height={58} color="#7d1d0c" />
      <path d="M76 134q22-32 46-18t78-28 66-34" fill="none" stroke="#3a2917" strokeWidth="2" strokeDasharray="1 6" />
      <path d="M265 46l11 11m0-11-11 11" stroke="#a32d17" strokeWidth="3" />
      <circle cx="272" cy="150" r="19" fill="none" stroke="#3a2917" />
      <path d="M272 120l5 25 25 5-25 5-5 25-5-25-25-5 25-5z" fill="#3a2917" />
    </svg>
  );
}
