import { phaseClock } from '../../../../../megagame/public/phases.ts';
import { phrase } from '../../../public/say.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { useDecision, useSeat } from '../../../ui/parts/seat.tsx';
import { isBlank } from '../public/orders.ts';
import { problemWith, withoutStrikes } from './draft.ts';
import { useMapScreen } from './screen-state.ts';

const FATES = {
  counts: {
    brief: 'Sent if time runs out',
    full: 'If time runs out, these orders are sent for you, even with this page closed.',
  },
  disarmed: {
    brief: 'Strike is not yet sent',
    full: phrase`A nuclear strike is never sent for you. If time runs out, only your other orders are.`,
  },
  spoiled: {
    brief: 'These need changing',
    full: 'These orders can no longer be carried out. Change them, or your forces will only hold their ground.',
  },
};

/** What will become of the unsent orders when time runs out. Nothing with no orders or no clock. */
export function useFate(): { brief: string; full: string } | undefined {
  const { board, say } = useFacts();
  const { clocks } = useSeat();
  const { command } = useMapScreen();
  const deadline = useDecision('orders')?.deadline ?? clocks[phaseClock(board)];
  if (board.daily || !command || !deadline || isBlank(command.orders)) return undefined;
  if (problemWith(command, withoutStrikes(command.orders))) return FATES.spoiled;
  return command.orders.strikes.length > 0 ? { ...FATES.disarmed, full: say(FATES.disarmed.full) } : FATES.counts;
}
