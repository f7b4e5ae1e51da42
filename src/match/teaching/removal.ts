import { Refusal } from '../../engine/refusal.ts';
import type { CommandOf } from '../../protocol/requests.ts';
import type { Viewer } from '../access.ts';
import { mayRead } from '../chat.ts';
import { playOf, requireHost } from '../guards.ts';
import { settle } from '../play.ts';
import type { StoredChatLine } from '../record.ts';
import type { Transaction } from '../transaction.ts';

/** A line is named by its place among those that the viewer can read, since the length of the whole chat is a secret. */
export function removeLine(
  tx: Transaction,
  viewer: Viewer,
  command: CommandOf<'remove-line'>,
  chat: readonly StoredChatLine[],
): void {
  requireHost(viewer);
  const index = chat.flatMap((line, place) => (mayRead(viewer, line) ? place : []))[command.line];
  if (index === undefined) throw new Refusal('stale', 'The chat has no such line. They are counted from 0.');
  const { removedLines = [] } = tx.record;
  if (!removedLines.includes(index)) tx.edit({ type: 'remove-line' }).removedLines = [...removedLines, index];
}

/** Where these lines of the whole chat are in one viewer's, if they are in it. */
export function placesOfLines(indexes: readonly number[], chat: readonly StoredChatLine[], viewer: Viewer): number[] {
  if (indexes.length === 0) return [];
  const wanted = new Set(indexes.map((index) => chat[index]));
  return chat.filter((line) => mayRead(viewer, line)).flatMap((line, place) => (wanted.has(line) ? place : []));
}

/** It needs no open decision, so it serves in any phase, and once the game is over, when the outcome stands as it is. */
export function removePost(tx: Transaction, viewer: Viewer, command: CommandOf<'remove-post'>): void {
  requireHost(viewer);
  const { posts } = tx.ruleset.game;
  if (!posts?.list(playOf(tx.record).state).some(({ id }) => id === command.post))
    throw new Refusal('stale', 'That is not in print.');
  const play = tx.editState(command, (state) => posts.remove(state, command.post));
  if (!play.outcome) settle(tx, play);
}
