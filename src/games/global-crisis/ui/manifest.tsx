import '@fontsource/black-ops-one/latin-400.css';
import './theme.css';
import cloud from 'glyph:mushroom-cloud';
import type { ReactNode } from 'react';
import type { GameManifest } from '../../../client/kit/contract.ts';
import { Glyph } from '../../../client/kit/glyph.tsx';
import type { Content } from '../public/types.ts';

export const manifest: GameManifest = {
  id: 'global-crisis',
  title: 'Global Crisis',
  tagline: 'Hoard Nukes and Money in secret, expose your rivals, and be ahead on the day that war breaks out.',
  length: '15 min',
  credit: 'Global Crisis is by Gary McCarty, 2014.',
  solo: { options: { hints: true } },
  brief: ({ warLine }: Content) => ({
    aim: `Have the most valuable stockpile of Nukes and Money when war breaks out, which is once ${warLine} War cards are in the line or the deck runs out.`,
    turn: 'Draw a card. You may then stockpile one Nuke or Money card in secret, and play one order, which is any other card.',
    catch:
      'Cards in hand score nothing. A stockpiled card is safe while it is secret, but once a rival flips it, it can be destroyed.',
  }),
  Cover,
  load: async () => (await import('./screens.ts')).screens,
};

function Cover(): ReactNode {
  return (
    <svg viewBox="0 0 320 200" aria-hidden="true">
      <rect width="320" height="200" fill="#21251f" />
      <g fill="none" stroke="#474e40">
        {[60, 110, 160].map((radius) => (
          <circle key={radius} cx="160" cy="110" r={radius} />
        ))}
        <path d="M0 110h320M160 0v200" />
      </g>
      <g transform="rotate(-4 160 110)">
        <path d="M40 24h78l12 14h150v170H40z" fill="#b99e62" />
        <rect x="52" y="32" width="220" height="150" fill="#f6efdc" transform="rotate(2 160 110)" />
        <rect x="36" y="50" width="248" height="160" rx="4" fill="#dfc88f" />
        <rect x="52" y="66" width="92" height="104" fill="#f6efdc" />
        <rect x="57" y="71" width="82" height="86" fill="#9e2219" />
        <Glyph of={cloud} x={61} y={78} width={74} height={74} color="#f6efdc" />
        <path d="M158 74h104M158 86h40m8 0h44M158 98h70m8 0h26" stroke="#2a2418" strokeWidth="6" />
        <g transform="rotate(-7 210 140)" fill="#9e2219" fontFamily="Black Ops One" fontSize="21" textAnchor="middle">
          <rect x="160" y="116" width="104" height="50" rx="3" fill="none" stroke="#9e2219" strokeWidth="3" />
          <text x="212" y="138">
            TOP
          </text>
          <text x="212" y="158">
            SECRET
          </text>
        </g>
      </g>
    </svg>
  );
}
