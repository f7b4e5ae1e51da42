import { best, count, must } from '../../../../engine/lists.ts';
import type { ObjectiveView } from '../../modules/objectives/public/types.ts';
import { stepsNeeded } from '../../modules/partnerships/public/projects.ts';
import { cityOf, masterOf, venturesOf } from '../../public/board.ts';
import { measure } from '../../public/conditions.ts';
import { get } from '../../public/lookup.ts';
import type { Feat, TeamId } from '../../public/terms.ts';
import type { Condition, Measure, Option } from '../../public/vocabulary.ts';
import type { Mind } from '../mind.ts';
import { covers } from '../wants.ts';

/** The odds of reaching a target at a usual pace. It takes no search, so every seat of a team can afford the same answer. */

/** The steps that a team which tries makes in a round, and the odds that it keeps a target once it is there. */
type Pace = readonly [steps: number, kept: number];

const PACES: Partial<Record<Measure['type'] | Feat, Pace>> = {
  cities: [1, 0.85],
  bases: [0.4, 1],
  seas: [1, 0.8],
  stability: [2.5, 0.85],
  shares: [1.7, 0.85],
  stakes: [1.6, 0.92],
  leads: [0.5, 0.7],
  contracts: [1.3, 0.75],
  clients: [1.3, 0.85],
  projects: [0.36, 1],
  resolutions: [0.6, 1],
  track: [0.6, 0.85],
  marks: [0.5, 0.95],
  deals: [0.93, 1],
  takeovers: [3, 1],
  battles: [0.3, 1],
  aid: [5, 1],
  beaten: [9, 0.65],
};
const USUAL_PACE: Pace = [0.5, 0.8];
/** What having a declared rival leaves of the odds. */
const OPPOSED = 0.6;
/** An option is this much less attractive for each round of work that it needs. */
const TOIL = 0.02;

export function oddsOf(mind: Mind, condition: Condition, self: TeamId): number {
  if ('conditions' in condition) {
    const parts = condition.conditions.map((part) => oddsOf(mind, part, self));
    return condition.type === 'all' ? parts.reduce((odds, part) => odds * part, 1) : Math.max(...parts);
  }
  const [steps, kept] = paceOf(mind, condition.measure, self);
  const gap = gapOf(mind, condition, self);
  if (gap <= 0) return kept ** (1 / (1 - gap / 2));
  const reach = steps * mind.roundsLeft;
  return kept / (1 + Math.exp((gap - 0.3 - reach) / (0.1 + 0.3 * Math.sqrt(reach))));
}

/** The option that has been declared, or else the likeliest. */
export function likeliestOption(mind: Mind, { declared, team }: ObjectiveView, options: Option[]): Option {
  const appeal = ({ condition }: Option): number =>
    oddsOf(mind, condition, team) - TOIL * workFor(mind, condition, team);
  return must(options.find(({ id }) => id === declared) ?? best(options, appeal));
}

/** The odds that another team meets its public objective in full. */
export function betOdds(mind: Mind, { goal, team, rival }: ObjectiveView): number {
  if (goal.type === 'bets' || goal.type === 'choice' || goal.type === 'words') return 0;
  const condition: Condition =
    goal.type === 'degrees' ? { type: 'at-least', measure: goal.measure, amount: goal.target } : goal.condition;
  return oddsOf(mind, condition, team) * (rival ? OPPOSED : 1) - TOIL * workFor(mind, condition, team);
}

/** In rounds. */
function workFor(mind: Mind, condition: Condition, self: TeamId): number {
  if ('conditions' in condition) return Math.max(...condition.conditions.map((part) => workFor(mind, part, self)));
  return Math.max(0, gapOf(mind, condition, self)) / paceOf(mind, condition.measure, self)[0];
}

function gapOf(mind: Mind, leaf: Exclude<Condition, { conditions: Condition[] }>, self: TeamId): number {
  const { board, reference } = mind;
  const what = leaf.measure;
  const now = measure(mind, what, { self });
  if (leaf.type === 'at-most') return now - leaf.amount;
  const gap = (leaf.type === 'more' ? measure(mind, leaf.than, { self }) + 1 : leaf.amount) - now;
  if (what.type !== 'projects' || gap <= 0) return gap;
  const begun = venturesOf(board, self).filter(({ project }) =>
    covers(what.fields, get(reference.projects, project).field),
  );
  return gap - Math.max(0, ...begun.map((venture) => venture.steps / stepsNeeded(board, venture)));
}

function paceOf(mind: Mind, what: Measure, self: TeamId): Pace {
  const { board } = mind;
  const [steps, kept] = PACES[what.type === 'feats' ? what.feat : what.type] ?? USUAL_PACE;
  switch (what.type) {
    case 'projects':
      return [
        (steps * (what.fields ? 3 : 3.6)) / mind.number('projectSteps'),
        what.fields && !mind.board.nations.includes(self) ? 0.9 : kept,
      ];
    case 'resolutions':
      return [steps * (what.kinds?.length ?? 3), kept];
    case 'cities': {
      const cities = (what.cities ?? Object.keys(board.cities)).filter((city) => city in board.cities);
      const theirs = count(cities, (city) => ![null, self].includes(masterOf(cityOf(board, city))));
      return [steps, kept * (1 - theirs / (2 * cities.length + 1))];
    }
    default:
      return [steps, kept];
  }
}
