import { range, take } from '../../../../engine/lists.ts';
import { suitsCast } from '../../cast.ts';
import type { Board } from '../../public/board.ts';
import { suitsMap } from '../../public/cities.ts';
import { LIMITS } from '../../public/limits.ts';
import { get, remove } from '../../public/lookup.ts';
import { type EventCard, isWordsAlone } from '../../public/reference.ts';
import type { TeamId } from '../../public/terms.ts';
import { officeOf } from '../../state.ts';
import type { Turn } from '../../turn.ts';

/** When the deck runs out, a fresh one is opened. */
export function drawCards(turn: Turn, team: TeamId, cards: number): void {
  const { state, board, scenario } = turn;
  for (let drawn = 0; drawn < cards && hasRoom(turn, team); drawn++) {
    if (state.deck.length === 0) {
      const suitable = scenario.events.filter(
        (card) => isPlayable(board, card) && suitsCast(board, card) && suitsMap(scenario, card),
      );
      state.deck = suitable.flatMap(({ id, copies }) => range(copies).map(() => id));
    }
    if (state.deck.length > 0) gainCard(turn, team, take(state.deck, turn.rng('events').int(state.deck.length)));
  }
}

export function gainCard(turn: Turn, team: TeamId, card: string): void {
  if (!hasRoom(turn, team) || !isPlayable(turn.board, get(turn.scenario.events, card))) return;
  const office = officeOf(turn.state, team);
  office.goods.events.push(card);
  office.news++;
  turn.emit({ type: 'hand', team, card, change: 'gained' }, office.seats);
}

export function loseRandomCard(turn: Turn, team: TeamId): string | undefined {
  const { goods, seats } = officeOf(turn.state, team);
  if (goods.events.length === 0) return undefined;
  const card = turn.rng('events').pick(goods.events);
  remove(goods.events, card);
  turn.emit({ type: 'hand', team, card, change: 'lost' }, seats);
  return card;
}

/** Words alone need somebody to rule on them. */
function isPlayable({ facilitated }: Board, card: EventCard): boolean {
  return facilitated || !isWordsAlone(card);
}

function hasRoom({ state }: Turn, team: TeamId): boolean {
  return officeOf(state, team).goods.events.length < LIMITS.hand;
}
