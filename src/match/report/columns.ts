import { count } from '../../engine/lists.ts';
import type { Column } from '../../engine/report.ts';
import type { Trace } from './attribution.ts';

interface Counted extends Column {
  /** From one person's traces. */
  count(traces: readonly Trace[]): number;
  onlyInAHall?: true;
}

export const ROUNDS_ATTENDED: Column = {
  title: 'Rounds attended',
  help: 'Rounds in which they made a move, left a draft or said that they were ready.',
};

/** What follows attendance in every game's report. */
export const COUNTED: readonly Counted[] = [
  {
    title: 'Sittings attended',
    help: 'The same, by sitting.',
    count: (traces) => new Set(presences(traces).map(({ sitting }) => sitting)).size,
    onlyInAHall: true,
  },
  {
    title: 'Decisions made',
    help: 'Their own, with any draft that a deadline played. One that stays open for many moves, such as a shared sheet, counts once.',
    count: (traces) => decisionsOf(traces, 'decided'),
  },
  {
    title: 'Decisions missed',
    help: 'Those that the game waited for, and that a clock, a facilitator or a stand-in cut short. A phase that ended with nothing from them counts as one.',
    count: (traces) => decisionsOf(traces, 'missed') + phasesSatOut(traces),
  },
  {
    title: 'Left to the autopilot',
    help: 'Decisions of a role that they chose to delegate. These are neither made nor missed.',
    count: (traces) => decisionsOf(traces, 'delegated'),
    onlyInAHall: true,
  },
  {
    title: 'Entered by a facilitator',
    help: 'Moves that a facilitator made at their seat. For someone on paper these count as their own in every column. For someone with a device they count nowhere else.',
    count: (traces) => count(traces, ({ kind }) => kind === 'entered'),
    onlyInAHall: true,
  },
];

export const RESULT: Column = {
  title: 'Result (%)',
  help: 'How their team did, or in a game with no teams their share of the win. It is empty until the game is over.',
};

export function presences(traces: readonly Trace[]): Trace[] {
  return traces.filter(({ kind }) => kind === 'decided' || kind === 'signed-off' || kind === 'drafted');
}

function decisionsOf(traces: readonly Trace[], wanted: Trace['kind']): number {
  return new Set(traces.flatMap(({ kind, decision }) => (kind === wanted ? decision : []))).size;
}

/** Someone who worked until the bell has missed nothing, and one whose misses are counted already is not counted twice. */
function phasesSatOut(traces: readonly Trace[]): number {
  const phases = new Set(traces.filter(({ kind }) => kind === 'idle').map(({ phase }) => phase));
  for (const { phase } of [...presences(traces), ...traces.filter(({ kind }) => kind === 'missed')])
    phases.delete(phase);
  return phases.size;
}
