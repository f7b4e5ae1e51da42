import type { Decision } from '../engine/game.ts';
import { best } from '../engine/lists.ts';
import { Refusal } from '../engine/refusal.ts';
import { REHEARSAL_SPEED } from '../protocol/limits.ts';
import type { Deadline, PauseReason } from '../protocol/messages.ts';
import type { CommandOf } from '../protocol/requests.ts';
import { type Caller, nameOf, type Viewer } from './access.ts';
import { deadlineFrom, MINUTE_MS, putOff, startOf } from './days/schedule.ts';
import { playOf, requireHost, requireSteward, requireUnfinished } from './guards.ts';
import { openSitting } from './hall/sittings.ts';
import { secondsWithPassing } from './people/sharing.ts';
import { type Header, type MatchRecord, type Play, statusOf } from './record.ts';
import type { Transaction } from './transaction.ts';

const PROMPT_MS = 5 * MINUTE_MS;

/** How many times faster than life a match's clocks and bots run. */
export function speedOf({ pace }: Header): number {
  return { normal: 1, daily: 1, rehearsal: REHEARSAL_SPEED, instant: Number.POSITIVE_INFINITY }[pace];
}

/** Starts the clocks that have just appeared, and drops those that have gone. */
export function syncClocks(tx: Transaction, play: Play, decisions: readonly Decision[]): void {
  if (tx.header.pace === 'instant') return;
  const { game, content } = tx.ruleset;
  const named = new Set(decisions.map(({ clock }) => clock));
  for (const [clock, deadline] of Object.entries(play.deadlines)) {
    if (named.has(clock)) continue;
    delete play.deadlines[clock];
    const turn = tx.header.pace === 'daily' && turnOn(clock, tx.decisions);
    if (turn) play.interrupted = { turn, at: tx.now, deadline };
  }
  for (const clock of named) {
    if (clock === undefined || play.deadlines[clock]) continue;
    if (tx.header.pace === 'daily') {
      play.deadlines[clock] = resumed(tx, play, turnOn(clock, decisions)) ?? deadlineFrom(tx.record, timeOf(tx, play));
      continue;
    }
    const seconds = game.clockSeconds(play.state, clock, content) / speedOf(tx.header);
    if (seconds <= 0) continue;
    const allowed = secondsWithPassing(seconds, tx.record, decisions, clock);
    play.deadlines[clock] = { endsAt: timeOf(tx, play) + allowed * 1000, seconds: allowed };
  }
}

function turnOn(clock: string, decisions: readonly Decision[]): string | undefined {
  return decisions.find((decision) => decision.clock === clock)?.turn;
}

/** Over days a turn keeps its deadline through a prompt answer. Its player is not expected to wait about for a slow one. */
function resumed({ now }: Transaction, { interrupted }: Play, turn: string | undefined): Deadline | undefined {
  if (!interrupted || interrupted.turn !== turn) return undefined;
  const isPrompt = now - interrupted.at < PROMPT_MS && interrupted.deadline.endsAt > now;
  return isPrompt ? { ...interrupted.deadline } : undefined;
}

/** The deadlines as viewers get them. */
export function clocksOf({ play }: MatchRecord): Record<string, Deadline> {
  if (!play?.pause) return play?.deadlines ?? {};
  const pausedAt = play.pause.at;
  return Object.fromEntries(Object.entries(play.deadlines).map(([name, clock]) => [name, { ...clock, pausedAt }]));
}

/**
 * Stops the clocks and the bots, if there are any to stop. People may still make their moves. A pause may be dated in
 * the past, but not before the clocks last started, since that time has been given back already.
 */
export function stopClocks(tx: Transaction, reason: PauseReason, at = tx.now): void {
  if (tx.header.pace === 'instant' || statusOf(tx.record) !== 'playing' || tx.record.play?.pause) return;
  const play = playOf(tx.edit({ type: 'pause', reason }));
  const { mendedAt } = play;
  play.pause = { at: mendedAt !== null && mendedAt > at && mendedAt <= tx.now ? mendedAt : at, reason };
}

export function startClocks(tx: Transaction): void {
  const { pause: paused } = playOf(tx.record);
  if (!paused) return;
  const play = playOf(tx.edit({ type: 'resume' }));
  // The machine's clock may have been put back meanwhile, so this can be less than nothing.
  const stoppedMs = tx.now - paused.at;
  for (const deadline of Object.values(play.deadlines)) {
    if (tx.header.pace === 'daily') Object.assign(deadline, deadlineFrom(tx.record, tx.now));
    else deadline.endsAt = Math.min(deadline.endsAt + stoppedMs, tx.now + deadline.seconds * 1000);
  }
  Object.assign(play, { pause: null, mendedAt: tx.now });
}

/** Leaves the running clocks with the time that they had at a moment since which nobody could play. */
export function giveTimeBack(tx: Transaction, stoppedAt: number, thenWait = false): void {
  const { play } = tx.record;
  if (!play || play.pause || Object.keys(play.deadlines).length === 0) return;
  stopClocks(tx, 'restart', stoppedAt);
  if (!thenWait) startClocks(tx);
}

/** For a match that nobody has been running. Under a facilitator its clocks wait to be resumed. */
export function recoverClocks(tx: Transaction, stoppedAt: number): void {
  if (tx.header.pace !== 'daily') giveTimeBack(tx, stoppedAt, tx.header.facilitator === 'human');
}

/** A pause that closes the game also refuses players' moves, and so it serves a table with no clocks too. */
export function pause(tx: Transaction, viewer: Viewer, command: CommandOf<'pause'>): void {
  requireHost(viewer);
  if (command.close) requireUnfinished(tx.record);
  else requireClocks(tx);
  if (tx.record.play?.pause?.reason === 'adjourned') return;
  const play = playOf(tx.edit(command));
  play.pause = { at: play.pause?.at ?? tx.now, reason: command.close ? 'closed' : 'asked' };
}

export function resume(tx: Transaction, caller: Caller): void {
  requireSteward(caller);
  if (!tx.record.play?.pause) requireClocks(tx);
  openSitting(tx, caller);
  startClocks(tx);
}

export function extend(tx: Transaction, viewer: Viewer, command: CommandOf<'extend'>): void {
  requireHost(viewer);
  requireClocks(tx);
  const play = playOf(tx.edit(command));
  const named = Object.entries(play.deadlines).filter(([name]) => name === (command.clock ?? name));
  const deadline = best(named, ([, { seconds }]) => seconds)?.[1];
  if (!deadline) throw new Refusal('stale', 'That clock is not running.');
  if (deadline.endsAt + command.seconds * 1000 <= timeOf(tx, play)) {
    throw new Refusal('conflict', 'There is not that much time left to take away.');
  }
  deadline.endsAt += command.seconds * 1000;
  deadline.seconds += command.seconds;
}

export function setSchedule(tx: Transaction, viewer: Viewer, command: CommandOf<'set-schedule'>): void {
  requireHost(viewer);
  requireUnfinished(tx.record);
  if (tx.header.pace !== 'daily') throw new Refusal('conflict', 'This table is not played over days.');
  const record = tx.edit(command);
  record.schedule = command.schedule;
  for (const deadline of Object.values(record.play?.deadlines ?? {})) {
    putOff(deadline, Math.max(deadline.endsAt, deadlineFrom(record, startOf(deadline)).endsAt));
  }
  if (record.play) tx.say({ from: null, text: `${nameOf(viewer)} has changed the deadlines.` });
}

export function runningClocks({ play }: MatchRecord): [string, Deadline][] {
  return play && !play.pause ? Object.entries(play.deadlines) : [];
}

/** The clock that ran out first, if any has. */
export function overdue(record: MatchRecord, now: number): string | undefined {
  const [first] = runningClocks(record).sort(([, a], [, b]) => a.endsAt - b.endsAt);
  return first && first[1].endsAt <= now ? first[0] : undefined;
}

function timeOf({ now }: Transaction, play: Play): number {
  return play.pause?.at ?? now;
}

function requireClocks({ header, record }: Transaction): void {
  playOf(record);
  requireUnfinished(record);
  if (header.pace === 'instant') throw new Refusal('conflict', 'This table has no clocks.');
}
