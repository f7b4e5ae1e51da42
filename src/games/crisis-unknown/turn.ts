import type { Context } from '../../engine/game.ts';
import { copy } from '../../engine/json.ts';
import { type Logged, visibleForm } from '../../engine/log.ts';
import type { Memo } from '../../engine/memo.ts';
import type { Rng } from '../../engine/rng.ts';
import type { Seat } from '../../engine/types.ts';
import { scenarioInPlay } from './deal/in-play.ts';
import { amended } from './public/amendments.ts';
import type { Facts } from './public/conditions.ts';
import type { Event, Happening } from './public/events.ts';
import { get } from './public/lookup.ts';
import type { CorporationId, TeamId } from './public/terms.ts';
import type { GameRules } from './rules.ts';
import type { Scenario } from './scenario/types.ts';
import { secretOf } from './secrecy.ts';
import type { State } from './state.ts';

/** All that the rules read: the state, and the scenario as it was dealt to this table and has since been amended. */
export interface Situation extends Facts {
  rules: GameRules;
  state: State;
  scenario: Scenario;
  /** The scenario as it was written. */
  content: Scenario;
  memo?: Memo | undefined;
}

/** A situation that one input is changing. */
export interface Turn extends Situation {
  /** The facilitator who answers for what is now happening. */
  by: string | undefined;
  /** The move is a draft that is played as its phase ends, so nobody could answer what it opened. */
  closing: boolean;
  /** The move is the host's own, in a game with no facilitator. */
  byHost: boolean;
  /** While a secret act is carried out: the seats that know of it. */
  insiders: readonly Seat[] | undefined;
  /** Whether everyone has been told anything. */
  madeNews: boolean;
  rng(stream: string): Rng;
  /** With no seats everyone is told, and with an empty list only the facilitator. */
  emit(happening: Happening, to?: readonly Seat[]): void;
}

export type RulesContext = Context<{ content: Scenario; event: Event }>;

export const FACILITATOR_ONLY: readonly Seat[] = [];

const SIGNED = new Set<Event['type']>([
  'ledger',
  'ruling',
  'corrected',
  'amended',
  'answered',
  'announcement',
  'launch',
]);

export function situationOf(rules: GameRules, state: State, content: Scenario, memo?: Memo): Situation {
  const scenario = amended(scenarioInPlay(content, state.board, state.deal), {
    ...state.amendments.open,
    ...state.amendments.secret,
  });
  return { rules, state, board: state.board, scenario, reference: scenario, content, memo };
}

/** Reads the scenario afresh, after a change to what it is worked out from. */
export function restate(turn: Turn): void {
  turn.scenario = situationOf(turn.rules, turn.state, turn.content).scenario;
  turn.reference = turn.scenario;
  turn.rules.take(turn, 'restate');
}

export function turnOf(rules: GameRules, state: State, context: RulesContext): Turn {
  const { board, scenario, reference } = situationOf(rules, state, context.content);
  const untold: Logged<Event>[] = [];
  const turn: Turn = {
    rules,
    state,
    board,
    scenario,
    reference,
    content: context.content,
    by: undefined,
    closing: false,
    byHost: false,
    insiders: undefined,
    madeNews: false,
    rng: (stream) => context.rng(stream),
    emit(happening, to): void {
      const event = copy(happening) as Event;
      event.round = board.round;
      if (turn.by !== undefined && SIGNED.has(event.type)) event.by = turn.by;
      turn.madeNews ||= to === undefined;
      const names = newNamesIn(event, state, scenario);
      if (names) event.names = names;
      const secret = secretOf(turn, event, to);
      context.emit(event, secret);
      if (!rules.witnesses[event.type]) return;
      // A witness may set off another event, which waits until all have seen this one.
      if (untold.push({ event, secret }) > 1) return;
      for (const logged of untold) showToWitnesses(turn, logged);
      untold.length = 0;
    },
  };
  return turn;
}

function showToWitnesses(turn: Turn, logged: Logged<Event>): void {
  for (const witness of turn.rules.witnesses[logged.event.type] ?? []) {
    for (const [team, { seats }] of Object.entries(turn.state.offices)) {
      const [form, ...others] = logged.secret ? seats.map((seat) => visibleForm(logged, [seat])) : [logged.event];
      if (form && others.every((other) => other === form)) witness(turn, team, form);
    }
  }
}

/** The seats of these teams. An owner that is not a team has none. */
export function membersOfTeams(state: State, ...teams: TeamId[]): Seat[] {
  return teams.flatMap((team) => state.offices[team]?.seats ?? []);
}

function newNamesIn(event: Event, { board }: State, scenario: Scenario): Record<CorporationId, string> | undefined {
  let names: Record<CorporationId, string> | undefined;
  let text: string | undefined;
  for (const id of board.corporations) {
    const name = board.teams[id]?.name;
    if (name === undefined || name === get(scenario.corporations, id).name) continue;
    text ??= JSON.stringify(event);
    if (text.includes(`"${id}"`)) names = { ...names, [id]: name };
  }
  return names;
}
