import { ChevronRight, Lightbulb } from 'lucide-react';
import type { ReactNode } from 'react';
import { Sheet } from '../../../../../client/kit/sheet.tsx';
import { listed } from '../../../../../engine/words.ts';
import { Panel, Tag } from '../../../../../megagame/ui/panel.tsx';
import { hasSeveral } from '../../../public/duties.ts';
import { get } from '../../../public/lookup.ts';
import { ROLES, type Role } from '../../../roles.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { useOpened } from '../../../ui/parts/kept.ts';
import { useDecisions, useSeat } from '../../../ui/parts/seat.tsx';
import { ChoiceSheet, Menu } from './choice.tsx';
import { Taken } from './taken.tsx';

/** A line for each of a seat's roles, whichever screen it is on. With `ofTeam`, what teammates have done too. */
export function Initiatives({ ofTeam = false, asStep = false }: { ofTeam?: boolean; asStep?: boolean }): ReactNode {
  const { board, reference, say } = useFacts();
  const { team, seat } = useSeat().view;
  const decisions = useDecisions('initiative');
  const [opened, open] = useOpened<{ role: Role; initiative?: string }>('initiative');
  const choosing = decisions.filter(({ ask }) => ask.menu.length > 0 && !ROLES[ask.role].further);
  const taken = (team?.undertakings ?? []).filter((one) => {
    const { role, phase } = get(reference.initiatives, one.initiative);
    return ofTeam || (one.team === team?.id && phase === board.phase && seat?.roles.includes(role));
  });
  const hasOwnStep = hasSeveral(seat?.roles ?? []) && !asStep && !ofTeam;
  if (hasOwnStep || choosing.length + taken.length === 0) return null;
  const decision = choosing.find(({ ask }) => ask.role === opened?.role);
  const initiative = decision?.ask.menu.find(({ id }) => id === opened?.initiative);
  const close = (): void => open(undefined);
  return (
    <Panel title="Initiatives" icon={<Lightbulb size={18} />} aside={choosing.length > 0 && <Tag>Optional</Tag>}>
      {choosing.map(({ id, ask: { role, menu } }) => (
        <button key={id} type="button" className="cu-tile" onClick={() => open({ role })}>
          <span className="mg-spread">
            <b>As {say(ROLES[role].name)}</b> <ChevronRight size={16} />
          </span>
          <small>
            {listed(
              menu.map(({ title }) => title),
              'or',
            )}
          </small>
        </button>
      ))}
      {taken.map((one) => (
        <Taken key={one.id} undertaking={one} decision={decisions.find(({ ask }) => ask.withdrawable === one.id)} />
      ))}
      {decision && initiative && (
        <ChoiceSheet
          decision={decision}
          initiative={initiative}
          onBack={() => open({ role: decision.ask.role })}
          onClose={close}
        />
      )}
      {decision && !initiative && (
        <Sheet title={`${say(ROLES[decision.ask.role].name)}: one initiative`} onClose={close} stacked>
          <Menu
            decision={decision}
            of={decision.ask.menu}
            onChoose={(id) => open({ role: decision.ask.role, initiative: id })}
          />
        </Sheet>
      )}
    </Panel>
  );
}
