import { Lock, Target } from 'lucide-react';
import type { ReactNode } from 'react';
import { Explain, Sum } from '../../../../../client/kit/explain.tsx';
import { percent } from '../../../../../engine/words.ts';
import { Panel } from '../../../../../megagame/ui/panel.tsx';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { useTeam } from '../../../ui/parts/seat.tsx';
import { shareOf } from '../public/progress.ts';
import { Bets, Choice } from './commitments.tsx';
import { ObjectiveCard } from './objective-card.tsx';
import { Ways } from './ways.tsx';

export function Objectives(): ReactNode {
  const { sealed } = useFacts().board;
  const { objectives } = useTeam();
  if (sealed || objectives.length === 0) {
    return (
      <Panel title="Objectives" icon={<Lock size={18} />}>
        <p className="cu-sealed">Sealed until the facilitator opens them</p>
      </Panel>
    );
  }
  const terms = objectives.map(({ title, completion }) => ({ label: title, value: percent(completion) }));
  const share = (
    <Explain className="cu-share" title="The mean of these, if the game ended now" detail={<Sum terms={terms} />}>
      {percent(shareOf(objectives))}
    </Explain>
  );
  return (
    <Panel title="Objectives" icon={<Target size={18} />} aside={share}>
      {objectives.map((objective) => (
        <ObjectiveCard key={objective.id} objective={objective}>
          <Ways objective={objective} />
          <Choice objective={objective} />
          <Bets objective={objective} />
        </ObjectiveCard>
      ))}
    </Panel>
  );
}
