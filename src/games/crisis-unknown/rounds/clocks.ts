import { at } from '../../../engine/lists.ts';
import { endPulse } from '../modules/map/orders.ts';
import { nextBuyer, openBids, takePlace } from '../modules/markets/auction.ts';
import { sitDown, timeOutTurn } from '../modules/partnerships/tables.ts';
import { membersOf } from '../public/board.ts';
import { phaseSeconds } from '../public/clocks.ts';
import type { Situation, Turn } from '../turn.ts';
import { endPhase } from './phases.ts';
import { tellTimedOut } from './time-outs.ts';

/** A clock is named for its length in the scenario, then its round, then any pair that it times. */
const DEFAULTS = {
  briefing: endPhase,
  planning: endPhase,
  play: endPhase,
  pulse: endPulse,
  bid(turn: Turn): void {
    tellTimedOut(turn, turn.board.auction.waiting, 'bid');
    openBids(turn);
  },
  place(turn: Turn): void {
    tellTimedOut(turn, turn.board.auction.waiting.slice(0, 1), 'place');
    takePlace(turn);
  },
  purchase(turn: Turn): void {
    tellTimedOut(turn, turn.board.auction.waiting.slice(0, 1), 'buy');
    nextBuyer(turn);
  },
  project(turn: Turn, pair: number): void {
    tellTimedOut(turn, membersOf(at(turn.board.pairs, pair)), 'project');
    sitDown(turn, pair);
  },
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
