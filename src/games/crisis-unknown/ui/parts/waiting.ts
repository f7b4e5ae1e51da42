import { count } from '../../../../engine/lists.ts';
import { listed, plural } from '../../../../engine/words.ts';
import type { Board } from '../../public/board.ts';
import { useFacts } from './facts.tsx';
import { useDecision } from './seat.tsx';

/** What the phase still waits for, short of its clock. */
export function waitingFor({ phase, ready, map, auction, pairs }: Board): string {
  const seats = count(ready, (isReady) => !isReady);
  const tables = phase === 'play' ? count(pairs, ({ stage }) => stage !== 'won' && stage !== 'lost') : 0;
  const parts = [
    map.pulse > 0 && 'the map',
    auction.stage !== 'closed' && 'the markets',
    tables > 0 && plural(tables, 'Partnerships table'),
    seats > 0 && `${plural(seats, 'player')} to be ready`,
  ];
  return `Waiting for ${listed(parts.filter((part) => part !== false)) || 'the facilitator'}.`;
}

/** What to tell someone whose module has finished while Play goes on. */
export function useIdleHint(): string | undefined {
  const { board } = useFacts();
  const unready = useDecision('ready') !== undefined;
  if (board.phase !== 'play') return undefined;
  return unready ? 'Press Ready once you have nothing to trade or play.' : waitingFor(board);
}
