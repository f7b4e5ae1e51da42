import { count, groupBy, must } from '../../../../engine/lists.ts';
import { getOrMake } from '../../../../engine/memo.ts';
import { scaledRounds } from '../../deal/scale.ts';
import { applyEffects } from '../../effects/apply.ts';
import type { ActionOf, ConsoleAsk, DeskAsk } from '../../public/actions.ts';
import { type Board, teamOf, teamsOf } from '../../public/board.ts';
import { holds } from '../../public/conditions.ts';
import { measuresOf } from '../../public/goals.ts';
import { get, idsOf } from '../../public/lookup.ts';
import { inForce } from '../../public/numbers.ts';
import type { TeamId } from '../../public/terms.ts';
import type { Goal } from '../../public/vocabulary.ts';
import type { Aim, Objective, Scenario } from '../../scenario/types.ts';
import { officeOf, type Pursuit } from '../../state.ts';
import type { Situation, Turn } from '../../turn.ts';
import { bankedPart, completionOf, isTimeToJudge } from './public/progress.ts';
import type { ObjectiveView } from './public/types.ts';

const byTeam = new WeakMap<Objective[], Map<TeamId, Objective[]>>();

/** With every rival named, as a facilitator and the epilogue have them. */
export function objectiveViews(situation: Situation, team: TeamId): ObjectiveView[] {
  return objectivesOf(situation.scenario, team).map((objective) => viewOf(situation, objective));
}

/** As the team itself knows them. */
export function ownObjectiveViews(situation: Situation, team: TeamId): ObjectiveView[] {
  return objectiveViews(situation, team).map((view) => (view.contest ? { ...view, rival: null } : view));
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

/** What a facilitator has to rule on, if anything. */
export function wordsToJudge(situation: Situation): Pick<ConsoleAsk, 'inWords' | 'owesVerdicts'> {
  const { board, scenario } = situation;
  const inWords = scenario.objectives
    .filter((objective) => aimOf(board, objective).goal.type === 'words')
    .map((objective) => ({ id: objective.id, isRuled: pursuitOf(situation, objective).ruled !== undefined }));
  if (inWords.length === 0) return {};
  return isTimeToJudge(board) && inWords.some(({ isRuled }) => !isRuled)
    ? { inWords, owesVerdicts: true }
    : { inWords };
}

export function judge(turn: Turn, { objective: id, percent, reason }: ActionOf<'judge'>): void {
  const objective = get(turn.scenario.objectives, id);
  const { team } = objective;
  pursuitOf(turn, objective).ruled = percent / 100;
  const { title } = aimOf(turn.board, objective);
  turn.emit({ type: 'objective-ruled', team, objective: id, title, percent, reason }, officeOf(turn.state, team).seats);
}

function isUnscored(board: Board, objective: Objective): boolean {
  return aimOf(board, objective).goal.type === 'words' && !board.facilitated;
}

/** As a round ends, it counts for each objective of rounds whose condition holds, and the others bank part of their score. */
export function countRound(turn: Turn): void {
  const { board, scenario } = turn;
  for (const objective of scenario.objectives) {
    const pursuit = pursuitOf(turn, objective);
    const { goal } = aimOf(board, objective);
    if (goal.type === 'words') continue;
    if (goal.type !== 'rounds') bank(turn, objective);
    else if (holds(turn, goal.condition, { self: objective.team })) pursuit.roundsHeld++;
    else if (namesRuin(board, goal)) pursuit.excused = (pursuit.excused ?? 0) + 1;
  }
  reviewObjectives(turn);
}

function bank(turn: Turn, objective: Objective): void {
  const pursuit = pursuitOf(turn, objective);
  const part = bankedPart(turn);
  if (part === 0) return;
  const banked = Math.round(100 * part * scoreNow(turn, viewOf(turn, objective))) / 100;
  if (banked > (pursuit.banked ?? 0)) pursuit.banked = banked;
}

function namesRuin(board: Board, goal: Goal): boolean {
  return measuresOf(goal).some((what) => 'cities' in what && what.cities?.some((city) => board.cities[city]?.ruined));
}

function pursuitOf({ state }: Situation, { id, team }: Objective): Pursuit {
  return must(officeOf(state, team).pursuits[id], id);
}

function takesBet(situation: Situation, objective: Objective, on: TeamId): boolean {
  const { board } = situation;
  const { goal } = aimOf(board, objective);
  const { bets } = pursuitOf(situation, objective);
  if (goal.type !== 'bets' || bets.includes(on)) return false;
  if (objectivesOf(situation.scenario, on).some((one) => one.public && isUnscored(board, one))) return false;
  const { kind } = teamOf(board, on);
  return count(bets, (team) => teamOf(board, team).kind === kind) < count(goal.on, (wanted) => wanted === kind);
}

function viewOf(situation: Situation, objective: Objective): ObjectiveView {
  const { board } = situation;
  const { id, team, rival } = objective;
  const aim = aimOf(board, objective);
  const { declared, bets, roundsHeld, banked, excused, ruled } = pursuitOf(situation, objective);
  const view: ObjectiveView = {
    id,
    team,
    title: aim.title,
    public: objective.public,
    rival: aim === objective && rival !== undefined && rival in board.teams ? rival : null,
    goal: excused ? allowingFor(excused, aim.goal, board.rounds) : aim.goal,
    declared,
    bets,
    roundsHeld,
    completion: 0,
  };
  if (objective.contest) view.contest = true;
  if (banked) view.banked = banked;
  if (excused) view.excused = excused;
  if (ruled !== undefined) view.ruled = ruled;
  if (isUnscored(board, objective)) view.unscored = true;
  view.completion = Math.max(banked ?? 0, scoreNow(situation, view));
  return view;
}

/** What it scores on the board as it is now, whatever is banked. */
function scoreNow(situation: Situation, view: ObjectiveView): number {
  return completionOf(situation, view, (on) => !view.public && publicObjectiveOf(situation, on).completion === 1);
}

/** As if the game were shorter by the rounds that were lost. */
function allowingFor(excused: number, goal: Goal, rounds: number): Goal {
  if (goal.type !== 'rounds') return goal;
  return { ...goal, target: scaledRounds(goal.target, Math.max(1, rounds - excused), rounds) };
}

export function objectivesOf({ objectives }: Scenario, team: TeamId): Objective[] {
  return getOrMake(byTeam, objectives, () => groupBy(objectives, (objective) => objective.team)).get(team) ?? [];
}

/** An objective that depends on a missing team gives way to its alternate. */
export function aimOf(board: Board, objective: Objective): Aim {
  const { alternate } = objective;
  return alternate?.without.some((team) => !(team in board.teams)) ? alternate : objective;
}
