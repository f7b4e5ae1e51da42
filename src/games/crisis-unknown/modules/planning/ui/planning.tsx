import type { ReactNode } from 'react';
import { Panel, Tag } from '../../../../../megagame/ui/panel.tsx';
import type { NationView } from '../../../public/views.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { useDecision, useTeam } from '../../../ui/parts/seat.tsx';
import { Objectives } from '../../objectives/ui/index.tsx';
import { describeSheet } from '../public/sheet.ts';
import { CorporationPlan } from './corporation-plan.tsx';
import { NationSheet } from './nation-sheet.tsx';
import './planning.css';

export function Planning(): ReactNode {
  const sheet = useDecision('sheet');
  const { nation } = useTeam();
  if (!nation) return <CorporationPlan />;
  return sheet ? <NationSheet key={sheet.id} decision={sheet} /> : <SheetSoFar nation={nation} />;
}

/** For someone who may read the sheet but not write on it: in a replay, or while autopilot has their seat. */
function SheetSoFar({ nation: { sheet, support } }: { nation: NationView }): ReactNode {
  const { names, say } = useFacts();
  return (
    <div className="mg-page mg-columns">
      <Panel title="The team’s sheet" aside={<Tag>{say`${support} Support`}</Tag>}>
        <p>{sheet ? `So far: ${describeSheet(sheet, names)}.` : 'Nothing is on it yet.'}</p>
      </Panel>
      <Objectives />
    </div>
  );
}
