import type { Decision, Input } from '../../engine/game.ts';
import { copy } from '../../engine/json.ts';
import { at } from '../../engine/lists.ts';
import type { Actor, Seat } from '../../engine/types.ts';
import { allPhase, answerDecision, runningClock } from '../../megagame/procedures.ts';
import { decisionId, parseDecisionId } from '../../megagame/public/decision-id.ts';
import type { Procedure } from './module.ts';
import { allows } from './phases.ts';
import type { Action, Ask } from './public/actions.ts';
import { describeMove } from './public/describe-moves.ts';
import { type Duty, dutiesOf, dutyFor, hasSeveral } from './public/duties.ts';
import type { Happening } from './public/events.ts';
import { namesOf } from './public/names.ts';
import type { State } from './state.ts';
import type { Turn } from './turn.ts';

/** What one seat has left to the autopilot. It lasts from round to round, and nobody else is told of it. */
export interface Delegation {
  duties: Duty[];
  /** Its player is ready, and the autopilot may have more to do. */
  finishing: boolean;
  /** Goes up whenever the autopilot should look at everything again. */
  revision: number;
}

export const delegating: Procedure<'delegate'> = {
  open: (situation) =>
    situation.state.seating.flatMap(({ roles }, seat) =>
      hasSeveral(roles) ? allPhase(situation, 'delegate', String(seat), [seat]) : [],
    ),
  ask: ({ state }, seat) => ({ type: 'delegate', duties: dutiesOf(at(state.seating, Number(seat)).roles) }),
  act(turn, subject, { type, duty }) {
    const { state, board } = turn;
    const seat = Number(subject);
    const { duties = [], revision = 0 } = state.delegations?.[seat] ?? {};
    const others = duties.filter((other) => other !== duty);
    const delegation = {
      duties: type === 'delegate' ? [...others, duty] : others,
      finishing: false,
      revision: revision + 1,
    };
    state.delegations = { ...state.delegations, [seat]: delegation };
    if (board.ready[seat]) awaitAutopilot(turn, seat);
  },
};

export const finishing: Procedure<'finish'> = {
  open: (situation) =>
    Object.entries(situation.state.delegations ?? {})
      .filter(([, delegation]) => delegation.finishing)
      .map(([seat, { revision }]) => ({
        id: decisionId(situation.board, 'finish', seat, revision),
        actors: [Number(seat)],
        delegated: [Number(seat)],
        signOff: true,
        clock: runningClock(situation),
      })),
  ask: () => ({ type: 'finish' }),
  act({ state }, seat) {
    const delegation = state.delegations?.[Number(seat)];
    if (delegation) delegation.finishing = false;
  },
};

/** A player's Ready does not end the phase until their autopilot has done all that it was left. */
export function awaitAutopilot({ state, board }: Turn, seat: Seat): void {
  const delegation = state.delegations?.[seat];
  if (!delegation?.duties.length || !allows(board, 'finish')) return;
  delegation.finishing = true;
  delegation.revision++;
}

export function isAutopilotBusy({ delegations = {} }: State): boolean {
  return Object.values(delegations).some((delegation) => delegation.finishing);
}

export function stopAutopilots({ state: { delegations = {} } }: Turn): void {
  for (const delegation of Object.values(delegations)) delegation.finishing = false;
}

/** The duty that a kind of decision is part of, if this actor has left that to the autopilot. */
export function dutyLeft({ delegations, seating }: State, actor: Actor, type: string): Duty | undefined {
  if (actor === 'facilitator' || !delegations?.[actor]) return undefined;
  const duty = dutyFor(at(seating, actor).roles, type);
  return duty && delegations[actor].duties.includes(duty) ? duty : undefined;
}

export function markDelegated(state: State, type: string, decisions: Decision[]): Decision[] {
  const { delegations } = state;
  if (!delegations) return decisions;
  return decisions.map((decision) => {
    const delegated = decision.actors.filter((actor): actor is Seat => dutyLeft(state, actor, type) !== undefined);
    if (delegated.length === 0) return decision;
    return {
      ...decision,
      delegated,
      cue: [decision.cue, ...delegated.map((seat) => delegations[seat]?.revision)].join(),
    };
  });
}

/** Carries out a move and, if it was the autopilot's, tells the player for whom it was made. */
export function answerAndReport(turn: Turn, input: Input<Action> & { type: 'act' }): void {
  const { actor, action } = input;
  const type = parseDecisionId(input.decision).type as Ask['type'];
  // A card game is told by its result, and not card by card.
  if (actor === 'facilitator' || type === 'table' || !dutyLeft(turn.state, actor, type)) {
    answerDecision(turn, input);
  } else if (describeMove(action, namesOf(turn.reference))) {
    report(turn, actor, type, [], action);
    answerDecision(turn, input);
  } else {
    const deeds = watch(turn, actor, () => answerDecision(turn, input));
    if (deeds.length > 0) report(turn, actor, type, deeds);
  }
}

/** Tells a seat of what its autopilot did, if this kind of decision is the autopilot's. */
export function report(turn: Turn, seat: Seat, type: Ask['type'], deeds: Happening[], move?: Action): void {
  const duty = dutyLeft(turn.state, seat, type);
  if (duty)
    turn.emit({ type: 'autopilot', team: at(turn.state.seating, seat).team, duty, deeds, ...(move && { move }) }, [
      seat,
    ]);
}

/** What a seat is told while something is done, but for the ledger. */
function watch(turn: Turn, seat: Seat, act: () => void): Happening[] {
  const { emit } = turn;
  const seen: Happening[] = [];
  turn.emit = (happening, to): void => {
    if (happening.type !== 'ledger' && (to?.includes(seat) ?? true)) seen.push(copy(happening));
    emit(happening, to);
  };
  act();
  turn.emit = emit;
  return seen;
}
