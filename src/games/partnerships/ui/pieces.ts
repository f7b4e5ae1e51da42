import type { Mark } from '../../../client/kit/marks.tsx';
import { at, must } from '../../../engine/lists.ts';
import { type Face, POSITIONS, positionName } from '../public/cards.ts';
import type { Event } from '../public/types.ts';

/** A card as this screen has watched it move. The number is made up here, only so that the move can be drawn. */
export interface Piece {
  number: number;
  face?: Face | undefined;
}

export interface Pieces {
  negotiation: Piece[];
  discards: Piece[];
  hands: [Piece[], Piece[]];
  deckTop: Piece;
}

export function followPieces(events: readonly Event[]): Pieces {
  let made = 0;
  const another = (): Piece => ({ number: made++ });
  const pieces: Pieces = { negotiation: POSITIONS.map(another), discards: [], hands: [[], []], deckTop: another() };
  const takeTop = (next: Piece = another()): Piece => {
    const top = pieces.deckTop;
    pieces.deckTop = next;
    return top;
  };
  const displace = (position: number, piece: Piece): Piece => must(pieces.negotiation.splice(position, 1, piece)[0]);
  const seen = (piece: Piece, face: Face | undefined): Piece => Object.assign(piece, { face: face ?? piece.face });

  for (const event of events) {
    if (event.type === 'ended') break;
    const hand = pieces.hands[event.side];
    if ('card' in event) {
      const held = hand.findIndex((piece) => piece.face === event.card);
      pieces.discards.push(...hand.splice(held >= 0 ? held : hand.findLastIndex((piece) => !piece.face), 1));
    }
    if (event.type === 'dealt' || event.type === 'drew') hand.push(seen(takeTop(), event.face));
    else if (event.type === 'replaced') pieces.discards.push(displace(event.position, takeTop()));
    else if (event.type === 'exchanged') {
      pieces.discards[event.discard] = displace(event.position, at(pieces.discards, event.discard));
    } else if (event.type === 'swapped') {
      const given = must(hand.pop());
      hand.push(seen(event.target === 'deck' ? takeTop(given) : displace(event.target, given), event.took));
    }
  }
  return pieces;
}

/** What the last play did to the negotiation, by position, in a word. */
export function lastTouches(events: readonly Event[]): Map<number, string> {
  const touches = new Map<number, string>();
  for (const event of events) {
    if ('card' in event) touches.clear();
    if (event.type === 'looked') for (const position of event.positions) touches.set(position, 'looked at');
    else if (event.type === 'swapped' && event.target !== 'deck') touches.set(event.target, 'swapped');
    else if (event.type === 'exchanged') touches.set(event.position, 'traded');
    else if (event.type === 'kept' || event.type === 'replaced') touches.set(event.position, event.type);
  }
  return touches;
}

/** What the last play did to the deck and the discards. */
export function pileTouches(events: readonly Event[]): Record<'deck' | 'discards', Mark[]> {
  const piles: Record<'deck' | 'discards', Mark[]> = { deck: [], discards: [] };
  const mark = (pile: keyof typeof piles, words: string): unknown => piles[pile].push({ words, tone: 'plain' });
  for (const event of events.slice(events.findLastIndex((played) => 'card' in played))) {
    if (event.type === 'swapped' && event.target === 'deck') mark('deck', 'swapped');
    else if (event.type === 'exchanged') {
      mark('discards', `card ${event.discard + 1} traded with ${positionName(event.position)}`);
    } else if (event.type === 'replaced') {
      mark('deck', `to ${positionName(event.position)}`);
      mark('discards', `last card from ${positionName(event.position)}`);
    }
  }
  return piles;
}
