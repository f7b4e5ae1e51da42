import type { Context, Decision } from '../../engine/game.ts';
import { copy } from '../../engine/json.ts';
import { must, sum } from '../../engine/lists.ts';
import type { Seat } from '../../engine/types.ts';
import { seatsIn } from '../../megagame/casting.ts';
import { previewHeld, publishing } from '../../megagame/held.ts';
import { allPhase, type HallProcedure } from '../../megagame/procedures.ts';
import { decisionId, parseDecisionId } from '../../megagame/public/decision-id.ts';
import { readying } from '../../megagame/readiness.ts';
import { closeRequest, fileRequest, mayRequest, requestOf, waitingRequests } from '../../megagame/requests.ts';
import { endPhase } from '../../megagame/round.ts';
import type { HallSituation, HallState, HallTurn } from '../../megagame/turn.ts';
import { type Action, type Ask, type Board, type Event, PHASES, type Role, type Step } from './public/types.ts';

const HARVEST = 4;
const RELIEF = 2;

export interface State extends HallState<Role> {
  board: Board;
  gifts: Record<string, number>;
}

interface Situation extends HallSituation {
  state: State;
  board: Board;
}

type Turn = Situation & Pick<HallTurn, 'by' | 'rng'> & { emit(event: Event, to?: readonly Seat[]): void };

const STEPS: Record<Step, (turn: Turn) => void> = {
  harvest({ state, board }) {
    for (const town of Object.keys(board.coins)) {
      earn(board, town, HARVEST);
      state.gifts[town] = 0;
    }
  },
  /** The river rises by a die for each town. If it tops the levee, every town loses half of what it kept. */
  flood({ state: { gifts }, board, rng, emit }) {
    const [river, levee] = [sum(Object.keys(gifts).map(() => rng('river').die(4))), sum(Object.values(gifts))];
    for (const [town, gift] of Object.entries(gifts)) {
      const kept = must(board.coins[town]) - gift;
      board.coins[town] = levee < river ? Math.ceil(kept / 2) : kept;
    }
    emit({ type: 'flood', river, levee });
  },
  dismiss(turn) {
    for (const request of turn.state.requests)
      closeRequest(turn, { type: 'answered', request, granted: false, reason: null });
  },
};

const procedures: Record<Ask['type'], HallProcedure<Situation, Turn, Ask, Action>> = {
  ready: { ...readying, ask: () => ({ type: 'ready' }) },
  gift: {
    open: (situation) => askEvery(situation, 'mayor', 'gift'),
    ask: ({ board }, town) => ({ type: 'gift', coins: must(board.coins[town]) }),
    act({ state }, town, action) {
      if (action.type === 'give') state.gifts[town] = action.coins;
    },
  },
  plea: {
    open: (situation) =>
      askEvery(situation, 'envoy', 'plea').filter(({ id }) =>
        mayRequest(situation, parseDecisionId(id).subject, 'plea'),
      ),
    ask: () => ({ type: 'plea' }),
    act(turn, team, action, actor) {
      if (action.type === 'plead') fileRequest(turn, actor, { kind: 'plea', team, text: action.text });
    },
  },
  request: {
    open: waitingRequests,
    ask: (situation, id) => ({ type: 'request', request: requestOf(situation, id) }),
    act(turn, id, action) {
      const request = requestOf(turn, id);
      const granted = action.type === 'grant';
      if (action.type === 'claim') request.owner = action.owner;
      if (granted) earn(turn.board, request.team, RELIEF);
      if ('reason' in action) closeRequest(turn, { type: 'answered', request, granted, reason: action.reason });
    },
  },
  console: {
    open: ({ board }) =>
      board.facilitated ? [{ id: decisionId(board, 'console'), actors: ['facilitator'], optional: true }] : [],
    ask: ({ board }) => ({ type: 'console', phase: board.phase }),
    act(turn, _subject, action) {
      if (action.type !== 'announce') endPhase(turn);
      else
        turn.emit({ type: 'announcement', to: action.to, text: action.text }, seatsIn(turn.state.seating, action.to));
    },
  },
  publish: {
    ...publishing,
    ask: ({ state }) => ({ type: 'publish', preview: previewHeld<Event>((context) => turnOf(copy(state), context)) }),
  },
};

export function situationOf(state: State): Situation {
  const take = (turn: Turn, step: Step): void => STEPS[step](turn);
  return { state, board: state.board, rules: { phases: PHASES, procedures, take } };
}

export function turnOf(state: State, context: Pick<Context<{ content: never; event: Event }>, 'rng' | 'emit'>): Turn {
  return {
    ...situationOf(state),
    by: undefined,
    rng: (stream) => context.rng(stream),
    emit: (event, to) => context.emit(copy(event), to && { to: [...to] }),
  };
}

export function askOf(state: State, id: string): Ask {
  const { type, subject } = parseDecisionId(id);
  return procedures[type as Ask['type']].ask(situationOf(state), subject);
}

function askEvery(situation: Situation, role: Role, type: Ask['type']): Decision[] {
  return situation.state.seating.flatMap(({ team, roles }, seat) =>
    roles.includes(role) ? allPhase(situation, type, team, [seat]) : [],
  );
}

function earn({ coins }: Board, town: string, amount: number): void {
  coins[town] = must(coins[town]) + amount;
}
