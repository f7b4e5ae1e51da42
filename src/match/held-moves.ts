import type { Input } from '../engine/game.ts';
import { parseSent } from '../engine/parse.ts';
import { Refusal } from '../engine/refusal.ts';
import type { Seat } from '../engine/types.ts';
import { gameId, publicId } from '../protocol/decision-ids.ts';
import { LIMITS } from '../protocol/limits.ts';
import type { HeldMove } from '../protocol/messages.ts';
import type { CommandOf } from '../protocol/requests.ts';
import { requireActor, type Viewer } from './access.ts';
import { noteActive } from './days/attendance.ts';
import { playOf } from './guards.ts';
import type { MatchRecord, Play } from './record.ts';
import type { Transaction } from './transaction.ts';

/** Keeps a seat's draft. Nothing is checked against the game until it is played, so a refusal tells nothing. */
export function hold(
  tx: Transaction,
  viewer: Viewer,
  { seat, decision, action = null, form = null }: CommandOf<'draft'>,
): void {
  requireActor(viewer, seat, tx.record);
  if (JSON.stringify([action, form]).length > LIMITS.draftBytes) {
    throw new Refusal('too-large', 'That draft is too large to keep.');
  }
  // One that was made before a rewind, and has only now arrived, is for another game.
  const before = playOf(tx.record);
  if (before.outcome || publicId(before, gameId(decision)) !== decision) return;
  const move = { seat, decision, action: action && parseSent(tx.ruleset.game.schemas.action, action, 'action'), form };
  const play = tx.editPlay({ type: 'draft', seat });
  noteActive(tx, seat, { type: 'draft', seat });
  const own = play.held.filter((held) => held.seat === seat && held.decision !== decision);
  if (action !== null || form !== null) own.push(move);
  play.held = [...play.held.filter((held) => held.seat !== seat), ...own.slice(-LIMITS.draftsPerSeat)];
}

export function heldFor({ play }: MatchRecord, seat: Seat): HeldMove[] {
  return (play?.held ?? []).flatMap(({ seat: owner, ...move }) => (owner === seat ? move : []));
}

/** The move that a draft makes now, if its decision is open to its seat and it is legal. */
export function inputOf(tx: Transaction, held: Play['held'][number], closing: boolean): Input<unknown> | undefined {
  const { game, content, reference } = tx.ruleset;
  const { state } = tx;
  const { seat: actor, action } = held;
  const decision = gameId(held.decision);
  const open = tx.decisionsNow.some(({ id, actors }) => id === decision && actors.includes(actor));
  if (!open || action === null || tx.record.chairs[actor]?.bot !== null) return undefined;
  const legal = game.check(game.ask(state, decision, actor, content), action, reference) === undefined;
  return legal ? { type: 'act', decision, actor, action, ...(closing && { closing }) } : undefined;
}

/** The drafts whose decisions were open before a change, and are not after it. */
export function closedBy(tx: Transaction): (HeldMove & { seat: Seat })[] {
  const { held } = playOf(tx.record);
  const wereOpen = held.filter((move) => tx.decisions.some(({ id }) => id === gameId(move.decision)));
  const open = wereOpen.length > 0 ? tx.decisionsNow : [];
  return wereOpen.filter((move) => !open.some(({ id }) => id === gameId(move.decision)));
}

/** A draft goes when its decision closes, and when its seat changes hands. */
export function dropSpentDrafts(tx: Transaction, before: MatchRecord): void {
  const { play, chairs } = tx.record;
  if (!play?.held.length) return;
  const closed = closedBy(tx);
  play.held = play.held.filter(
    (move) => !closed.includes(move) && chairs[move.seat]?.person === before.chairs[move.seat]?.person,
  );
}
