import { createContext, use } from 'react';
import { count } from '../../../../engine/lists.ts';
import { listed, plural } from '../../../../engine/words.ts';
import { phaseOf } from '../../phases.ts';
import type { Board } from '../../public/board.ts';
import { hasSeveral } from '../../public/duties.ts';
import { useFacts } from './facts.tsx';
import type { ModuleUi } from './module.tsx';
import { useDecision, useSeat } from './seat.tsx';

/** What the phase still waits for, short of its clock. */
export function waitingFor(modules: readonly ModuleUi[], board: Board): string {
  const seats = count(board.ready, (isReady) => !isReady);
  const parts = [
    ...modules.map((module) => module.waitingFor?.(board) ?? false),
    seats > 0 && `${plural(seats, 'player')} to be ready`,
  ];
  return `Waiting for ${listed(parts.filter((part) => part !== false)) || 'the facilitator'}.`;
}

/** That sentence, for the modules' screens, which do not know of each other. */
export const WaitingFor = createContext('');

/** What to tell someone whose module has finished while Play goes on. */
export function useIdleHint(): string | undefined {
  const { board } = useFacts();
  const { seat } = useSeat().view;
  const unready = useDecision('ready') !== undefined;
  if (!phaseOf(board).inPlay) return undefined;
  if (unready && hasSeveral(seat?.roles ?? [])) return 'Go on to your next step.';
  return unready ? 'Press Ready once you have nothing to trade or play.' : use(WaitingFor);
}
