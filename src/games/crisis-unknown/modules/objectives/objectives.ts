import { count, groupBy, must } from '../../../../engine/lists.ts';
import { getOrMake } from '../../../../engine/memo.ts';
import { applyEffects } from '../../effects/apply.ts';
import type { DeskAsk } from '../../public/actions.ts';
import { type Board, teamOf, teamsOf } from '../../public/board.ts';
import { holds } from '../../public/conditions.ts';
import { get, idsOf } from '../../public/lookup.ts';
import { inForce } from '../../public/numbers.ts';
import type { TeamId } from '../../public/terms.ts';
import type { Aim, Objective, Scenario } from '../../scenario/types.ts';
import { officeOf, type Pursuit } from '../../state.ts';
import type { Situation, Turn } from '../../turn.ts';
import { completionOf } from './public/progress.ts';
import type { ObjectiveView } from './public/types.ts';

const byTeam = new WeakMap<Objective[], Map<TeamId, Objective[]>>();

export function objectiveViews(situation: Situation, team: TeamId): ObjectiveView[] {
  return objectivesOf(situation.scenario, team).map((objective) => viewOf(situation, objective));
}

export function reviewObjectives(turn: Turn): void {
  turn.state.publicObjectives = teamsOf(turn.board).map((team) => publicObjectiveOf(turn, team));
}

function publicObjectiveOf(situation: Situation, team: TeamId): ObjectiveView {
  return viewOf(situation, must(objectivesOf(situation.scenario, team).find((objective) => objective.public)));
}

export function openChoices(situation: Situation, team: TeamId): DeskAsk['choices'] {
  const choices: DeskAsk['choices'] = [];
  for (const objective of situation.board.sealed ? [] : objectivesOf(situation.scenario, team)) {
    const { goal } = aimOf(situation.board, objective);
    if (goal.type !== 'choice' || pursuitOf(situation, objective).declared !== null) continue;
    choices.push({ objective: objective.id, options: idsOf(goal.options) });
  }
  return choices;
}

/** A choice is public, and final. */
export function declare(turn: Turn, team: TeamId, id: string, option: string): void {
  const objective = get(turn.scenario.objectives, id);
  const { goal } = aimOf(turn.board, objective);
  const { title, effects } = get(goal.type === 'choice' ? goal.options : [], option);
  pursuitOf(turn, objective).declared = option;
  turn.emit({ type: 'declared', team, objective: id, option, title });
  applyEffects(turn, effects, { self: team }, { id: 'choice', text: title });
}

export function openBets(situation: Situation, team: TeamId): TeamId[] {
  const { board } = situation;
  if (board.sealed || board.round > inForce(board, 'lastBettingRound', team)) return [];
  const books = objectivesOf(situation.scenario, team).filter((one) => aimOf(board, one).goal.type === 'bets');
  return teamsOf(board).filter((on) => on !== team && books.some((book) => takesBet(situation, book, on)));
}

export function bet(turn: Turn, team: TeamId, on: TeamId): void {
  const book = must(objectivesOf(turn.scenario, team).find((objective) => takesBet(turn, objective, on)));
  pursuitOf(turn, book).bets.push(on);
  turn.emit({ type: 'bet', team, on }, officeOf(turn.state, team).seats);
}

/** As a round ends, it counts for each objective whose condition holds. */
export function countRound(turn: Turn): void {
  for (const team of teamsOf(turn.board)) {
    for (const objective of objectivesOf(turn.scenario, team)) {
      const { goal } = aimOf(turn.board, objective);
      if (goal.type === 'rounds' && holds(turn, goal.condition, { self: team }))
        pursuitOf(turn, objective).roundsHeld++;
    }
  }
}

function pursuitOf({ state }: Situation, { id, team }: Objective): Pursuit {
  return must(officeOf(state, team).pursuits[id], id);
}

function takesBet(situation: Situation, objective: Objective, on: TeamId): boolean {
  const { board } = situation;
  const { goal } = aimOf(board, objective);
  const { bets } = pursuitOf(situation, objective);
  if (goal.type !== 'bets' || bets.includes(on)) return false;
  const { kind } = teamOf(board, on);
  return count(bets, (team) => teamOf(board, team).kind === kind) < count(goal.on, (wanted) => wanted === kind);
}

function viewOf(situation: Situation, objective: Objective): ObjectiveView {
  const { board } = situation;
  const { id, team, rival } = objective;
  const aim = aimOf(board, objective);
  const { declared, bets, roundsHeld } = pursuitOf(situation, objective);
  const view: ObjectiveView = {
    id,
    team,
    title: aim.title,
    public: objective.public,
    rival: aim === objective && rival !== undefined && rival in board.teams ? rival : null,
    goal: aim.goal,
    declared,
    bets,
    roundsHeld,
    completion: 0,
  };
  const wins = (on: TeamId): boolean => !objective.public && publicObjectiveOf(situation, on).completion === 1;
  view.completion = completionOf(situation, view, wins);
  return view;
}

export function objectivesOf({ objectives }: Scenario, team: TeamId): Objective[] {
  return getOrMake(byTeam, objectives, () => groupBy(objectives, (objective) => objective.team)).get(team) ?? [];
}

/** An objective that depends on a missing team gives way to its alternate. */
export function aimOf(board: Board, objective: Objective): Aim {
  const { alternate } = objective;
  return alternate?.without.some((team) => !(team in board.teams)) ? alternate : objective;
}
