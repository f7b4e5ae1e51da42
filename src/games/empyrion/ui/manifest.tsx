import '@fontsource/chakra-petch/latin-600.css';
import './theme.css';
import type { ReactNode } from 'react';
import type { GameManifest } from '../../../client/kit/contract.ts';
import type { Content } from '../public/cards.ts';
import { Skyline } from './skyline.tsx';

export const manifest: GameManifest = {
  id: 'empyrion',
  title: 'Empyrion',
  tagline: 'Build, recruit and help yourself to your rivals’ cards. Gain Influence fastest, and rule the city.',
  length: '30 min',
  credit: 'Based on Empyrion v0.8, 2015.',
  solo: { options: { reactionSeconds: 0, hints: true } },
  brief: ({ influenceToWin }: Content) => ({
    aim: `Be the first to ${influenceToWin} Influence. The five buildings are worth 7 together, and any more must come from Citizens.`,
    turn: 'Gather a resource from the deck, or demand one from a rival. Then build, recruit and play Citizens, as far as your cards allow.',
    catch:
      'Whatever you save up can be taken from you. A Firewall or a Sentinel stops that, and a wrong demand gets nothing.',
  }),
  Cover,
  load: async () => (await import('./screens.ts')).screens,
};

function Cover(): ReactNode {
  return (
    <svg viewBox="0 0 320 200" aria-hidden="true">
      <rect width="320" height="200" fill="#04040a" />
      <g fill="none" stroke="#ff4fd8">
        <circle cx="160" cy="88" r="62" strokeWidth="16" opacity="0.12" />
        <circle cx="160" cy="88" r="62" strokeWidth="7" opacity="0.25" />
        <circle cx="160" cy="88" r="62" strokeWidth="2" />
      </g>
      <g transform="translate(0 52)">
        <Skyline />
      </g>
      <path
        d="M0 152h320M0 160h320M0 172h320M0 190h320M160 152v48M125 152l-30 48M195 152l30 48M90 152l-62 48M230 152l62 48M52 152L0 178M268 152l52 26"
        stroke="#7a3cff"
        strokeWidth="0.8"
      />
    </svg>
  );
}
