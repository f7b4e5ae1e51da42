import { reveal, showTo, unseen } from '../../engine/cards.ts';
import { at, range, take } from '../../engine/lists.ts';
import type { Seat } from '../../engine/types.ts';
import { carryOut } from './orders.ts';
import { cardsIn, DRAW_AFTER_UNREST, OPENING_HAND } from './public/cards.ts';
import { tidyCountry } from './public/countries.ts';
import { cardOf, whyUnplayable } from './public/moves.ts';
import type { Action, Play } from './public/types.ts';
import { activeCountry, type Country, resultOf, type State, type TableContext, unnamedSeats } from './table.ts';
import { nameAsk, playAsk } from './view.ts';

export function deal(players: number, context: TableContext): State {
  const { firstPlayer, deck } = context.content;
  const drawPile = context.rng('deal').shuffle(cardsIn(deck));
  const countries = range(players).map((seat): Country => {
    const hand = drawPile.splice(-OPENING_HAND);
    context.emit({ type: 'dealt', seat, cards: [...hand] }, { to: [seat], others: { type: 'dealt', seat } });
    return { name: null, hand, stockpile: [], inUnrest: false };
  });
  return {
    countries,
    drawPile,
    discards: [],
    warLine: 0,
    turn: 0,
    active: firstPlayer === 'random' ? context.rng('first-player').int(players) : firstPlayer,
    played: { faceDown: false, faceUp: false },
    step: { type: 'naming' },
  };
}

/** An action that has passed `check`. */
export function act(table: State, seat: Seat, action: Action, context: TableContext): void {
  if (action.type === 'name') nameCountry(table, seat, tidyCountry(action.country), context);
  else if (table.step.type === 'free-play') {
    table.step = { type: 'turn' };
    if (action.type === 'pass') context.emit({ type: 'declined', seat });
    else playFromDiscards(table, action, context);
    moveOn(table, context);
  } else if (action.type === 'pass') {
    if (!table.played.faceDown && !table.played.faceUp) context.emit({ type: 'passed', seat });
    beginTurn(table, nextSeat(table), context);
  } else {
    playFromHand(table, action, context);
    moveOn(table, context);
  }
}

/** Gives each unnamed country its first suggestion, or ends the turn with nothing more played. */
export function timeOut(table: State, context: TableContext): void {
  if (table.step.type === 'naming') {
    for (const seat of unnamedSeats(table)) nameCountry(table, seat, at(nameAsk(table, seat).suggestions, 0), context);
    return;
  }
  context.emit({ type: 'timed-out', seat: table.active });
  beginTurn(table, nextSeat(table), context);
}

function nameCountry(table: State, seat: Seat, country: string, context: TableContext): void {
  at(table.countries, seat).name = country;
  context.emit({ type: 'named', seat, country });
  if (unnamedSeats(table).length > 0) return;
  context.emit({ type: 'began', seat: table.active });
  beginTurn(table, table.active, context);
}

function nextSeat(table: State): Seat {
  return (table.active + 1) % table.countries.length;
}

/** Drawing the last card is fine. War comes with the first card that cannot be drawn. */
function beginTurn(table: State, seat: Seat, context: TableContext): void {
  const country = at(table.countries, seat);
  const owed = country.inUnrest ? DRAW_AFTER_UNREST : 1;
  const cards = table.drawPile.splice(-owed).reverse();
  const count = cards.length;
  country.hand.push(...cards);
  country.inUnrest = false;
  if (count > 0)
    context.emit({ type: 'drew', seat, count, cards }, { to: [seat], others: { type: 'drew', seat, count } });
  if (count < owed) {
    declareWar(table, null, context);
    return;
  }
  table.turn++;
  table.active = seat;
  table.played = { faceDown: false, faceUp: false };
  table.step = { type: 'turn' };
}

function playFromHand(table: State, play: Play, context: TableContext): void {
  const seat = table.active;
  const { hand, stockpile } = activeCountry(table);
  take(hand, hand.indexOf(cardOf(play)));
  if (play.type === 'stockpile') {
    table.played.faceDown = true;
    stockpile.push(showTo(unseen(play.card), seat));
    context.emit({ type: 'stockpiled', seat, card: play.card }, { to: [seat], others: { type: 'stockpiled', seat } });
  } else {
    table.played.faceUp = true;
    carryOut(table, play, context);
  }
}

/** The free play is extra to the turn's two, and always face up. */
function playFromDiscards(table: State, play: Play, context: TableContext): void {
  const card = cardOf(play);
  take(table.discards, table.discards.lastIndexOf(card));
  context.emit({ type: 'seized', seat: table.active, card });
  if (play.type === 'stockpile') activeCountry(table).stockpile.push(reveal(unseen(play.card)));
  else carryOut(table, play, context);
}

/**
 * Skips a decision only when everyone can see that it offers nothing. A turn that ended by itself for want of a
 * playable card would tell the table what the hand lacks.
 */
function moveOn(table: State, context: TableContext): void {
  if (table.warLine >= context.content.warLine) {
    declareWar(table, table.active, context);
    return;
  }
  if (table.step.type === 'free-play') {
    const ask = playAsk(table);
    if (ask.cards.some((card) => !whyUnplayable(ask, card))) return;
    table.step = { type: 'turn' };
  }
  const { faceDown, faceUp } = table.played;
  if ((faceDown && faceUp) || activeCountry(table).hand.length === 0) beginTurn(table, nextSeat(table), context);
}

function declareWar(table: State, declarer: Seat | null, context: TableContext): void {
  table.step = { type: 'over', declarer };
  for (const { stockpile } of table.countries) for (const card of stockpile) reveal(card);
  context.emit({ type: 'ended', ...resultOf(table, context.content) });
}
