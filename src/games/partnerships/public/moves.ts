import { must } from '../../../engine/lists.ts';
import { FACES, type Face, POSITIONS, TACTIC_NAMES, tacticOf } from './cards.ts';
import type { Action, Ask, Play } from './types.ts';

export function check(ask: Ask, action: Action): string | undefined {
  const { type } = action;
  if (ask.type === 'glance') return type === 'keep' ? undefined : 'Put the cards back first.';
  const answersLook = type === 'keep' || type === 'replace';
  if (ask.type === 'replace') return answersLook ? undefined : 'First keep or replace the card that you looked at.';
  if (answersLook) return 'Play a card from your hand.';
  if (!ask.hand.includes(action.card)) return 'That card is not in your hand.';
  const tactic = tacticOf(action.card);
  if (tactic !== type) return `That card can only be played as “${TACTIC_NAMES[tactic]}”.`;
  if (type === 'look' && action.positions[0] === action.positions[1]) return 'Choose two different cards.';
  if (type === 'exchange' && action.discard > ask.discards) return 'The discard pile has no such card.';
  return undefined;
}

export function candidates(ask: Ask): Action[] {
  if (ask.type === 'glance') return [{ type: 'keep' }];
  if (ask.type === 'replace') return [{ type: 'keep' }, { type: 'replace' }];
  const first = playsOf(must(ask.hand[0]), ask.discards);
  const second = playsOf(must(ask.hand[1]), ask.discards);
  // For lists this short, `concat` takes several times as long.
  const plays = new Array<Play>(first.length + second.length);
  for (let i = 0; i < first.length; i++) plays[i] = first[i] as Play;
  for (let i = 0; i < second.length; i++) plays[first.length + i] = second[i] as Play;
  return plays;
}

/** By card and by the size of the discard pile. Listing them afresh would be a fifth of a simulation's work. */
const PLAYS = new Map(FACES.map((card): [Face, Play[][]] => [card, []]));

function playsOf(card: Face, discards: number): Play[] {
  const known = must(PLAYS.get(card));
  known[discards] ??= listPlays(card, discards);
  return known[discards];
}

function listPlays(card: Face, discards: number): Play[] {
  const plays: Play[] = [];
  const type = tacticOf(card);
  for (const position of POSITIONS) {
    if (type === 'inspect') plays.push({ type, card, position });
    else if (type === 'swap') plays.push({ type, card, target: position });
    else if (type === 'look') {
      for (let other = 0; other < position; other++) plays.push({ type, card, positions: [other, position] });
    } else {
      for (let discard = 0; discard <= discards; discard++) plays.push({ type, card, position, discard });
    }
  }
  if (type === 'swap') plays.push({ type, card, target: 'deck' });
  return plays;
}
