import type { Decision } from '../../../../engine/game.ts';
import { fixed } from '../../../../engine/json.ts';
import { at, count } from '../../../../engine/lists.ts';
import { getOrMake } from '../../../../engine/memo.ts';
import type { Actor, Seat } from '../../../../engine/types.ts';
import { runningClock } from '../../../../megagame/procedures.ts';
import { decisionId } from '../../../../megagame/public/decision-id.ts';
import { dutyLeft } from '../../delegation.ts';
import type { Procedure } from '../../module.ts';
import { allows } from '../../phases.ts';
import type { ActionOf } from '../../public/actions.ts';
import type { Board } from '../../public/board.ts';
import type { TeamId } from '../../public/terms.ts';
import { officeOf, type State } from '../../state.ts';
import type { Turn } from '../../turn.ts';
import { type Intention, NO_GUIDANCE, revised } from './public/guidance.ts';
import { talkOf } from './state.ts';

export function guide(turn: Turn, team: TeamId, action: ActionOf<'guide'>, actor: Actor): void {
  const { state, board, rules } = turn;
  const { guided } = talkOf(state);
  const { guidance = NO_GUIDANCE, revision = 0 } = guided[team] ?? {};
  guided[team] = { guidance: revised(guidance, action.guidance), revision: revision + 1 };
  const office = officeOf(state, team);
  office.news++;
  // The autopilot fills a sheet in only once, so one that is wholly its own is written again.
  if (state.ministries[team] && allows(board, 'sheet') && office.seats.every((seat) => dutyLeft(state, seat, 'sheet')))
    rules.procedures.sheet?.act(turn, team, { type: 'suggest' }, actor);
}

/** An autopilot states its own intentions, so that they come of the same sight and the same mind as its moves. */
export const stating: Procedure<'intentions'> = {
  open(situation) {
    const { talk, delegations, seating } = situation.state;
    if (!talk && !delegations) return [];
    const { board } = situation;
    const [clock, stage] = [runningClock(situation), stageOf(board)];
    const grounds = new Map<TeamId, string>();
    const decisions: Decision[] = [];
    for (const [seat, { team }] of seating.entries()) {
      const delegation = delegations?.[seat];
      const revision = talk?.guided[team]?.revision ?? 0;
      if (!delegation?.duties.length && revision === 0) continue;
      const teamGrounds = getOrMake(grounds, team, () => groundsOf(situation.state, team));
      const id = decisionId(board, 'intentions', seat, `${board.phase}:${revision}`);
      const cue = `${stage} ${teamGrounds} ${board.ready[seat]} ${delegation?.revision}`;
      const decision: Decision = { id, actors: [seat], optional: true, clock, cue };
      if (delegation?.duties.length) decision.delegated = [seat];
      decisions.push(decision);
    }
    return decisions;
  },
  ask: ({ state }, seat) => ({ type: 'intentions', stated: state.talk?.statements[Number(seat)] ?? null }),
  act({ state }, seat, { intentions, shared }) {
    talkOf(state).statements[Number(seat)] = fixed({ intentions, shared });
  },
};

/** By seat: what a seat's own autopilot means to do, and what its teammates' have shared. */
export function intentionsFor(state: State, viewer: Seat): Record<Seat, Intention[]> | undefined {
  const { talk, seating } = state;
  const stated = officeOf(state, at(seating, viewer).team).seats.flatMap((seat) => {
    const statement = talk?.statements[seat];
    return statement && (statement.shared || seat === viewer) ? [[seat, statement.intentions] as const] : [];
  });
  return stated.length > 0 ? Object.fromEntries(stated) : undefined;
}

export function forgetIntentions({ state: { talk } }: Turn): void {
  if (talk) talk.statements = {};
}

/** Changes with whatever in the open may change an autopilot's mind. */
function stageOf({ council: { motions }, map, auction }: Board): string {
  return `${motions.length} ${count(motions, ({ passed }) => passed)} ${map.pulse} ${auction.waiting.length}`;
}

/** Changes with whatever of its team's own may. A sheet is settled once Planning ends. */
function groundsOf(state: State, team: TeamId): string {
  const { news, pick } = officeOf(state, team);
  const { sheet, attempted } = state.ministries[team] ?? {};
  const draft = allows(state.board, 'sheet') ? JSON.stringify(sheet) : '';
  return `${news} ${pick?.partner} ${pick?.project} ${attempted?.length} ${draft}`;
}
