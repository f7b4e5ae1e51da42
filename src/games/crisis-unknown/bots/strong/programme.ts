import { at, range, sum } from '../../../../engine/lists.ts';
import { getOrMake } from '../../../../engine/memo.ts';
import type { Rng } from '../../../../engine/rng.ts';
import type { Measure } from '../../public/vocabulary.ts';

/** Every programme is tried in the same imagined futures, so that luck cancels out. */
export const WORLDS = 32;
/** The loss that the search accepts as it starts, to get out of a rut. It falls to nothing. */
const HEAT = 3;

/** A number as each coming round ends, world after world. */
export type Levels = readonly number[];
/** What goes into one line in each coming round, this one first. */
export type Row = readonly number[];
/** A row for each line. */
export type Programme = readonly Row[];

export interface Outcome {
  /** What the line adds to each of its measures. */
  levels: readonly Levels[];
  /** What it brings apart from objectives. */
  worth: number;
}

/** Something to spend on round after round: a city, a market or a place in the queue. */
export interface Line {
  measures: readonly Measure[];
  /** By round, the cost of each amount from 0 up to the most. */
  costs: readonly (readonly number[])[];
  /** It is one of those of which a round can have only the model's `width`. */
  narrow?: true;
  /** The place of another line that it depends on. */
  follows?: number;
  play(row: Row, followed: Row): Outcome;
}

export interface Aim {
  /** The places of the lines that it reads. */
  lines: readonly number[];
  worth(outcomes: readonly Outcome[]): number;
}

export interface Model {
  rounds: number;
  lines: readonly Line[];
  aims: readonly Aim[];
  width?: number;
  /** The first round that these costs overspend, if there is one. */
  overspent(costs: readonly number[]): number | undefined;
  /** The worth of what they leave. */
  restWorth(costs: readonly number[]): number;
}

interface Trial {
  programme: Programme;
  outcomes: Outcome[];
  aims: number[];
  worth: number;
}

/** Simulated annealing. An iteration is one change to the programme, tried in every world. */
export function bestProgramme(given: Model, iterations: number, rng: Rng): Programme {
  const model = { ...given, lines: given.lines.map(remembering) };
  const nothing = range(model.rounds).map(() => 0);
  let current = trialOf(
    model,
    model.lines.map(() => nothing),
  );
  let finest = current;
  for (let left = model.lines.length > 0 ? iterations : 0; left > 0; left--) {
    const trial = trialOf(model, changed(model, current.programme, rng), current);
    if (trial.worth - current.worth < ((HEAT * left) / iterations) * Math.log(1 - rng.fraction())) continue;
    current = trial;
    if (current.worth > finest.worth) finest = current;
  }
  return iterations > 0 ? trimmed(model, finest) : finest.programme;
}

/** Takes out of this round whatever the search left there for nothing. */
function trimmed(model: Model, from: Trial): Programme {
  let finest = from;
  for (const [place, row] of from.programme.entries()) {
    for (const amount of range(at(row, 0))) {
      const trial = trialOf(model, finest.programme.with(place, row.with(0, amount)), finest);
      if (trial.worth > finest.worth) finest = trial;
    }
  }
  return finest.programme;
}

export function costsOf({ lines, rounds }: Model, programme: Programme): number[] {
  const costs: number[] = [];
  for (let round = 0; round < rounds; round++) {
    let cost = 0;
    for (let place = 0; place < lines.length; place++)
      cost += lines[place]?.costs[round]?.[programme[place]?.[round] ?? 0] ?? 0;
    costs.push(cost);
  }
  return costs;
}

/** The search comes back to the same rows again and again. */
function remembering(line: Line): Line {
  const outcomes = new Map<string, Outcome>();
  return {
    ...line,
    play: (row, followed) =>
      getOrMake(outcomes, String.fromCharCode(...row, ...followed), () => line.play(row, followed)),
  };
}

/** Only what differs from the trial before is worked out again. */
function trialOf(model: Model, programme: Programme, before?: Trial): Trial {
  const isNew = (place: number): boolean => programme[place] !== before?.programme[place];
  const outcomes = model.lines.map(({ play, follows }, place) => {
    if (before && !isNew(place) && !(follows !== undefined && isNew(follows))) return at(before.outcomes, place);
    return play(at(programme, place), follows === undefined ? [] : at(programme, follows));
  });
  const aims = model.aims.map((aim, index) =>
    before && aim.lines.every((place) => outcomes[place] === before.outcomes[place])
      ? at(before.aims, index)
      : aim.worth(outcomes),
  );
  const worth = sum(aims) + sum(outcomes.map((outcome) => outcome.worth)) + model.restWorth(costsOf(model, programme));
  return { programme, outcomes, aims, worth };
}

function changed(model: Model, from: Programme, rng: Rng): Programme {
  const programme = [...from];
  const set = (place: number, round: number, amount: number): void => {
    const most = at(at(model.lines, place).costs, round).length - 1;
    const [row, value] = [at(programme, place), Math.max(0, Math.min(most, amount))];
    if (row[round] !== value) programme[place] = row.with(round, value);
  };
  const place = rng.int(programme.length);
  const row = at(from, place);
  // This round's choice is the one that will be made, so it gets more of the search.
  const round = rng.chance(0.25) ? 0 : rng.int(model.rounds);
  const amount = at(row, round);
  const any = rng.int(at(at(model.lines, place).costs, round).length);
  const kind = rng.int(10);
  if (kind < 3) set(place, round, any);
  else if (kind < 6) set(place, round, amount + (rng.chance(0.5) ? 1 : -1));
  else if (kind < 8) {
    const [other, moved] = [rng.int(model.rounds), rng.chance(0.5) ? amount : 1];
    set(place, round, amount - moved);
    set(place, other, at(at(programme, place), other) + moved);
  } else if (kind < 9) {
    const level = rng.chance(0.3) ? 0 : Math.ceil(any / 2);
    for (let later = round; later < model.rounds; later++) set(place, later, level);
  } else {
    const other = rng.int(programme.length);
    for (const [each, value] of row.entries()) {
      set(place, each, at(at(from, other), each));
      set(other, each, value);
    }
  }

  /** Another line that spends in a round, or else this one. */
  const spender = (when: number): number => {
    const others: number[] = [];
    for (let other = 0; other < programme.length; other++)
      if (other !== place && programme[other]?.[when]) others.push(other);
    return others.length > 0 ? rng.pick(others) : place;
  };
  for (let when = 0; model.width !== undefined && when < model.rounds; when++) {
    while (programme.filter((each, other) => each[when] && model.lines[other]?.narrow).length > model.width)
      set(spender(when), when, 0);
  }
  for (;;) {
    const when = model.overspent(costsOf(model, programme));
    if (when === undefined) return programme;
    const cut = spender(when);
    set(cut, when, at(at(programme, cut), when) - 1);
  }
}
