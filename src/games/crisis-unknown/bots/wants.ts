import { best, must, sum } from '../../../engine/lists.ts';
import { spend } from '../../../engine/work.ts';
import type { ObjectiveView } from '../modules/objectives/public/types.ts';
import { type Board, cityOf, hasBase, masterOf } from '../public/board.ts';
import { everyoneMeant, type Facts, holds, leaderOf, measure } from '../public/conditions.ts';
import { leavesOf, measuresOf } from '../public/goals.ts';
import { clamp, get } from '../public/lookup.ts';
import type { Operation } from '../public/reference.ts';
import type { TeamId } from '../public/terms.ts';
import type { TeamView } from '../public/views.ts';
import type { Condition, Goal, Measure, Option } from '../public/vocabulary.ts';
import { gather } from './gather.ts';

/** The autopilot prices everything in its team's own coin: Support for a nation, and Capital for a corporation. */
export const OBJECTIVE = 24;
/** What a step beyond the target is worth as insurance, against a step short of it. */
export const CUSHION = 0.15;
const CUSHION_STEPS = 2;
/** Stability moves several points at a time, so one point is this part of a condition on it. */
const STABILITY_SPAN = 4;
/** What is held for one round tends to be held for the next. */
const ROUNDS_A_HOLD_LASTS = 2;
/** A little more than 1, so that taste still settles a tie between two options in the last round. */
const TASTE = 1.1;
const SHARE_OF_A_BET = 0.4;
const SHARE_OF_A_MEANS = 0.6;
/** What an objective is multiplied by when the team's people have put it first, and when they have put another. */
const PRIORITY = { first: 2, other: 0.5 };

/** A number on the board that the team would like to move. */
export interface Want<Type extends Measure['type'] = Measure['type']> {
  measure: Measure & { type: Type };
  /** Whose number it is. */
  teams: TeamId[];
  direction: 1 | -1;
  target: number;
  /** The steps still to go: zero or less once it is met. */
  gap: number;
  /** Of each step. */
  worth: number;
  /** Whether it counts as this round ends, and not only as the game does. */
  everyRound: boolean;
}

/** The part of a `Mind` that wants are made from. */
export interface Outlook extends Facts {
  board: Board & { objectives: ObjectiveView[] };
  id: TeamId;
  team: TeamView;
  isNation: boolean;
  roundsLeft: number;
  leaning(about: string): number;
}

export function wantsOf(outlook: Outlook): Want[] {
  const first = outlook.team.guidance?.first;
  const ends = gather(outlook.team.objectives, (objective) => {
    const priority = first ? PRIORITY[objective.id === first ? 'first' : 'other'] : 1;
    return wantsFor(outlook, objective, OBJECTIVE * priority);
  });
  if (!outlook.isNation || outlook.roundsLeft === 0) return ends;
  const duties = gather(get(outlook.reference.nations, outlook.id).obligations, ({ condition }) =>
    wantsIn(outlook, condition, outlook.id, 1 + outlook.roundsLeft, true),
  );
  return [...ends, ...duties, ...meansTo(outlook, ends)];
}

export function wanted<Type extends Measure['type']>({ wants }: { wants: Want[] }, type: Type): Want<Type>[] {
  return wants.filter((want): want is Want<Type> => want.measure.type === type);
}

/** The worth of moving a want's number by this much. */
export function gainOf({ gap, direction, worth }: Want, change: number): number {
  const standing = (left: number): number => (left > 0 ? -left : CUSHION * Math.min(-left, CUSHION_STEPS));
  return worth * (standing(gap - change * direction) - standing(gap));
}

/** The worth of a change, over all the wants of one type. `change` says how far it moves each. */
export function gainIn<Type extends Measure['type']>(
  mind: { wants: Want[] },
  type: Type,
  change: (want: Want<Type>) => number,
): number {
  spend(mind.wants.length >> 2);
  let gain = 0;
  for (const want of mind.wants) if (want.measure.type === type) gain += gainOf(want, change(want as Want<Type>));
  return gain;
}

/** Whether a measure's list takes this in. No list takes in everything. */
export function covers<Word>(list: readonly Word[] | undefined, word: Word): boolean {
  return !list || list.includes(word);
}

/** The option that the team has declared, or would today. Its own taste gives way to what is in reach. */
export function favoured(outlook: Outlook, objective: ObjectiveView, options: Option[]): Option {
  const realism = outlook.board.round / outlook.board.rounds;
  const appeal = ({ id, condition }: Option): number =>
    (TASTE - realism) * outlook.leaning(`${objective.id} ${id}`) +
    realism * closeness(outlook, condition, objective.team);
  return must(options.find(({ id }) => id === objective.declared) ?? best(options, appeal));
}

/** Whoever has the cities, seas or markets of a goal just now. In a contest, that is the likely rival. */
export function holdersOf(board: Board, goal: Goal): TeamId[] {
  const holders = gather(measuresOf(goal), (what) => {
    if (what.type === 'cities') return (what.cities ?? []).map((city) => masterOf(cityOf(board, city)));
    if (what.type === 'seas') return (what.regions ?? []).map((sea) => board.map.control[sea] ?? null);
    return what.type === 'leads' ? (what.markets ?? []).map((market) => leaderOf(board, market)) : [];
  });
  return holders.filter((team) => team !== null);
}

/** The storyline steps that are this nation's to take, now or later. */
function stepsOf({ board, reference, id }: Outlook): Operation[] {
  return gather(reference.storylines, (storyline) => (storyline.id in board.tracks ? storyline.steps : [])).filter(
    ({ nations }) => covers(nations, id),
  );
}

function wantsFor(outlook: Outlook, objective: ObjectiveView, worth: number): Want[] {
  const { goal, team } = objective;
  switch (goal.type) {
    case 'all-or-nothing':
      return wantsIn(outlook, goal.condition, team, worth, false);
    case 'degrees':
      return wantsIn(outlook, { type: 'at-least', measure: goal.measure, amount: goal.target }, team, worth, false);
    case 'rounds': {
      const rounds = Math.min(goal.target - objective.roundsHeld, outlook.roundsLeft, ROUNDS_A_HOLD_LASTS);
      return rounds > 0 ? wantsIn(outlook, goal.condition, team, (worth * rounds) / goal.target, true) : [];
    }
    case 'choice':
      return wantsIn(outlook, favoured(outlook, objective, goal.options).condition, team, worth, false);
    case 'words':
      return [];
    case 'bets':
      return outlook.board.objectives
        .filter((other) => objective.bets.includes(other.team) && other.goal.type !== 'bets')
        .flatMap((other) => wantsFor(outlook, other, (worth * SHARE_OF_A_BET) / goal.on.length));
  }
}

function wantsIn(facts: Facts, condition: Condition, self: TeamId, worth: number, everyRound: boolean): Want[] {
  if ('conditions' in condition) {
    const { type, conditions } = condition;
    const parts = type === 'all' ? conditions : [must(best(conditions, (part) => closeness(facts, part, self)))];
    return gather(parts, (part) => wantsIn(facts, part, self, worth / parts.length, everyRound));
  }
  const what = condition.measure;
  const direction = condition.type === 'at-most' ? -1 : 1;
  const target = condition.type === 'more' ? measure(facts, condition.than, { self }) + 1 : condition.amount;
  const steps = what.type === 'stability' ? STABILITY_SPAN : Math.max(1, target);
  const teams = 'of' in what ? everyoneMeant(facts.board, what.of, { self }) : [];
  const gap = direction * (target - measure(facts, what, { self }));
  return [{ measure: what, teams, direction, target, gap, worth: worth / steps, everyRound }];
}

/** From 0 to 1. A limit that has merely not been broken yet is no progress. */
function closeness(facts: Facts, condition: Condition, self: TeamId): number {
  const wants = wantsIn(facts, condition, self, 1, false);
  if (wants.some(({ direction, gap }) => direction < 0 && gap > 0)) return 0;
  const rising = wants.filter(({ direction }) => direction > 0);
  return sum(rising.map(({ gap, target }) => clamp(1 - gap / Math.max(1, target), 0, 1))) / Math.max(1, rising.length);
}

/** The cities that it must hold in order to build the bases, or take the steps, that it wants. */
function meansTo(outlook: Outlook, ends: Want[]): Want[] {
  const { board, reference, id } = outlook;
  const unmet = ends.filter(({ gap, direction }) => gap > 0 && direction > 0);
  const forBases = wanted({ wants: unmet }, 'bases').flatMap(({ measure: { regions }, gap, worth }) => {
    const cities = reference.cities
      .filter(({ region }) => covers(regions, region) && !hasBase(board, id, region))
      .map((city) => city.id);
    const holding: Condition = { type: 'at-least', measure: { type: 'cities', of: [id], cities }, amount: gap };
    return wantsIn(outlook, holding, id, worth * gap * SHARE_OF_A_MEANS, true);
  });
  const told = unmet.filter(({ measure: { type } }) => type === 'track' || type === 'marks');
  const forSteps = new Map<string, Want>();
  for (const { condition, effects } of told.length > 0 ? stepsOf(outlook) : []) {
    const leaves = condition ? leavesOf(condition) : [];
    const isPast = leaves.some((leaf) => leaf.type === 'at-most' && !holds(outlook, leaf, { self: id }));
    const served = told.filter(({ measure: what }) =>
      effects.some((effect) =>
        what.type === 'track'
          ? effect.type === 'track' && effect.storyline === what.storyline && effect.amount > 0
          : what.type === 'marks' &&
            effect.type === 'mark' &&
            effect.mark === what.mark &&
            covers(what.cities, effect.city),
      ),
    );
    const worth = SHARE_OF_A_MEANS * sum(served.map((want) => want.worth));
    for (const leaf of isPast || worth === 0 ? [] : leaves.filter(({ measure: { type } }) => type === 'cities')) {
      for (const want of wantsIn(outlook, leaf, id, worth, true)) forSteps.set(JSON.stringify(want.measure), want);
    }
  }
  return [...forBases, ...forSteps.values()];
}
