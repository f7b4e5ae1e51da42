import type { Decision } from '../engine/game.ts';
import { best } from '../engine/lists.ts';
import { Refusal } from '../engine/refusal.ts';
import { REHEARSAL_SPEED } from '../protocol/limits.ts';
import type { Deadline, PauseReason } from '../protocol/messages.ts';
import type { CommandOf } from '../protocol/requests.ts';
import type { Caller, Viewer } from './access.ts';
import type { Draft } from './draft.ts';
import { playOf, requireHost, requireSteward, requireUnfinished } from './guards.ts';
import { type Header, type MatchRecord, type Play, statusOf } from './record.ts';

/** How many times faster than life a match's clocks and bots run. */
export function speedOf({ pace }: Header): number {
  return { normal: 1, rehearsal: REHEARSAL_SPEED, instant: Number.POSITIVE_INFINITY }[pace];
}

/** Starts the clocks that have just appeared, and drops those that have gone. */
export function syncClocks(draft: Draft, play: Play, decisions: readonly Decision[]): void {
  if (draft.header.pace === 'instant') return;
  const { game, content } = draft.edition;
  const named = new Set(decisions.map(({ clock }) => clock));
  for (const clock of Object.keys(play.deadlines)) if (!named.has(clock)) delete play.deadlines[clock];
  for (const clock of named) {
    if (clock === undefined || play.deadlines[clock]) continue;
    const seconds = game.clockSeconds(play.state, clock, content) / speedOf(draft.header);
    if (seconds > 0) play.deadlines[clock] = { endsAt: timeOf(draft, play) + seconds * 1000, seconds };
  }
}

/** The deadlines as viewers get them. */
export function clocksOf({ play }: MatchRecord): Record<string, Deadline> {
  if (!play?.pause) return play?.deadlines ?? {};
  const pausedAt = play.pause.at;
  return Object.fromEntries(Object.entries(play.deadlines).map(([name, clock]) => [name, { ...clock, pausedAt }]));
}

/** Stops the clocks and the bots, if there are any to stop. People may still make their moves. */
export function stopClocks(draft: Draft, reason: PauseReason, at = draft.now): void {
  if (draft.header.pace === 'instant' || statusOf(draft.record) !== 'playing' || draft.record.play?.pause) return;
  playOf(draft.edit({ type: 'pause', reason })).pause = { at, reason };
}

export function startClocks(draft: Draft): void {
  const { pause: paused } = playOf(draft.record);
  if (!paused) return;
  const play = playOf(draft.edit({ type: 'resume' }));
  // The machine's clock may have been put back meanwhile, so this can be less than nothing.
  const stoppedMs = draft.now - paused.at;
  for (const deadline of Object.values(play.deadlines)) {
    deadline.endsAt = Math.min(deadline.endsAt + stoppedMs, draft.now + deadline.seconds * 1000);
  }
  Object.assign(play, { pause: null, mendedAt: draft.now });
}

/** Leaves the running clocks with the time that they had at a moment since which nobody could play. */
export function giveTimeBack(draft: Draft, stoppedAt: number, thenWait = false): void {
  const { play } = draft.record;
  if (!play || play.pause || Object.keys(play.deadlines).length === 0) return;
  const { mendedAt } = play;
  stopClocks(
    draft,
    'restart',
    mendedAt !== null && mendedAt > stoppedAt && mendedAt <= draft.now ? mendedAt : stoppedAt,
  );
  if (!thenWait) startClocks(draft);
}

/** For a match that nobody has been running. Under a facilitator its clocks wait to be resumed. */
export function recoverClocks(draft: Draft, stoppedAt: number): void {
  giveTimeBack(draft, stoppedAt, draft.header.facilitator === 'human');
}

/** A pause that closes the game also refuses players' moves, and so it serves a table with no clocks too. */
export function pause(draft: Draft, viewer: Viewer, command: CommandOf<'pause'>): void {
  requireHost(viewer);
  if (command.close) requireUnfinished(draft.record);
  else requireClocks(draft);
  const play = playOf(draft.edit(command));
  play.pause = { at: play.pause?.at ?? draft.now, reason: command.close ? 'closed' : 'asked' };
}

export function resume(draft: Draft, caller: Caller): void {
  requireSteward(caller);
  if (!draft.record.play?.pause) requireClocks(draft);
  startClocks(draft);
}

export function extend(draft: Draft, viewer: Viewer, command: CommandOf<'extend'>): void {
  requireHost(viewer);
  requireClocks(draft);
  const play = playOf(draft.edit(command));
  const named = Object.entries(play.deadlines).filter(([name]) => name === (command.clock ?? name));
  const deadline = best(named, ([, { seconds }]) => seconds)?.[1];
  if (!deadline) throw new Refusal('stale', 'That clock is not running.');
  if (deadline.endsAt + command.seconds * 1000 <= timeOf(draft, play)) {
    throw new Refusal('conflict', 'There is not that much time left to take away.');
  }
  deadline.endsAt += command.seconds * 1000;
  deadline.seconds += command.seconds;
}

function timeOf({ now }: Draft, play: Play): number {
  return play.pause?.at ?? now;
}

function requireClocks({ header, record }: Draft): void {
  playOf(record);
  requireUnfinished(record);
  if (header.pace === 'instant') throw new Refusal('conflict', 'This table has no clocks.');
}
