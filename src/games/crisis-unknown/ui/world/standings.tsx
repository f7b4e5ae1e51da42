import './world.css';
import { Building2, Flag } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Sheet } from '../../../../client/kit/sheet.tsx';
import { listed, plural, signed } from '../../../../engine/words.ts';
import { Panel, Tag } from '../../../../megagame/ui/panel.tsx';
import { describeScore } from '../../modules/objectives/public/progress.ts';
import { ObjectiveCard } from '../../modules/objectives/ui/index.tsx';
import { alliesOf, isNation, standingOf, teamOf } from '../../public/board.ts';
import { measure } from '../../public/conditions.ts';
import { profileOf } from '../../public/reference.ts';
import { AREA_NAMES, AREAS, type TeamId } from '../../public/terms.ts';
import { useFacts } from '../parts/facts.tsx';
import { Stat } from '../parts/figure.tsx';
import { Ledgered } from '../parts/ledgered.tsx';
import { StabilityGauge, stabilityTone } from '../parts/stability.tsx';
import { TeamBadge } from '../parts/team.tsx';

export function Standings(): ReactNode {
  const { board, say } = useFacts();
  const [opened, setOpened] = useState<TeamId>();
  const rows = (teams: TeamId[]): ReactNode =>
    teams.map((team) => <Row key={team} team={team} onOpen={() => setOpened(team)} />);
  return (
    <div className="mg-page">
      <div className="mg-columns">
        <Panel title={say`Nations`} icon={<Flag size={18} />} aside={<span className="eyebrow">{say`Stability`}</span>}>
          {rows(board.nations)}
        </Panel>
        <Panel title={say`Corporations`} icon={<Building2 size={18} />} aside={<span className="eyebrow">Shares</span>}>
          {rows(board.corporations)}
        </Panel>
      </div>
      {opened && <Profile team={opened} onClose={() => setOpened(undefined)} />}
    </div>
  );
}

function Row({ team, onOpen }: { team: TeamId; onOpen(): void }): ReactNode {
  const facts = useFacts();
  const { board } = facts;
  const standing = board.standings[team];
  const aim = board.objectives.find((objective) => objective.team === team);
  const held = (type: 'cities' | 'shares' | 'contracts'): number => measure(facts, { type, of: [team] }, {});
  return (
    <button type="button" className="cu-tile cu-standing" onClick={onOpen}>
      <span className="mg-spread">
        <TeamBadge team={team} />
        {standing?.inUnrest && <Tag tone="danger">Unrest</Tag>}
        <b data-tone={standing && stabilityTone(board, team, standing.stability)}>
          {standing ? signed(standing.stability) : held('shares')}
        </b>
      </span>
      {standing && <StabilityGauge nation={team} />}
      <small>
        {standing ? plural(held('cities'), 'city', 'cities') : plural(held('contracts'), 'contract')}
        {aim && ` · ${aim.title}, ${describeScore(aim)}`}
      </small>
    </button>
  );
}

/** All that is public about a team. */
function Profile({ team, onClose }: { team: TeamId; onClose(): void }): ReactNode {
  const { board, reference, names } = useFacts();
  const aim = board.objectives.find((objective) => objective.team === team);
  const { projects } = teamOf(board, team);
  return (
    <Sheet title={names.team(team)} onClose={onClose} stacked>
      {isNation(board, team) && <NationFacts team={team} />}
      {aim && <ObjectiveCard objective={aim} />}
      {projects.length > 0 && <p>Completed: {listed(projects.map(names.project))}.</p>}
      <p className="muted">{profileOf(reference, team)?.background}</p>
    </Sheet>
  );
}

function NationFacts({ team }: { team: TeamId }): ReactNode {
  const { board, reference, names, say } = useFacts();
  const standing = standingOf(board, team);
  const cities = reference.cities.filter(({ id }) => board.cities[id]?.holder === team).map(({ name }) => name);
  const fields = {
    stability: say`Stability`,
    baseSupport: say`Base Support`,
    air: say`Air power`,
    warheads: say`Warheads`,
  } as const;
  return (
    <>
      <div className="cu-stats">
        {(Object.keys(fields) as (keyof typeof fields)[]).map((field) => (
          <Stat key={field} label={fields[field]}>
            <Ledgered account={{ type: 'standing', team, field }}>
              {field === 'stability' ? signed(standing[field]) : standing[field]}
            </Ledgered>
          </Stat>
        ))}
      </div>
      <dl className="sum cu-facts">
        <div>
          <dt>Aligned cities</dt>
          <dd>{listed(cities) || 'None'}</dd>
        </div>
        <div>
          <dt>Allies</dt>
          <dd>{listed(alliesOf(board, team).map(names.team)) || 'None'}</dd>
        </div>
        {AREAS.map((area) => (
          <div key={area}>
            <dt>{say(AREA_NAMES[area])} contract</dt>
            <dd>{standing.contracts[area] ? <TeamBadge team={standing.contracts[area]} /> : 'Not awarded'}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
