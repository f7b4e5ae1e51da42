import { withCitiesFor } from '../public/cities.ts';
import { get } from '../public/lookup.ts';
import { RULEBOOK } from '../public/variants.ts';
import type { Aim, Objective, Scenario } from '../scenario/types.ts';
import type { Dealt } from './deal.ts';
import { type Fitting, fitGoal } from './fit.ts';
import type { Setting } from './lists.ts';

interface Known {
  content: Scenario;
  rounds: number;
  key: string;
  scenario: Scenario;
}

/** By deal and, for a state that was restored and so is copied whole with each move, by content. */
const known = new WeakMap<object, Known>();

/** The scenario as one table plays it: its cities, and each team's objectives with their targets. */
export function scenarioInPlay(content: Scenario, board: Setting['board'], deal: readonly Dealt[]): Scenario {
  const { nations, corporations, rounds } = board;
  const same = known.get(deal);
  if (same?.content === content && same.rounds === rounds) return same.scenario;
  const key = JSON.stringify([nations, corporations, rounds, deal]);
  const latest = known.get(content);
  const found = latest?.key === key ? latest : { content, rounds, key, scenario: build(content, board, deal) };
  known.set(deal, found).set(content, found);
  return found.scenario;
}

export function dealtId({ team, template }: Pick<Dealt, 'team' | 'template'>): string {
  return `${team}-${template}`;
}

function build(content: Scenario, board: Setting['board'], deal: readonly Dealt[]): Scenario {
  const reference = withCitiesFor(content, board.nations);
  // No scenario is written for a game that is shorter than the rulebook's.
  const scales = content.scales || board.rounds < RULEBOOK.fewestRounds ? 'all' : 'nothing';
  const fitting: Fitting = { board, reference, scales };
  const fit = <Whole extends Aim>(aim: Whole): Whole => ({ ...aim, goal: fitGoal(aim.goal, fitting) });
  const own = content.objectives
    .filter(({ team }) => board.nations.includes(team) || board.corporations.includes(team))
    .map((objective) => ({ ...fit(objective), ...(objective.alternate && { alternate: fit(objective.alternate) }) }));
  return { ...reference, objectives: [...own, ...deal.map((dealt) => objectiveFrom(content, dealt, fitting))] };
}

function objectiveFrom({ pool }: Scenario, dealt: Dealt, fitting: Fitting): Objective {
  const { team, rival, drawn } = dealt;
  const { title, goal, met, missed, draw, contest } = get(pool, dealt.template);
  const scales = contest && fitting.scales === 'all' ? 'rounds' : fitting.scales;
  return {
    id: dealtId(dealt),
    team,
    public: false,
    ...(rival && { rival }),
    ...(contest && { contest }),
    title,
    goal: fitGoal(goal, { ...fitting, scales, lot: { draw, drawn, rival } }),
    met,
    missed,
  };
}
