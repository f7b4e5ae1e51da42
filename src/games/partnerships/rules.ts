import { type Card, reveal, showTo, unseen } from '../../engine/cards.ts';
import { at, best, must, take } from '../../engine/lists.ts';
import type { Rng } from '../../engine/rng.ts';
import { BACKINGS, FACES, type Face, POSITIONS } from './public/cards.ts';
import { candidates } from './public/moves.ts';
import { type Action, type Ask, CORPORATION, NATION, type Play, type Result, type Side } from './public/types.ts';
import { activeSide, facesOf, isWon, type TableContext, type TableState } from './table.ts';

/** The game ends after a turn that leaves the deck this small. */
const LAST_CARDS = 1;

export function deal(rng: Rng, context: TableContext): TableState {
  const requirements = rng.shuffle([...BACKINGS]);
  const deck = rng.shuffle(FACES.map(unseen));
  const table: TableState = {
    requirements: [at(requirements, CORPORATION), at(requirements, NATION)],
    hands: [[], []],
    negotiation: deck.splice(-POSITIONS.length),
    deck,
    discards: [],
    faceUp: [],
    turn: 0,
    step: { type: 'play' },
  };
  for (const side of [CORPORATION, NATION]) {
    const face = draw(table, side);
    const requirement = table.requirements[side];
    context.emit({ type: 'dealt', side, requirement, face }, { to: [side], others: { type: 'dealt', side } });
  }
  beginTurn(table, context);
  return table;
}

/** What the active player is asked. */
export function ask(table: TableState): Ask {
  const { step, negotiation } = table;
  switch (step.type) {
    case 'play':
      return { type: 'play', hand: facesOf(table.hands[activeSide(table)]), discards: table.discards.length };
    case 'replace':
      return { type: 'replace', position: step.position, face: at(negotiation, step.position).face };
    case 'glance':
      return { type: 'glance', positions: [...step.positions], faces: facesAt(table, step.positions) };
    case 'over':
      throw new Error('The negotiation is over');
  }
}

/** The active player's action, which has passed `check`. */
export function act(table: TableState, action: Action, context: TableContext): void {
  const side = activeSide(table);
  const { step } = table;
  const { type } = action;
  table.step = { type: 'play' };
  if (type !== 'keep' && type !== 'replace') play(table, side, action, context);
  else if (step.type === 'replace') {
    if (type === 'replace') replaceFromDeck(table, step.position);
    context.emit({ type: type === 'replace' ? 'replaced' : 'kept', side, position: step.position });
  }
  if (table.step.type !== 'play') return;
  if (table.deck.length > LAST_CARDS) beginTurn(table, context);
  else {
    table.step = { type: 'over' };
    for (const card of table.negotiation) reveal(card);
    context.emit({ type: 'ended', ...resultOf(table) });
  }
}

/** Ends the active player's turn for them, leaving the negotiation as it is wherever their cards allow. */
export function timeOut(table: TableState, context: TableContext): void {
  const { turn } = table;
  const harmless = (action: Action): number =>
    Number(action.type === 'swap' ? action.target === 'deck' : action.type !== 'replace' && action.type !== 'exchange');
  context.emit({ type: 'timed-out', side: activeSide(table) });
  while (table.turn === turn && table.step.type !== 'over') {
    act(table, must(best(candidates(ask(table)), harmless)), context);
  }
}

export function resultOf(table: TableState): Result {
  return { won: isWon(table), requirements: [...table.requirements], negotiation: facesOf(table.negotiation) };
}

function beginTurn(table: TableState, context: TableContext): void {
  table.turn++;
  const side = activeSide(table);
  const face = draw(table, side);
  context.emit({ type: 'drew', side, face }, { to: [side], others: { type: 'drew', side } });
}

function draw(table: TableState, side: Side): Face {
  const card = showTo(must(table.deck.pop()), side);
  table.hands[side].push(card);
  return card.face;
}

/** The card is discarded before its action, so it can itself be exchanged into the negotiation. */
function play(table: TableState, side: Side, action: Play, context: TableContext): void {
  const hand = table.hands[side];
  const { type, card } = action;
  const held = hand.findIndex(({ face }) => face === card);
  table.discards.push(reveal(take(hand, held)));
  table.faceUp.push(true);
  switch (type) {
    case 'look':
      look(table, side, card, action.positions, context);
      if (context.content.memory === 'off') table.step = { type: 'glance', positions: [...action.positions] };
      break;
    case 'inspect':
      look(table, side, card, [action.position], context);
      table.step = { type: 'replace', position: action.position };
      break;
    case 'swap':
      swap(table, side, action, context);
      break;
    case 'exchange':
      exchange(table, side, action, context);
      break;
  }
}

function look(table: TableState, side: Side, card: Face, chosen: readonly number[], context: TableContext): void {
  const positions = [...chosen];
  for (const position of positions) showTo(at(table.negotiation, position), side);
  context.emit(
    { type: 'looked', side, card, positions, faces: facesAt(table, positions) },
    { to: [side], others: { type: 'looked', side, card, positions } },
  );
}

function swap(table: TableState, side: Side, { card, target }: Play & { type: 'swap' }, context: TableContext): void {
  const hand = table.hands[side];
  const given = at(hand, 0);
  const taken =
    target === 'deck' ? put(table.deck, table.deck.length - 1, given) : put(table.negotiation, target, given);
  hand[0] = showTo(taken, side);
  context.emit(
    { type: 'swapped', side, card, target, gave: given.face, took: taken.face },
    { to: [side], others: { type: 'swapped', side, card, target } },
  );
}

function exchange(table: TableState, side: Side, action: Play & { type: 'exchange' }, context: TableContext): void {
  const { card, position, discard } = action;
  const incoming = at(table.discards, discard);
  const placed = table.faceUp[discard] ? incoming.face : null;
  table.discards[discard] = put(table.negotiation, position, incoming);
  table.faceUp[discard] = false;
  context.emit({ type: 'exchanged', side, card, position, discard, placed });
}

function replaceFromDeck(table: TableState, position: number): void {
  table.discards.push(put(table.negotiation, position, must(table.deck.pop())));
  table.faceUp.push(false);
}

/** Puts a card in another's place, and returns the other. */
function put(cards: Card<Face>[], index: number, card: Card<Face>): Card<Face> {
  const displaced = at(cards, index);
  cards[index] = card;
  return displaced;
}

function facesAt(table: TableState, positions: readonly number[]): Face[] {
  return positions.map((position) => at(table.negotiation, position).face);
}
