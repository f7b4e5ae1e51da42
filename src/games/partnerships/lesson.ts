import { type Lesson, stackedDeck } from '../../engine/lesson.ts';
import type { Rng } from '../../engine/rng.ts';
import type { Partnerships } from './game.ts';
import type { Backing, Face } from './public/cards.ts';
import { type Action, CORPORATION } from './public/types.ts';

/** The bottom two are dealt, so the corporation needs Business and the nation Media. */
const REQUIREMENTS: Backing[] = ['expert', 'political', 'media', 'business'];
/** From D to A. */
const NEGOTIATION: Face[] = ['expert-swap', 'expert-inspect', 'political-inspect', 'business-inspect'];
const DEALT: Face[] = ['business-look', 'media-look'];
const DRAWN: Face[] = [
  'expert-look',
  'expert-exchange',
  'political-swap',
  'media-inspect',
  'political-exchange',
  'political-look',
  'business-swap',
  'media-exchange',
  'media-swap',
];

/** By turn. */
const PARTNER: Record<number, Action> = {
  2: { type: 'look', card: 'media-look', positions: [2, 3] },
  4: { type: 'exchange', card: 'expert-exchange', position: 2, discard: 1 },
  6: { type: 'inspect', card: 'media-inspect', position: 0 },
  8: { type: 'look', card: 'political-look', positions: [2, 3] },
};

/** Each side starts with Inside & Out, and A is Business. */
export function teachingDeal(fair: Rng): Rng {
  return stackedDeck(fair, [...REQUIREMENTS, ...NEGOTIATION, ...DEALT, ...DRAWN]);
}

export const lesson: Lesson<Partnerships> = {
  id: 'tutorial',
  title: 'A first negotiation',
  players: 2,
  seat: CORPORATION,
  luck: (_stream, fair) => teachingDeal(fair),
  script: ({ ask, view }) => (ask.type === 'play' ? PARTNER[view.public.turn] : { type: 'keep' }),
};
