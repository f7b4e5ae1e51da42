import { conceal, knows, reveal, shuffleCards } from '../../engine/cards.ts';
import { at, must } from '../../engine/lists.ts';
import type { Seat } from '../../engine/types.ts';
import { sortedFaces } from './public/cards.ts';
import type { Play, Shown, Spot } from './public/types.ts';
import { activeCountry, type State, type TableContext } from './table.ts';

/** Follows the instructions on a card that the active player has played face up, and puts it away. */
export function carryOut(table: State, play: Exclude<Play, { type: 'stockpile' }>, context: TableContext): void {
  const seat = table.active;
  switch (play.type) {
    case 'war':
      table.warLine++;
      context.emit({ type: 'escalated', seat, warLine: table.warLine });
      return;
    case 'peace':
      makePeace(table, context.content.peaceCards);
      context.emit({ type: 'calmed', seat, warLine: table.warLine });
      break;
    case 'spy':
    case 'inspection':
      for (const spot of play.spots) reveal(at(at(table.countries, spot.seat).stockpile, spot.position));
      context.emit({ type: 'flipped', seat, order: play.type, cards: shown(table, play.spots) });
      break;
    case 'sanctions':
    case 'economic-failure': {
      const cards = shown(table, play.spots);
      destroy(table, cards);
      context.emit({ type: 'destroyed', seat, order: play.type, cards });
      break;
    }
    case 'cover-up':
      context.emit({ type: 'covered', seat, cards: shown(table, play.spots) });
      coverUp(table, play.spots, context);
      break;
    case 'civil-unrest':
      incite(table, play.target, context);
      break;
  }
  table.discards.push(play.type);
}

/** From left to right, whatever order they were chosen in. */
function shown(table: State, spots: readonly Spot[]): Shown[] {
  return spots
    .map(({ seat, position }) => ({ seat, position, card: at(at(table.countries, seat).stockpile, position).face }))
    .sort((a, b) => a.seat - b.seat || a.position - b.position);
}

function makePeace(table: State, most: number): void {
  for (let removed = 0; removed < most && table.warLine > 0; removed++) {
    table.warLine--;
    table.discards.push('war');
  }
}

function destroy(table: State, cards: readonly Shown[]): void {
  for (const { seat, position, card } of cards.toReversed()) {
    at(table.countries, seat).stockpile.splice(position, 1);
    table.discards.push(card);
  }
}

/** Cards that stay flipped keep their places, and the face-down ones are shuffled among the rest. */
function coverUp(table: State, spots: readonly Spot[], context: TableContext): void {
  const country = activeCountry(table);
  const covered = spots.map(({ position }) => at(country.stockpile, position));
  conceal(covered, table.active);
  const faceDown = country.stockpile.filter((card) => !knows(card));
  shuffleCards(faceDown, context.rng('cover-up'), table.active);
  country.stockpile = country.stockpile.map((card) => (knows(card) ? card : must(faceDown.pop())));
}

function incite(table: State, target: Seat, context: TableContext): void {
  const victim = at(table.countries, target);
  const hand = sortedFaces(victim.hand);
  const cards = hand.filter((card) => card !== 'war');
  victim.hand = [];
  victim.inUnrest = true;
  table.warLine += hand.length - cards.length;
  table.discards.push(...cards);
  table.step = { type: 'free-play', cards };
  context.emit({ type: 'incited', seat: table.active, target, hand, warLine: table.warLine });
}
