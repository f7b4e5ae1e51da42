import { type ReactNode, use } from 'react';
import { phaseClock } from '../../../megagame/public/phases.ts';
import { ReadyButton } from '../../../megagame/ui/ready-button.tsx';
import { phaseOf } from '../phases.ts';
import { hasSeveral } from '../public/duties.ts';
import { unspent } from '../public/modules.ts';
import { MODULE_UIS } from './modules.ts';
import { useFacts } from './parts/facts.tsx';
import { useSeat } from './parts/seat.tsx';
import { WaitingFor } from './parts/waiting.ts';

export function Ready({ primary }: { primary?: boolean }): ReactNode {
  const { board, say } = useFacts();
  const props = useSeat();
  const asks = props.decisions.map(({ ask }) => ask);
  const isSheetAll = asks.some(({ type }) => type === 'sheet') && !hasSeveral(props.view.seat?.roles ?? []);
  return (
    <ReadyButton
      key={phaseClock(board)}
      waitingFor={use(WaitingFor)}
      left={[...unspent(board, asks, say), ...MODULE_UIS.flatMap(({ stillToCome }) => stillToCome?.(props) || [])]}
      primary={primary ?? isSheetAll}
      apart={phaseOf(board).inPlay}
    />
  );
}
