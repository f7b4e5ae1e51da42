import { at } from '../engine/lists.ts';
import { seededRng } from '../engine/rng.ts';
import { currentPhase, type HallTurn } from './turn.ts';

const SEEDS = 2 ** 32;

/** A held result is published at once when nobody facilitates. */
export function enterPhase(turn: HallTurn, phase: string): void {
  const { state, board } = turn;
  board.phase = phase;
  board.ready.fill(false);
  turn.emit({ type: 'phase', phase });
  const { opening, pace } = currentPhase(turn);
  for (const step of opening) turn.rules.take(turn, step);
  if (pace !== 'held') return;
  state.held = { seed: turn.rng('held').int(SEEDS), revision: 0 };
  if (!board.facilitated) endPhase(turn);
}

/** Goes on to the next phase in the table or, from the last of a round, to the next round if there is one. */
export function endPhase(turn: HallTurn): void {
  const { state, board, rules } = turn;
  turn.by = undefined;
  closePhase(turn);
  state.held = null;
  const phases = Object.keys(rules.phases);
  const round = phases.filter((phase) => rules.phases[phase]?.part === 'round');
  const again = board.phase === round.at(-1) && board.round < board.rounds;
  if (again) board.round++;
  enterPhase(turn, again ? at(round, 0) : at(phases, phases.indexOf(board.phase) + 1));
}

/** Takes the phase's closing steps. Those of a held result have the luck that was fixed when it was held. */
export function closePhase(turn: HallTurn): void {
  const luck = turn.state.held && seededRng(turn.state.held.seed);
  const closing: HallTurn = luck ? { ...turn, rng: () => luck } : turn;
  for (const step of currentPhase(turn).closing) turn.rules.take(closing, step);
}
