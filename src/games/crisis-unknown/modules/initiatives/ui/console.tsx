import { Lightbulb } from 'lucide-react';
import type { ReactNode } from 'react';
import { Panel, Tag } from '../../../../../megagame/ui/panel.tsx';
import { allows } from '../../../phases.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import type { ModuleConsole } from '../../../ui/parts/module.tsx';
import { useSeat } from '../../../ui/parts/seat.tsx';
import { Taken } from './taken.tsx';

export const initiativesConsole: ModuleConsole = { Summary };

function Summary(): ReactNode {
  const { board, reference } = useFacts();
  const teams = Object.values(useSeat().view.facilitator?.teams ?? {});
  if (!allows(board, 'initiative') || reference.initiatives.length === 0) return null;
  const taken = teams.flatMap(({ id, undertakings }) => undertakings.filter(({ team }) => team === id));
  return (
    <Panel title="Initiatives" icon={<Lightbulb size={18} />} aside={<Tag>{taken.length} this round</Tag>}>
      <p className="muted">Nothing waits for these. To enter one for a player on paper, open their seat.</p>
      <div className="cu-initiative-menu">
        {taken.map((one) => (
          <Taken key={one.id} undertaking={one} />
        ))}
      </div>
    </Panel>
  );
}
