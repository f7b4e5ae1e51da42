import { Building2, Earth, Flag, HatGlasses } from 'lucide-react';
import type { ReactNode } from 'react';
import { must } from '../../../../engine/lists.ts';
import { listed, plural } from '../../../../engine/words.ts';
import { Panel, Tag } from '../../../../megagame/ui/panel.tsx';
import { Motions } from '../../modules/council/ui/chamber.tsx';
import { WorldMap } from '../../modules/map/ui/world-map.tsx';
import { MarketBoard } from '../../modules/markets/ui/market-board.tsx';
import { Queue } from '../../modules/markets/ui/queue.tsx';
import { Tables } from '../../modules/partnerships/ui/pairs.tsx';
import { describeGoods } from '../../modules/trade/public/terms.ts';
import { seatsOf } from '../../public/board.ts';
import { describeSheet, narrate } from '../../public/narrate.ts';
import type { TeamId } from '../../public/terms.ts';
import type { TeamView } from '../../public/views.ts';
import { useFacts } from '../parts/facts.tsx';
import { useSeat } from '../parts/seat.tsx';
import { TeamBadge } from '../parts/team.tsx';

export function PlanningGlance(): ReactNode {
  const { board, names } = useFacts();
  const sheetOf = ({ nation }: TeamView): string =>
    nation?.sheet ? `Sheet: ${describeSheet(nation.sheet, names)}.` : 'No sheet yet, so all would go to Government.';
  const holdingsOf = ({ goods }: TeamView): string => `Holds ${listed(describeGoods(goods, names)) || 'nothing'}.`;
  return (
    <div className="mg-columns">
      <Panel title="Nations" icon={<Flag size={18} />}>
        <Readiness teams={board.nations} detail={sheetOf} />
      </Panel>
      <Panel title="Corporations" icon={<Building2 size={18} />}>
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
        const late = [
          ...new Set(
            seatsOf(board, team)
              .filter((seat) => !board.ready[seat])
              .map(name),
          ),
        ];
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

export function PlayGlance(): ReactNode {
  const { board, reference, names, events } = useFacts();
  const { pulse, waiting } = board.map;
  const operations = events.filter(({ type, round }) => type === 'operation' && round === board.round);
  const status = pulse === 0 ? <Tag tone="good">Done</Tag> : <Tag tone="warn">Pulse {pulse}</Tag>;
  return (
    <>
      <div className="mg-columns">
        <Panel title="World map" icon={<Earth size={18} />} aside={status} className="cu-glance-map">
          {pulse > 0 && <p className="muted">Waiting for {listed(waiting.map(names.the.team))}.</p>}
          <WorldMap />
        </Panel>
        <div className="mg-stack">
          <Queue />
          <Panel
            title="Special operations"
            icon={<HatGlasses size={18} />}
            aside={<Tag>{plural(operations.length, 'operation')}</Tag>}
          >
            <ul className="mg-bullets">
              {operations.map((event, index) => (
                <li key={index}>{narrate(event, { reference })}</li>
              ))}
            </ul>
          </Panel>
        </div>
        <div className="mg-stack">
          <Tables />
        </div>
      </div>
      <h2 className="eyebrow">Security Council</h2>
      <Motions />
      <h2 className="eyebrow">Markets</h2>
      <MarketBoard />
    </>
  );
}
