import './theme.css';
import globe from 'glyph:wireframe-globe';
import type { ReactNode } from 'react';
import type { GameManifest } from '../../../client/kit/contract.ts';
import { Glyph } from '../../../client/kit/glyph.tsx';
import { ALONE } from '../public/alone.ts';

export const manifest: GameManifest = {
  id: 'crisis-unknown',
  title: 'Crisis: Unknown',
  tagline: 'Rival powers scheme for the future, until something arrives that threatens them all.',
  length: '45 min to 5 hours',
  credit: 'Crisis: Unknown, Livewarelab, 2018.',
  solo: { options: ALONE },
  printouts: { briefs: 'Team briefs', roles: 'Role sheets', crises: 'Crisis cards' },
  Cover,
  load: async () => (await import('./screens.ts')).screens,
};

const CONTACTS = [
  [70, 62],
  [96, 150],
  [238, 142],
  [268, 84],
  [42, 118],
];

function Cover(): ReactNode {
  return (
    <svg viewBox="0 0 320 200" aria-hidden="true">
      <rect width="320" height="200" fill="#070d15" />
      <g fill="none" stroke="#56d4f0" strokeOpacity="0.22">
        {[74, 104, 134, 164].map((radius) => (
          <circle key={radius} cx="160" cy="100" r={radius} />
        ))}
        <path d="M0 100h320M160 0v200" />
      </g>
      <path d="M160 100 262-28 320-10v50z" fill="#56d4f0" fillOpacity="0.13" />
      <circle cx="160" cy="100" r="56" fill="#0b2233" />
      <Glyph of={globe} x={98} y={38} width={124} height={124} color="#56d4f0" />
      {CONTACTS.map(([x, y]) => (
        <circle key={x} cx={x} cy={y} r="3" fill="#ffc45c" />
      ))}
      <path d="M236 20h-7v32h7M258 20h7v32h-7" fill="none" stroke="#ff6a5c" strokeWidth="2.5" />
      <text x="247" y="46" fill="#ff6a5c" fontSize="27" fontWeight="800" textAnchor="middle">
        ?
      </text>
    </svg>
  );
}
