import { Siren } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { at, must } from '../../../../engine/lists.ts';
import { listed } from '../../../../engine/words.ts';
import { Panel, Tag } from '../../../../megagame/ui/panel.tsx';
import { ObjectiveCard } from '../../modules/objectives/ui/index.tsx';
import { describeSheet } from '../../modules/planning/public/sheet.ts';
import { describeGoods } from '../../modules/trade/public/terms.ts';
import { teamsOf } from '../../public/board.ts';
import { useFacts } from '../parts/facts.tsx';
import { TeamPicker } from '../parts/pickers.tsx';
import { useSeat } from '../parts/seat.tsx';

/** In a replay: what each team was hiding, and the crisis that was on its way. */
export function Secrets(): ReactNode {
  const { board, names } = useFacts();
  const { teams, crisis } = must(useSeat().view.secrets);
  const [team, setTeam] = useState(at(board.nations, 0));
  const { goods, nation, objectives } = must(teams[team]);
  const due = <Tag tone="danger">Round {crisis.breaksIn}</Tag>;
  return (
    <div className="mg-page">
      <TeamPicker label="Whose secrets" options={teamsOf(board)} value={team} onChange={setTeam} />
      <div className="mg-columns">
        <div className="mg-stack">
          <Panel title={names.team(team)}>
            <p>Holds {listed(describeGoods(goods, names)) || 'nothing'}.</p>
            {nation?.sheet && <p>Sheet: {describeSheet(nation.sheet, names)}.</p>}
          </Panel>
          {!board.crisis && (
            <Panel title={crisis.title} icon={<Siren size={18} />} aside={due}>
              <p className="muted">{crisis.text}</p>
            </Panel>
          )}
        </div>
        <Panel title="Objectives">
          {objectives.map((objective) => (
            <ObjectiveCard key={objective.id} objective={objective} />
          ))}
        </Panel>
      </div>
    </div>
  );
}
