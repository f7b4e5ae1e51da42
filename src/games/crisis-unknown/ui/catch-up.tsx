import type { ReactNode } from 'react';
import { must } from '../../../engine/lists.ts';
import { listed } from '../../../engine/words.ts';
import { Bullets, Notice, Panel } from '../../../megagame/ui/panel.tsx';
import { describeScore } from '../modules/objectives/public/progress.ts';
import { OwnPaper } from '../modules/press/ui/index.tsx';
import { describeGoods } from '../modules/trade/public/terms.ts';
import { phaseName } from '../public/clocks.ts';
import type { Event } from '../public/events.ts';
import { narrate } from '../public/modules.ts';
import type { TeamId } from '../public/terms.ts';
import { ROLES } from '../roles.ts';
import { useFacts } from './parts/facts.tsx';
import { type Props, SeatProvider, useSeat, useTeam } from './parts/seat.tsx';
import { TeamBadge } from './parts/team.tsx';
import { Headlines } from './world/news.tsx';

const MOST_RECENT = 8;
const MOST_HEADLINES = 6;

/** What someone needs who takes over a seat in the middle of the game. */
export function CatchUp(props: Props): ReactNode {
  return <SeatProvider {...props}>{props.view.team ? <Summary /> : <ReporterSummary />}</SeatProvider>;
}

function ReporterSummary(): ReactNode {
  const { board, say } = useFacts();
  return (
    <>
      <Notice tone="accent">
        It is {phaseName(board)}, in a game of {board.rounds} {say`rounds. You are a reporter.`}
      </Notice>
      <OwnPaper />
      <Headlines most={MOST_HEADLINES} />
    </>
  );
}

function Summary(): ReactNode {
  const { board, reference, names, events, say } = useFacts();
  const { roles } = must(useSeat().view.seat);
  const { id, objectives, goods } = useTeam();
  const history = events.filter((event) => isDeedOf(id, event)).flatMap((event) => narrate(event, { reference }) ?? []);
  return (
    <>
      <Notice tone="accent">
        It is {phaseName(board)}, in a game of {board.rounds} rounds. You are the{' '}
        {listed(roles.map((role) => say(ROLES[role].name)))} of <TeamBadge team={id} />.{' '}
        {roles.map((role) => say(ROLES[role].duty)).join(' ')}
      </Notice>
      {board.crisis && <Notice tone="danger">The crisis has broken: {board.crisis.title}.</Notice>}
      <div className="mg-columns">
        <div className="mg-stack">
          <Panel title="Where your team stands">
            <ul className="plain-list mg-rows">
              {objectives.map((objective) => (
                <li key={objective.id} className="mg-spread">
                  {objective.title} <b>{describeScore(objective)}</b>
                </li>
              ))}
              <li className="muted">It holds {listed(describeGoods(goods, names)) || 'nothing to trade'}.</li>
            </ul>
          </Panel>
          {history.length > 0 && (
            <Panel title="What it has done lately">
              <Bullets items={history.slice(-MOST_RECENT)} />
            </Panel>
          )}
        </div>
        <Headlines most={MOST_HEADLINES} />
      </div>
    </>
  );
}

function isDeedOf(team: TeamId, event: Event): boolean {
  switch (event.type) {
    case 'sheet':
    case 'operation':
    case 'occupation':
      return event.nation === team;
    case 'bought':
      return event.corporation === team;
    case 'card':
    case 'declared':
    case 'bet':
      return event.team === team;
    case 'offer':
      return event.offer.status === 'accepted';
    case 'project':
      return event.nation === team || event.corporation === team;
    default:
      return false;
  }
}
