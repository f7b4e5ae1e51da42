import { type Card, faceFor } from '../../engine/cards.ts';
import type { Face } from './public/cards.ts';
import type { Known, Options, PublicView, SeatView, Secrets, Side } from './public/types.ts';
import { resultOf } from './rules.ts';
import { activeSide, facesOf, type TableState } from './table.ts';

export function publicView(table: TableState, options: Options): PublicView {
  return {
    turn: table.turn,
    active: activeSide(table),
    looking: lookedAt(table),
    deck: table.deck.length,
    faceUp: [...table.faceUp],
    known: known(table, options),
    result: table.step.type === 'over' ? resultOf(table) : null,
  };
}

export function seatView(table: TableState, side: Side, options: Options): SeatView {
  return { side, requirement: table.requirements[side], known: known(table, options, side) };
}

export function secretsView({ requirements, negotiation, discards, hands, deck }: TableState): Secrets {
  return {
    requirements: [...requirements],
    known: {
      negotiation: facesOf(negotiation),
      discards: facesOf(discards),
      hands: [facesOf(hands[0]), facesOf(hands[1])],
      deckTop: deck.at(-1)?.face ?? null,
    },
  };
}

function lookedAt({ step }: TableState): number[] {
  if (step.type === 'replace') return [step.position];
  return step.type === 'glance' ? [...step.positions] : [];
}

/** A face shows while it is in sight, and with memory on for as long as the viewer can follow the card. */
function known(table: TableState, { memory }: Options, viewer?: Side): Known {
  const face = (card: Card<Face>, inSight: boolean): Face | null =>
    inSight ? card.face : memory === 'on' ? faceFor(card, viewer) : null;
  const hand = (side: Side): (Face | null)[] => table.hands[side].map((card) => face(card, side === viewer));
  const looking = viewer === activeSide(table) ? lookedAt(table) : [];
  const top = table.deck.at(-1);
  return {
    negotiation: table.negotiation.map((card, i) => face(card, table.step.type === 'over' || looking.includes(i))),
    discards: table.discards.map((card, i) => face(card, table.faceUp[i] === true)),
    hands: [hand(0), hand(1)],
    deckTop: top ? face(top, false) : null,
  };
}
