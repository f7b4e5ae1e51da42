import './theme.css';
import handshake from 'glyph:shaking-hands';
import type { ReactNode } from 'react';
import type { GameManifest } from '../../../client/kit/contract.ts';
import { Glyph } from '../../../client/kit/glyph.tsx';

export const manifest: GameManifest = {
  id: 'partnerships',
  title: 'Partnerships',
  tagline: 'Two partners, two secret needs and four hidden cards. Strike the deal without saying a word.',
  length: '5 min',
  credit: 'The Partnerships Game is part of Crisis: Unknown, by Livewarelab, 2018.',
  solo: { options: { hints: true } },
  brief: () => ({
    aim: 'You and your partner each need a different kind of backing. You both win if the four face-down cards end as two of yours and two of theirs.',
    turn: 'Play one of your two cards, to look at the face-down cards or to change one. The game ends when the deck runs out.',
    catch: 'You may not talk. Work out what your partner needs from what they put in and take out.',
  }),
  Cover,
  load: async () => (await import('./screens.ts')).screens,
};

function Cover(): ReactNode {
  return (
    <svg viewBox="0 0 320 200" aria-hidden="true">
      <rect width="320" height="200" fill="#10231f" />
      <ellipse cx="160" cy="215" rx="235" ry="125" fill="#4a3020" />
      <ellipse cx="160" cy="215" rx="220" ry="113" fill="#1c4037" stroke="#c9a55c" strokeWidth="0.8" />
      <Glyph of={handshake} x={120} y={10} width={80} height={80} color="#d9b76c" />
      {['#9c3340', '#9c3340', '#2b5f9e', '#2b5f9e'].map((colour, place) => (
        <g key={place} transform={`translate(${64 + place * 50} 120)`}>
          <rect width="42" height="60" rx="4" fill="#f6f0e1" />
          <rect x="4" y="4" width="34" height="30" rx="2" fill={colour} />
          <path d="M8 42h26M8 49h18" stroke="#a39a85" strokeWidth="2.5" strokeLinecap="round" />
        </g>
      ))}
    </svg>
  );
}
