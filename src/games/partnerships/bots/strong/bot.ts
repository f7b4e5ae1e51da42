import { type Bot, searchBot } from '../../../../engine/bot.ts';
import { at, must, range } from '../../../../engine/lists.ts';
import type { Rng } from '../../../../engine/rng.ts';
import { race } from '../../../../engine/search.ts';
import { FACES, tacticOf } from '../../public/cards.ts';
import type { Action, PartnershipsPublic } from '../../public/types.ts';
import { type Deal, sampleDeal } from './deals.ts';
import { playOut, urgesOf } from './instinct.ts';
import { DECK_TOP, type Move, NO_CARD, type Sketch } from './sketch.ts';

const ITERATIONS = 4000;
/** The share of them that goes on sampling deals. The rest play moves out. */
const SAMPLING = 0.35;
const MOVES_TRIED = 12;
/** In chances of winning, for a move that appeals one card more. */
const HEAD_START = 0.04;

/** Weighs deals by how well they explain the partner's moves, and plays its likeliest moves out in them. */
export const strongBot: Bot<PartnershipsPublic> = searchBot(ITERATIONS, ({ ask, view, events }, rng, iterations) => {
  if (ask.type === 'glance') return { type: 'keep' };
  const deals = range(Math.ceil(iterations * SAMPLING)).map(() => sampleDeal(must(view.seat), events, rng));
  const draw = drawing(deals, rng);
  const typical = draw();
  const entrants = rng
    .shuffle(urgesOf(typical))
    .sort((a, b) => b.appeal - a.appeal)
    .slice(0, MOVES_TRIED)
    .map((option) => ({ option, headStart: HEAD_START * option.appeal }));
  const move = race(entrants, iterations * (1 - SAMPLING), () => {
    const world = reshuffled(draw(), rng);
    const whim = rng.int(2 ** 31);
    return (option) => {
      const sketch = world.copy();
      sketch.play(option);
      return Number(playOut(sketch, whim));
    };
  });
  return actionOf(move, typical);
});

/** Draws deals in proportion to their likelihood. */
function drawing(deals: readonly Deal[], rng: Rng): () => Sketch {
  let total = 0;
  const ends = deals.map(({ likelihood }) => (total += likelihood));
  return () => {
    const point = rng.fraction() * total;
    const drawn = ends.findIndex((end) => end > point);
    return at(deals, drawn).sketch;
  };
}

/** Cards that nobody has seen explain nothing, so they are dealt afresh each time. */
function reshuffled(sketch: Sketch, rng: Rng): Sketch {
  const world = sketch.copy();
  const unseen = world.pieces.filter(({ seen }) => seen === 0);
  const faces = rng.shuffle(unseen.map(({ face }) => face));
  for (const piece of unseen) piece.face = must(faces.pop());
  return world;
}

export function actionOf({ held, target, second }: Move, { hands, active }: Sketch): Action {
  if (held === NO_CARD) return { type: target === 1 ? 'replace' : 'keep' };
  const card = at(FACES, at(hands[active], held).face);
  const type = tacticOf(card);
  switch (type) {
    case 'look':
      return { type, card, positions: [target, second] };
    case 'swap':
      return { type, card, target: target === DECK_TOP ? 'deck' : target };
    case 'inspect':
      return { type, card, position: target };
    case 'exchange':
      return { type, card, position: target, discard: second };
  }
}
