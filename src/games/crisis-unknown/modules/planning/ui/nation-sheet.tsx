import { Eraser, WandSparkles } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '../../../../../client/kit/button.tsx';
import { Confirm } from '../../../../../client/kit/sheet.tsx';
import { count } from '../../../../../engine/lists.ts';
import { plural } from '../../../../../engine/words.ts';
import { Notice } from '../../../../../megagame/ui/panel.tsx';
import { seatsOf } from '../../../public/board.ts';
import { ROLES } from '../../../roles.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { Roster } from '../../../ui/parts/roster.tsx';
import { type Open, useSeat } from '../../../ui/parts/seat.tsx';
import { Initiatives } from '../../initiatives/ui/index.tsx';
import { SheetNeeds } from '../../talk/ui/index.tsx';
import { describeSheet } from '../public/sheet.ts';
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
  const [suggested, setSuggested] = useState(false);
  // Their initiatives would push the sheet off a phone, and the sheet is theirs to fill in.
  const hasSeveralRoles = (useSeat().view.seat?.roles.length ?? 0) > 1;
  const { board, names } = useFacts();
  const isShared = seatsOf(board, draft.nation).length > 1;
  const hasAutopilot = useSeat().view.seat?.delegated?.some((duty) => duty in ROLES);
  const isBlank = draft.left === draft.support;
  const awarded = count(Object.values(draft.sheet.contracts), (holder) => holder !== null);
  const send = async (action: SheetAction): Promise<void> => {
    if (await decision.act(action)) setSuggested(action.type === 'suggest');
  };
  const replace = (action: SheetAction): unknown => (isBlank ? send(action) : setReplacement(action));
  return (
    <>
      <Budget draft={draft} />
      <div className="mg-page">
        {!hasSeveralRoles && <Initiatives />}
        <div className="mg-spread cu-sheet-tools">
          <p className="muted">
            {isShared ? 'Your team shares this sheet. It' : 'This sheet'} goes in when Planning ends.
            {hasAutopilot && ' Your autopilot spends only what you give it here.'}
          </p>
          <Button onClick={() => replace({ type: 'suggest' })}>
            <WandSparkles size={16} /> Suggest
          </Button>
        </div>
        {suggested && (
          <Notice>
            Filled in below: {describeSheet(draft.sheet, names)}, with {plural(awarded, 'contract')} awarded.
          </Notice>
        )}
        <div className="cu-sheet">
          <div className="mg-stack">
            {draft.takesRelief && <Relief draft={draft} />}
            <Government draft={draft} />
            <Military draft={draft} />
            <SheetNeeds />
            <Espionage draft={draft} />
          </div>
          <div className="mg-stack">
            <Diplomacy draft={draft} />
            <Operations draft={draft} />
          </div>
          <div className="mg-stack">
            <ContractAwards draft={draft} />
            {hasSeveralRoles && <Initiatives />}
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
          onConfirm={() => send(replacement)}
          onClose={() => setReplacement(undefined)}
        >
          What you {isShared && 'and your teammates '}have put on the sheet will be overwritten.
        </Confirm>
      )}
    </>
  );
}
