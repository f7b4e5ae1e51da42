import { HatGlasses } from 'lucide-react';
import type { ReactNode } from 'react';
import { plural } from '../../../../../engine/words.ts';
import { Bullets, Panel, Tag } from '../../../../../megagame/ui/panel.tsx';
import { narrate } from '../../../public/modules.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import type { ModuleConsole } from '../../../ui/parts/module.tsx';

export const operationsConsole: ModuleConsole = { glance: { middle: Glance } };

function Glance(): ReactNode {
  const { board, reference, events } = useFacts();
  const operations = events.filter(({ type, round }) => type === 'operation' && round === board.round);
  const tally = <Tag>{plural(operations.length, 'operation')}</Tag>;
  return (
    <Panel title="Special operations" icon={<HatGlasses size={18} />} aside={tally}>
      <Bullets items={operations.map((event) => narrate(event, { reference }))} />
    </Panel>
  );
}
