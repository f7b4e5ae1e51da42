import { at, must, range } from '../../../../engine/lists.ts';
import type { Rng } from '../../../../engine/rng.ts';
import { BACKINGS, FACES, type Face } from '../../public/cards.ts';
import { type Event, partnerOf, type SeatView, type Side } from '../../public/types.ts';
import { urgesOf } from './instinct.ts';
import { type Manner, mannerOf, PLAIN, SELFISH } from './manners.ts';
import { DECK_TOP, type Move, NO_CARD, type Piece, Sketch } from './sketch.ts';
import { TUNED } from './tuned.ts';

/** A kind of partner. */
interface Character {
  manner: Manner;
  /** The manner that does best beside them. */
  reply: Manner;
  /** A move that appeals this much less than another is e times less likely. */
  looseness: number;
}

const CHARACTERS: readonly Character[] = [
  { manner: mannerOf(TUNED.keen), reply: mannerOf(TUNED.keen), looseness: 0.2 },
  { manner: mannerOf(PLAIN), reply: mannerOf(TUNED.withPlain), looseness: 0.07 },
  { manner: mannerOf(SELFISH), reply: mannerOf(TUNED.withSelfish), looseness: 0.07 },
];

/** Anyone makes this share of their moves for reasons of their own. */
const SLIPS = 0.04;
const UNNAMED = -1;
const FACE_NUMBERS = range(FACES.length);
const BLANKS = FACES.map(() => UNNAMED);

/** One way that the game could stand, and how well it explains the partner's moves. */
export interface Deal {
  sketch: Sketch;
  likelihood: number;
}

/** Deals the unseen cards, picks a requirement and a character for the partner, and plays the game so far again. */
export function sampleDeal({ side, requirement }: SeatView, events: readonly Event[], rng: Rng): Deal {
  const own = BACKINGS.indexOf(requirement);
  const { manner, reply, looseness } = rng.pick(CHARACTERS);
  const theirs = (own + 1 + rng.int(BACKINGS.length - 1)) % BACKINGS.length;
  const seated = <T>(mine: T, partners: T): [T, T] => (side === 0 ? [mine, partners] : [partners, mine]);
  const deal = (faces: readonly number[]): Sketch => Sketch.deal(faces, seated(own, theirs), seated(reply, manner));

  const blank = deal(BLANKS);
  const moves = retrace(blank, events, rng);
  const seen = blank.pieces.map(({ face }) => face);
  const spare = rng.shuffle(FACE_NUMBERS.filter((face) => !seen.includes(face)));
  const sketch = deal(seen.map((face) => (face === UNNAMED ? must(spare.pop()) : face)));
  let likelihood = 1;
  for (const move of moves) {
    if (sketch.active === partnerOf(side)) likelihood *= chanceOf(move, sketch, looseness);
    sketch.play(move);
  }
  return { sketch, likelihood };
}

function chanceOf({ held, target, second }: Move, sketch: Sketch, looseness: number): number {
  const urges = urgesOf(sketch);
  let [made, total] = [0, 0];
  for (const urge of urges) {
    const odds = Math.exp(urge.appeal / looseness);
    total += odds;
    if (urge.held === held && urge.target === target && urge.second === second) made = odds;
  }
  return ((1 - SLIPS) * made) / total + SLIPS / urges.length;
}

/** Follows the events on a table of blank cards, naming each card as its face is seen. Returns the moves. */
function retrace(sketch: Sketch, events: readonly Event[], rng: Rng): Move[] {
  const moves: Move[] = [];
  const name = (piece: Piece | undefined, face: Face | undefined): void => {
    if (piece && face) piece.face = FACES.indexOf(face);
  };
  const play = (held: number, target: number, second = 0): void => {
    moves.push({ held, target, second });
    sketch.play(at(moves, moves.length - 1));
  };
  /** Of two cards that have not been seen, either could be the one played. */
  const find = (side: Side, card: Face): number => {
    const hand = sketch.hands[side];
    const known = hand.findIndex(({ face }) => face === FACES.indexOf(card));
    if (known >= 0) return known;
    const held = rng.pick([0, 1].filter((index) => at(hand, index).face === UNNAMED));
    name(hand[held], card);
    return held;
  };
  for (const event of events) {
    switch (event.type) {
      case 'dealt':
      case 'drew':
        name(sketch.hands[event.side][event.type === 'dealt' ? 0 : 1], event.face);
        break;
      case 'looked':
        for (const [i, position] of event.positions.entries()) name(sketch.slot(position), event.faces?.[i]);
        play(
          find(event.side, event.card),
          Math.min(...event.positions),
          event.positions.length > 1 ? Math.max(...event.positions) : 0,
        );
        break;
      case 'swapped':
        play(find(event.side, event.card), event.target === 'deck' ? DECK_TOP : event.target);
        name(sketch.hands[event.side][0], event.took);
        break;
      case 'exchanged':
        play(find(event.side, event.card), event.position, event.discard);
        break;
      case 'kept':
      case 'replaced':
        play(NO_CARD, Number(event.type === 'replaced'));
        break;
    }
  }
  return moves;
}
