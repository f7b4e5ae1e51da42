import { Earth, Move, Radiation } from 'lucide-react';
import type { ReactNode } from 'react';
import { useKept } from '../../../../../client/kit/kept.ts';
import { capitalised, listed } from '../../../../../engine/words.ts';
import { Menu, type Options, optionsOf, RulingForm, submissionOf } from '../../../../../megagame/ui/fields.tsx';
import { Panel, Tag } from '../../../../../megagame/ui/panel.tsx';
import { Waited } from '../../../../../megagame/ui/request-queue.tsx';
import { unitName } from '../../../public/ledger.ts';
import { isAtTables } from '../../../public/stages.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import type { ModuleConsole } from '../../../ui/parts/module.tsx';
import { useDecision, useDecisions } from '../../../ui/parts/seat.tsx';
import { freshStrikes } from './blasts.tsx';
import { Launch } from './launch.tsx';
import { Warheads, whenOf } from './warheads.tsx';
import { WorldMap } from './world-map.tsx';

export const mapConsole: ModuleConsole = {
  glance: { left: Glance },
  form: { column: 'left', Form: MoveUnit },
  urgent: { decision: 'launch', Cards: Launches },
  scene: { title: 'Map', Scene, order: -1, cue: 'strike' },
  Summary: Warheads,
};

function Scene(): ReactNode {
  const { board, reference, events, names } = useFacts();
  const ruins = reference.cities.filter(({ id }) => board.cities[id]?.ruined).map(({ name }) => name);
  return (
    <>
      <WorldMap />
      <ul className="plain-list cu-wall-warheads">
        {freshStrikes(events).map(({ nation, region }, index) => (
          <li key={index}>
            <Radiation size="1em" /> {names.team(nation)} has struck {names.the.region(region)}.
          </li>
        ))}
        {ruins.length > 0 && <li>In ruins: {listed(ruins)}.</li>}
        {board.map.armed.map((warhead) => (
          <li key={`${warhead.nation} ${warhead.region}`}>
            <Radiation size="1em" /> {names.team(warhead.nation)} aims at {names.the.region(warhead.region)}.{' '}
            {whenOf(board, warhead)}
          </li>
        ))}
      </ul>
    </>
  );
}

function Glance(): ReactNode {
  const { board, names } = useFacts();
  const { pulse, waiting } = board.map;
  const status =
    pulse === 0 ? (
      <Tag tone="good">Done</Tag>
    ) : board.daily ? (
      <Tag>Sealed orders</Tag>
    ) : isAtTables(board) ? (
      <Tag>After the tables</Tag>
    ) : (
      <Tag tone="warn">Pulse {pulse}</Tag>
    );
  return (
    <Panel title="World map" icon={<Earth size={18} />} aside={status} className="cu-glance-map">
      {pulse > 0 && !isAtTables(board) && !board.daily && (
        <p className="muted">Waiting for {listed(waiting.map(names.the.team))}.</p>
      )}
      <WorldMap />
    </Panel>
  );
}

function Launches(): ReactNode {
  return useDecisions('launch').map((launch) => (
    <Launch key={launch.id} decision={launch} aside={<Waited since={launch.since} />}>
      Ask the team whether they all mean it.
    </Launch>
  ));
}

function MoveUnit(): ReactNode {
  const { board, reference, names } = useFacts();
  const decision = useDecision('console');
  const [chosen, setChosen] = useKept('move:unit', '');
  const [region, setRegion] = useKept('move:region', '');
  const unit = board.map.units.find(({ id }) => id === chosen);
  const units: Options = board.map.units.map(({ id, region: at }) => [
    id,
    `${capitalised(unitName(id, names))} (${at ? names.region(at) : 'lost'})`,
  ]);
  const ground = reference.regions.filter(({ terrain }) => (terrain === 'land') === (unit?.kind === 'army'));
  const choose = (id: string): void => {
    setChosen(id);
    setRegion(board.map.units.find((one) => one.id === id)?.region ?? '');
  };
  return (
    <Panel title="Move a unit" icon={<Move size={18} />}>
      <RulingForm
        name="move"
        verb="Move it"
        complete={unit !== undefined && region !== (unit.region ?? '')}
        submission={(reason) =>
          submissionOf(decision, { type: 'move-unit', unit: chosen, region: region || null, reason })
        }
        onDone={() => choose('')}
      >
        <div className="cu-fields wrap">
          <Menu label="Unit" value={chosen} options={[['', 'Choose one'], ...units]} onChange={choose} />
          {unit && (
            <Menu
              label="To"
              value={region}
              options={[
                ['', 'Off the map'],
                ...optionsOf(
                  ground.map(({ id }) => id),
                  names.region,
                ).toSorted(([, a], [, b]) => a.localeCompare(b)),
              ]}
              onChange={setRegion}
            />
          )}
        </div>
      </RulingForm>
    </Panel>
  );
}
