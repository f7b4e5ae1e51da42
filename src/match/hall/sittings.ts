import { count } from '../../engine/lists.ts';
import { RECAP_SECONDS } from '../../engine/plan.ts';
import { Refusal } from '../../engine/refusal.ts';
import type { Sitting } from '../../protocol/messages.ts';
import type { CommandOf } from '../../protocol/requests.ts';
import type { Caller, Viewer } from '../access.ts';
import { hallOf, playOf, requireHost, requireUnfinished } from '../guards.ts';
import type { MatchState } from '../match.ts';
import { isPlayer } from '../people/people.ts';
import type { MatchRecord } from '../record.ts';
import type { Transaction } from '../transaction.ts';

/** The rounds after which a sitting ends: the plan's, unless the host has changed them. */
function breaksOf({ play, plan }: MatchRecord): number[] {
  return play?.breaks ?? plan?.breaks ?? [];
}

/** Nothing unless it is a hall that is being played live. */
export function sittingOf({ header, record, ruleset }: MatchState): Sitting | undefined {
  const { play } = record;
  const { hall } = ruleset.game;
  if (!play || !hall?.rounds || play.outcome || header.pace === 'daily') return undefined;
  const { done } = hall.rounds(play.state);
  const endsAfter = Math.min(...breaksOf(record).filter((round) => round > done));
  return { number: play.sitting ?? 1, round: done + 1, endsAfter: Number.isFinite(endsAfter) ? endsAfter : null };
}

/** Closes the game once the last round of a sitting has had its results. The next round's clock has yet to lose a second. */
export function adjournIfDue(tx: Transaction, before: MatchRecord): void {
  const { play } = tx.record;
  const { hall } = tx.ruleset.game;
  if (!hall?.rounds || !play || !before.play || play.outcome || play.state === before.play.state) return;
  const { done, of } = hall.rounds(play.state);
  if (done >= of || done <= hall.rounds(before.play.state).done || !breaksOf(tx.record).includes(done)) return;
  play.pause = { at: play.pause?.at ?? tx.now, reason: 'adjourned' };
  tx.say({ from: null, text: `Sitting ${play.sitting ?? 1} is over, after round ${done}.` });
}

/** For a game that is about to be resumed. A player who looks in between two sittings must not start the next by themselves. */
export function openSitting(tx: Transaction, caller: Caller): void {
  if (tx.record.play?.pause?.reason !== 'adjourned') return;
  const players = tx.record.people.filter((person) => isPlayer(tx.record, person) && person.tokenHash !== null);
  if (!caller.host && 2 * count(players, (person) => caller.online.isHere(person)) <= players.length) {
    throw new Refusal('forbidden', 'Without the host, the next sitting opens only once most players are here.');
  }
  const play = tx.editPlay({ type: 'resume' });
  play.sitting = (play.sitting ?? 1) + 1;
  // A rewind must not end this sitting at the break before it.
  const done = tx.ruleset.game.hall?.rounds?.(play.state).done;
  play.breaks = breaksOf(tx.record).filter((round) => round > (done ?? 0));
  for (const deadline of Object.values(play.deadlines)) {
    deadline.endsAt += RECAP_SECONDS * 1000;
    deadline.seconds += RECAP_SECONDS;
  }
}

/** A lesson that runs late can end a round sooner than planned, and one that runs early can go on. */
export function setBreak(tx: Transaction, viewer: Viewer, command: CommandOf<'set-break'>): void {
  requireHost(viewer);
  hallOf(tx.record);
  playOf(tx.record);
  requireUnfinished(tx.record);
  const sitting = sittingOf(tx);
  if (!sitting) throw new Refusal('conflict', 'This game has no sittings.');
  const { round, endsAfter } = sitting;
  const later = breaksOf(tx.record).filter((other) => other > (endsAfter ?? round));
  const moved = command.stop ? round : endsAfter === round ? round + 1 : endsAfter;
  tx.editPlay(command).breaks = [...new Set([...(moved === null ? [] : [moved]), ...later])];
}
