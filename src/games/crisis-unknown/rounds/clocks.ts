import { endPulse } from '../map/orders.ts';
import { nextBuyer, openBids, takePlace } from '../markets/auction.ts';
import { sitDown, timeOutTurn } from '../partnerships/tables.ts';
import { phaseSeconds } from '../public/clocks.ts';
import type { Situation, Turn } from '../turn.ts';
import { endPhase } from './phases.ts';

/** A clock is named for its length in the scenario, then its round, then any pair that it times. */
const DEFAULTS = {
  briefing: endPhase,
  planning: endPhase,
  play: endPhase,
  pulse: endPulse,
  bid: openBids,
  place: (turn: Turn): void => takePlace(turn),
  purchase: nextBuyer,
  project: sitDown,
  partnershipTurn: timeOutTurn,
} satisfies Record<string, (turn: Turn, pair: number) => void>;

function parseClock(clock: string): { kind: keyof typeof DEFAULTS; pair: number } {
  const [kind, , pair] = clock.split(':');
  return { kind: kind as keyof typeof DEFAULTS, pair: Number(pair) };
}

export function expire(turn: Turn, clock: string): void {
  const { kind, pair } = parseClock(clock);
  DEFAULTS[kind](turn, pair);
}

export function clockSeconds({ board, scenario }: Situation, clock: string): number {
  const { kind } = parseClock(clock);
  const isPhase = kind === 'planning' || kind === 'play';
  return isPhase ? phaseSeconds(scenario.clocks, kind, board.round, board.rounds) : scenario.clocks[kind];
}
