import type { Decision, Input } from '../../engine/game.ts';
import { must } from '../../engine/lists.ts';
import { allPhase, openDecisions } from '../../megagame/procedures.ts';
import { parseDecisionId } from '../../megagame/public/decision-id.ts';
import { phaseClock } from '../../megagame/public/phases.ts';
import { isEveryoneReady } from '../../megagame/readiness.ts';
import { endPhase } from '../../megagame/round.ts';
import { cached } from './cache.ts';
import { answerAndReport, isAutopilotBusy, markDelegated } from './delegation.ts';
import type { Action, Ask } from './public/actions.ts';
import { seatFor } from './public/board.ts';
import { phaseSeconds } from './public/clocks.ts';
import type { Clocks } from './public/reference.ts';
import type { TeamId } from './public/terms.ts';
import { cutShort, EXTRA_TIME, reviewStage } from './stages.ts';
import type { Situation, Turn } from './turn.ts';
/** For each team, an optional decision that stays open all phase, for the seat whose role makes it. */
export function askOfficers(
  situation: Situation,
  type: Ask['type'],
  teams: readonly TeamId[],
  cue: (team: TeamId) => Decision['cue'],
): Decision[] {
  return teams.map((team) => allPhase(situation, type, team, [seatFor(situation.board, team, type)], cue(team)));
}

export function decisionsOf(situation: Situation): Decision[] {
  return openDecisions(situation, (type, open) =>
    cached(situation, `open ${type}`, () => markDelegated(situation.state, type, open())),
  );
}

export function askOf(situation: Situation, id: string): Ask {
  const { type, subject } = parseDecisionId(id);
  return must(situation.rules.procedures[type], type).ask(situation, subject);
}

export function apply(turn: Turn, input: Input<Action>): void {
  const { board, rules } = turn;
  if (input.type === 'expire') expire(turn, input.clock);
  else {
    turn.closing = input.closing === true;
    turn.byHost = input.host === true;
    answerAndReport(turn, input);
  }
  reviewStage(turn);
  const isBusy = (): boolean => !board.daily && rules.modules.some((module) => module.isBusy?.(board));
  if (isEveryoneReady(turn) && !isAutopilotBusy(turn.state) && !isBusy()) endPhase(turn);
  if (turn.madeNews || input.type === 'expire' || !rules.quiet.has(input.action.type)) rules.take(turn, 'review');
}

export function clockSeconds({ board, scenario }: Situation, clock: string): number {
  if (clock === phaseClock(board) && board.extraTime) return Math.ceil(EXTRA_TIME * scenario.clocks.play);
  if (clock === phaseClock(board)) return phaseSeconds(scenario.clocks, board.phase, board.round, board.rounds);
  return scenario.clocks[clock.slice(0, clock.indexOf(':')) as keyof Clocks];
}

function expire(turn: Turn, clock: string): void {
  const [kind = '', , subject = ''] = clock.split(':');
  if (clock === phaseClock(turn.board)) cutShort(turn, 'clock');
  else must(turn.rules.clocks[kind], kind)(turn, subject);
}
