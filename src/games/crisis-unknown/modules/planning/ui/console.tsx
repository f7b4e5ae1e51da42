import { Building2, Flag } from 'lucide-react';
import type { ReactNode } from 'react';
import { must } from '../../../../../engine/lists.ts';
import { listed } from '../../../../../engine/words.ts';
import { Panel, Tag } from '../../../../../megagame/ui/panel.tsx';
import { allows } from '../../../phases.ts';
import { seatsOf } from '../../../public/board.ts';
import type { TeamId } from '../../../public/terms.ts';
import type { TeamView } from '../../../public/views.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import type { ModuleConsole } from '../../../ui/parts/module.tsx';
import { useSeat } from '../../../ui/parts/seat.tsx';
import { TeamBadge } from '../../../ui/parts/team.tsx';
import { describeGoods } from '../../trade/public/terms.ts';
import { describeSheet } from '../public/sheet.ts';

export const planningConsole: ModuleConsole = { Summary };

function Summary(): ReactNode {
  const { board, names, say } = useFacts();
  if (!allows(board, 'sheet')) return null;
  const sheetOf = ({ nation }: TeamView): string =>
    nation?.sheet ? `Sheet: ${describeSheet(nation.sheet, names)}.` : say`No sheet yet, so all would go to Government.`;
  const holdingsOf = ({ goods }: TeamView): string => `Holds ${listed(describeGoods(goods, names)) || 'nothing'}.`;
  return (
    <div className="mg-columns">
      <Panel title={say`Nations`} icon={<Flag size={18} />}>
        <Readiness teams={board.nations} detail={sheetOf} />
      </Panel>
      <Panel title={say`Corporations`} icon={<Building2 size={18} />}>
        <Readiness teams={board.corporations} detail={holdingsOf} />
      </Panel>
    </div>
  );
}

function Readiness({ teams, detail }: { teams: readonly TeamId[]; detail(team: TeamView): string }): ReactNode {
  const { board } = useFacts();
  const { view, name } = useSeat();
  return (
    <ul className="plain-list mg-rows">
      {teams.map((team) => {
        const unready = seatsOf(board, team).filter((seat) => !board.ready[seat]);
        const late = [...new Set(unready.map(name))];
        return (
          <li key={team}>
            <div className="mg-spread cu-readiness">
              <TeamBadge team={team} />
              {late.length === 0 ? (
                <Tag tone="good">Ready</Tag>
              ) : (
                <span className="cu-late">Waiting for {listed(late)}</span>
              )}
            </div>
            <p className="muted">{detail(must(view.facilitator?.teams[team]))}</p>
          </li>
        );
      })}
    </ul>
  );
}
