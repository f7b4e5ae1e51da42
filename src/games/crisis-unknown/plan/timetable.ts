import { best, count, must, range, sum } from '../../../engine/lists.ts';
import { type Outline, RECAP_SECONDS } from '../../../engine/plan.ts';
import { PHASES, type Phase } from '../phases.ts';
import { type PhaseClocks, phaseName, phaseSeconds } from '../public/clocks.ts';
import { allowancesFor, BREAK, hasBreak, isShort } from '../public/day.ts';
import { clamp } from '../public/lookup.ts';
import { FEWEST_ROUNDS } from '../public/terms.ts';
import { RULEBOOK } from '../public/variants.ts';

// All times here are in seconds.
const MINUTE = 60;

const BRIEFING = { share: 0.08, shortest: 240, longest: 1200 };
/** The least that Planning and Play can take between them, and that makes one more round worth having. */
const SHORTEST_ROUND = 540;
const WORTH_HAVING: Record<number, number> = { 4: 900, 5: 2 * RULEBOOK.shortestPhase, 6: 1380, 7: 1380, 8: 1380 };
/** Play in stages is this much longer. */
const FOR_STAGES = 240;
/** The part of its time that a plan must fill. */
const LEAST_FILLED = 0.8;

/** As many rounds as can each have their due. */
export function roundsFor(minutes: number, inStages: boolean, sittings = 1): number {
  const fitting = Object.entries(WORTH_HAVING).filter(
    ([rounds, due]) => timeForARound(minutes, Number(rounds), sittings) >= due + (inStages ? FOR_STAGES : 0),
  );
  return Math.max(FEWEST_ROUNDS, sittings, ...fitting.map(([rounds]) => Number(rounds)));
}

/** Nothing if that many rounds do not fit. */
export function phaseClocksFor(
  minutes: number,
  rounds: number,
  inStages: boolean,
  sittings = 1,
): PhaseClocks | undefined {
  const { firstRoundExtra, lastRoundCut, step } = allowancesFor(rounds);
  const extra = inStages ? FOR_STAGES : 0;
  const sharing = (both: number): PhaseClocks => {
    const even = (both - extra) * (isShort(rounds) ? 0.45 : 0.5);
    const planning = step * Math.floor(Math.max(even, both / 3) / step);
    return {
      briefing: briefingFor(minutes * sittings),
      planning,
      play: both - planning,
      firstRoundExtra,
      lastRoundCut,
    };
  };
  const available = timeForARound(minutes, rounds, sittings);
  if (available < SHORTEST_ROUND) return undefined;
  // Phases outlast the rulebook's only if the time could not be filled otherwise.
  const usual = sharing(Math.min(available, 2 * RULEBOOK.longestPhase + extra));
  const isFull = sum(timetableOf(usual, rounds).map((entry) => entry.minutes)) >= LEAST_FILLED * minutes * sittings;
  return isFull ? usual : sharing(available);
}

/** The day, if every clock runs out. A phase that all are ready for ends sooner. */
export function timetableOf(clocks: PhaseClocks, rounds: number, breaks: readonly number[] = []): Outline['timetable'] {
  const { epilogue, changeover } = allowancesFor(rounds);
  const timed = (Object.keys(PHASES) as Phase[]).filter((phase) => PHASES[phase].pace === 'timed');
  const entry = (name: string, seconds: number, round: number): Outline['timetable'][number] => ({
    name,
    minutes: seconds / MINUTE,
    ...(breaks.length > 0 && { sitting: 1 + count(breaks, (after) => after < round) }),
  });
  const rests = (round: number): boolean => breaks.length === 0 && hasBreak(rounds) && round === Math.floor(rounds / 2);
  const roundOf = (round: number): Outline['timetable'] => [
    ...(breaks.includes(round - 1) ? [entry('Recap', RECAP_SECONDS, round)] : []),
    ...timed.map((phase) => entry(phaseName({ phase, round }), phaseSeconds(clocks, phase, round, rounds), round)),
    entry(`Round ${round}, results`, changeover, round),
    ...(rests(round) ? [entry('Break', BREAK.length, round)] : []),
  ];
  return [
    entry('Briefing', clocks.briefing, 1),
    ...range(rounds).flatMap((index) => roundOf(index + 1)),
    entry('Epilogue', epilogue, rounds),
  ];
}

/** Over days, each phase that has a clock has one deadline. */
export function deadlinesIn(rounds: number): number {
  return sum(Object.values(PHASES).map(({ clock, part }) => (clock ? (part === 'round' ? rounds : 1) : 0)));
}

/** The rounds after which each sitting but the last ends. */
export function breaksFor(minutes: number, rounds: number, sittings: number): number[] {
  const held = sittingsFor(minutes, rounds, sittings).map((sitting) => sitting.rounds);
  return range(sittings - 1).map((index) => sum(held.slice(0, index + 1)));
}

/** What is left for the Planning and Play of a usual round. All are alike, so the fullest sitting decides. */
function timeForARound(minutes: number, rounds: number, sittings: number): number {
  if (rounds < sittings) return 0;
  const { changeover, step } = allowancesFor(rounds);
  const least = Math.min(...sittingsFor(minutes, rounds, sittings).map((one) => one.seconds / one.rounds));
  return step * Math.floor((least - changeover) / step);
}

/** Each with its time for rounds, and its share of them. Each round beyond its first goes where it leaves most for each. */
function sittingsFor(minutes: number, rounds: number, sittings: number): { seconds: number; rounds: number }[] {
  const { epilogue, firstRoundExtra, lastRoundCut } = allowancesFor(rounds);
  const rest = sittings === 1 && hasBreak(rounds) ? BREAK.length : 0;
  const all = range(sittings).map((index) => {
    const opening = index === 0 ? briefingFor(minutes * sittings) + 2 * firstRoundExtra : RECAP_SECONDS;
    // The last Planning may be too short to take its whole cut, so only half of that is counted on.
    const ending = index === sittings - 1 ? epilogue - lastRoundCut / 2 : 0;
    return { seconds: minutes * MINUTE - opening - ending - rest, rounds: 1 };
  });
  for (const _ of range(rounds - sittings)) must(best(all, (one) => one.seconds / (one.rounds + 1))).rounds++;
  return all;
}

function briefingFor(minutes: number): number {
  return clamp(MINUTE * Math.round(minutes * BRIEFING.share), BRIEFING.shortest, BRIEFING.longest);
}
