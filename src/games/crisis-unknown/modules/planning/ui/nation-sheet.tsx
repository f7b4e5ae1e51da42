import { Eraser, WandSparkles } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '../../../../../client/kit/button.tsx';
import { Confirm } from '../../../../../client/kit/sheet.tsx';
import { seatsOf } from '../../../public/board.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { Roster } from '../../../ui/parts/roster.tsx';
import type { Open } from '../../../ui/parts/seat.tsx';
import { Initiatives } from '../../initiatives/ui/index.tsx';
import type { SheetAction } from '../public/types.ts';
import { Espionage, Government, Military, Operations, Relief } from './areas.tsx';
import { Budget } from './budget.tsx';
import { ContractAwards } from './contract-awards.tsx';
import { Diplomacy } from './diplomacy.tsx';
import { useSheet } from './draft.ts';

/** One sheet for the whole team: every edit shows on every member's screen. */
export function NationSheet({ decision }: { decision: Open<'sheet'> }): ReactNode {
  const draft = useSheet(decision);
  const [replacement, setReplacement] = useState<SheetAction>();
  const isShared = seatsOf(useFacts().board, draft.nation).length > 1;
  const isBlank = draft.left === draft.support;
  const replace = (action: SheetAction): unknown => (isBlank ? decision.act(action) : setReplacement(action));
  return (
    <>
      <Budget draft={draft} />
      <div className="mg-page">
        <Initiatives />
        <div className="mg-spread cu-sheet-tools">
          <p className="muted">
            {isShared ? 'Your team shares this sheet. It' : 'This sheet'} goes in when Planning ends.
          </p>
          <Button onClick={() => replace({ type: 'suggest' })}>
            <WandSparkles size={16} /> Suggest
          </Button>
        </div>
        <div className="cu-sheet">
          <div className="mg-stack">
            {draft.takesRelief && <Relief draft={draft} />}
            <Government draft={draft} />
            <Military draft={draft} />
            <Espionage draft={draft} />
          </div>
          <div className="mg-stack">
            <Diplomacy draft={draft} />
            <Operations draft={draft} />
          </div>
          <div className="mg-stack">
            <ContractAwards draft={draft} />
            <Roster />
            <Button tone="quiet" disabled={isBlank} onClick={() => replace({ type: 'clear' })}>
              <Eraser size={16} /> Start again
            </Button>
          </div>
        </div>
      </div>
      {replacement && (
        <Confirm
          title="Replace your team’s plan?"
          verb="Replace it"
          onConfirm={() => decision.act(replacement)}
          onClose={() => setReplacement(undefined)}
        >
          What you {isShared && 'and your teammates '}have put on the sheet will be overwritten.
        </Confirm>
      )}
    </>
  );
}
