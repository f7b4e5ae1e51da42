import { range, sum } from '../../../engine/lists.ts';
import type { Outline } from '../../../engine/plan.ts';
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
export function roundsFor(minutes: number, inStages: boolean): number {
  const fitting = Object.entries(WORTH_HAVING).filter(
    ([rounds, due]) => timeForARound(minutes, Number(rounds)) >= due + (inStages ? FOR_STAGES : 0),
  );
  return Math.max(FEWEST_ROUNDS, ...fitting.map(([rounds]) => Number(rounds)));
}

/** Nothing if that many rounds do not fit. */
export function phaseClocksFor(minutes: number, rounds: number, inStages: boolean): PhaseClocks | undefined {
  const { firstRoundExtra, lastRoundCut, step } = allowancesFor(rounds);
  const extra = inStages ? FOR_STAGES : 0;
  const sharing = (both: number): PhaseClocks => {
    const even = (both - extra) * (isShort(rounds) ? 0.45 : 0.5);
    const planning = step * Math.floor(Math.max(even, both / 3) / step);
    return { briefing: briefingFor(minutes), planning, play: both - planning, firstRoundExtra, lastRoundCut };
  };
  const available = timeForARound(minutes, rounds);
  if (available < SHORTEST_ROUND) return undefined;
  // Phases outlast the rulebook's only if the time could not be filled otherwise.
  const usual = sharing(Math.min(available, 2 * RULEBOOK.longestPhase + extra));
  const isFull = sum(timetableOf(usual, rounds).map((entry) => entry.minutes)) >= LEAST_FILLED * minutes;
  return isFull ? usual : sharing(available);
}

/** The day, if every clock runs out. A phase that all are ready for ends sooner. */
export function timetableOf(clocks: PhaseClocks, rounds: number): Outline['timetable'] {
  const { epilogue, changeover } = allowancesFor(rounds);
  const timed = (Object.keys(PHASES) as Phase[]).filter((phase) => PHASES[phase].pace === 'timed');
  const entry = (name: string, seconds: number): Outline['timetable'][number] => ({ name, minutes: seconds / MINUTE });
  const roundOf = (round: number): Outline['timetable'] => [
    ...timed.map((phase) => entry(phaseName({ phase, round }), phaseSeconds(clocks, phase, round, rounds))),
    entry(`Round ${round}, results`, changeover),
    ...(hasBreak(rounds) && round === Math.floor(rounds / 2) ? [entry('Break', BREAK.length)] : []),
  ];
  return [
    entry('Briefing', clocks.briefing),
    ...range(rounds).flatMap((index) => roundOf(index + 1)),
    entry('Epilogue', epilogue),
  ];
}

/** What is left for the Planning and Play of a usual round. */
function timeForARound(minutes: number, rounds: number): number {
  const { epilogue, changeover, firstRoundExtra, lastRoundCut, step } = allowancesFor(rounds);
  // The last Planning may be too short to take its whole cut, so only half of that is counted on.
  const once =
    briefingFor(minutes) + epilogue + 2 * firstRoundExtra - lastRoundCut / 2 + (hasBreak(rounds) ? BREAK.length : 0);
  return step * Math.floor(((minutes * MINUTE - once) / rounds - changeover) / step);
}

function briefingFor(minutes: number): number {
  return clamp(MINUTE * Math.round(minutes * BRIEFING.share), BRIEFING.shortest, BRIEFING.longest);
}
