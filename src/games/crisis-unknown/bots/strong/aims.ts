import { at, range } from '../../../../engine/lists.ts';
import type { Rng } from '../../../../engine/rng.ts';
import { bankedPart } from '../../modules/objectives/public/progress.ts';
import { measure } from '../../public/conditions.ts';
import { leavesOf, measuresOf } from '../../public/goals.ts';
import type { Condition, Goal, Measure } from '../../public/vocabulary.ts';
import { gather } from '../gather.ts';
import { STRONG_OBJECTIVE, type StrongMind } from './mind.ts';
import { type Aim, type Levels, type Line, type Outcome, WORLDS } from './programme.ts';
import { oddsOf } from './prospects.ts';

/** A means to an end is wanted for this many rounds. */
const ROUNDS_OF_A_MEANS = 2;

/** An objective, or a means to one, as the search scores it. */
export interface Pursuit {
  goal: Exclude<Goal, { type: 'choice' | 'bets' | 'words' }>;
  worth: number;
  banked: number;
  roundsHeld: number;
  /** The coming rounds that count for it. */
  rounds: number;
  contest: boolean;
}

type Reading = (outcomes: readonly Outcome[]) => Levels;

/** The team's objectives with their choices made, and whatever else it wants of one kind of number. */
export function pursuitsOf(mind: StrongMind, means: Measure['type']): Pursuit[] {
  const rounds = mind.roundsLeft;
  const ends = gather(mind.team.objectives, (objective): Pursuit[] => {
    const { goal: own, banked = 0, roundsHeld, contest = false } = objective;
    if (own.type === 'bets' || own.type === 'words') return [];
    const goal: Pursuit['goal'] =
      own.type === 'choice'
        ? { type: 'all-or-nothing', condition: mind.optionOf(objective, own.options).condition }
        : own;
    return [{ goal, worth: STRONG_OBJECTIVE, banked, roundsHeld, rounds, contest }];
  });
  const named = gather(mind.team.objectives, ({ goal }) => measuresOf(goal));
  const others = mind.wants.filter(
    ({ measure: what, teams, direction }) =>
      what.type === means && direction > 0 && teams.includes(mind.id) && !named.includes(what),
  );
  return [
    ...ends,
    ...others.map(({ measure: what, target, worth }): Pursuit => {
      const goal = { type: 'degrees', measure: what, target } as const;
      return {
        goal,
        worth: worth * target,
        banked: 0,
        roundsHeld: 0,
        rounds: Math.min(rounds, ROUNDS_OF_A_MEANS),
        contest: false,
      };
    }),
  ];
}

/** Each pursuit that some line can move, scored as the rules score it: by degrees or by rounds, and never below its bank. */
export function aimsOf(mind: StrongMind, pursuits: readonly Pursuit[], lines: readonly Line[], rng: Rng): Aim[] {
  const { board, reference, roundsLeft } = mind;
  const cells = range(WORLDS * roundsLeft);
  const banks = range(roundsLeft).map((ahead) =>
    bankedPart({ board: { ...board, round: board.round + ahead }, reference }),
  );
  const linesFor = (what: Measure): number[] =>
    range(lines.length).filter((place) => at(lines, place).measures.includes(what));

  const levelsOf = (what: Measure): Reading => {
    const parts = linesFor(what).map((place) => [place, at(lines, place).measures.indexOf(what)] as const);
    const start = parts.length > 0 ? 0 : measure(mind, what, { self: mind.id });
    const total = cells.map(() => start);
    return (outcomes) => {
      total.fill(start);
      for (const [place, index] of parts) {
        const levels = at(at(outcomes, place).levels, index);
        for (let cell = 0; cell < total.length; cell++) total[cell] = (total[cell] ?? 0) + (levels[cell] ?? 0);
      }
      return total;
    };
  };

  /** 1 where it holds. What no line moves is settled by lot in each world. */
  const truthOf = (condition: Condition): Reading => {
    if ('conditions' in condition) {
      const parts = condition.conditions.map(truthOf);
      const needed = condition.type === 'all' ? parts.length : 1;
      return (outcomes) => {
        const truths = parts.map((part) => part(outcomes));
        return cells.map((cell) => (truths.reduce((held, truth) => held + (truth[cell] ?? 0), 0) >= needed ? 1 : 0));
      };
    }
    if (linesFor(condition.measure).length === 0) {
      const odds = oddsOf(mind, condition, mind.id);
      const lucky = range(WORLDS).map(() => (rng.chance(odds) ? 1 : 0));
      const truth = cells.map((cell) => at(lucky, Math.floor(cell / roundsLeft)));
      return () => truth;
    }
    const own = levelsOf(condition.measure);
    if (condition.type !== 'more') {
      const [sign, amount] = [condition.type === 'at-least' ? 1 : -1, condition.amount];
      return (outcomes) => own(outcomes).map((level) => (sign * (level - amount) >= 0 ? 1 : 0));
    }
    const theirs = levelsOf(condition.than);
    return (outcomes) => {
      const rival = theirs(outcomes);
      return own(outcomes).map((level, cell) => (level > (rival[cell] ?? 0) ? 1 : 0));
    };
  };

  return gather(pursuits, ({ goal, worth, banked, roundsHeld, rounds }): Aim[] => {
    const read = goal.type === 'degrees' ? levelsOf(goal.measure) : truthOf(goal.condition);
    const target = goal.type === 'all-or-nothing' ? 1 : goal.target;
    const weights = banks.with(rounds - 1, 1);
    const scoreIn = (levels: Levels, first: number): number => {
      let score = goal.type === 'rounds' ? roundsHeld / target : banked;
      for (let round = 0; round < rounds; round++) {
        const part = Math.min(1, (levels[first + round] ?? 0) / target);
        score = goal.type === 'rounds' ? score + part : Math.max(score, part * (weights[round] ?? 0));
      }
      return Math.min(1, score);
    };
    const aim: Aim = {
      lines: gather(measuresIn(goal), linesFor),
      worth(outcomes) {
        const levels = read(outcomes);
        let total = 0;
        for (let world = 0; world < WORLDS; world++) total += scoreIn(levels, world * roundsLeft);
        return (worth * total) / WORLDS;
      },
    };
    return aim.lines.length > 0 ? [aim] : [];
  });
}

/** A goal's numbers, with those of others that it must exceed. */
export function measuresIn(goal: Pursuit['goal']): Measure[] {
  if (goal.type === 'degrees') return [goal.measure];
  return gather(leavesOf(goal.condition), (leaf) =>
    leaf.type === 'more' ? [leaf.measure, leaf.than] : [leaf.measure],
  );
}
