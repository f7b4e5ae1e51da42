import { Shield } from 'lucide-react';
import type { ReactNode } from 'react';
import { count } from '../../../../../engine/lists.ts';
import { listed, plural } from '../../../../../engine/words.ts';
import { Panel } from '../../../../../megagame/ui/panel.tsx';
import { callSign } from '../../../public/ledger.ts';
import type { Region } from '../../../public/reference.ts';
import type { Theater } from '../../../public/terms.ts';
import { theaterName } from '../../../public/theaters.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { TeamBadge } from '../../../ui/parts/team.tsx';
import { cityIn } from '../public/combat.ts';
import { Counter } from './counter.tsx';
import { RegionDetail, UnitDetail } from './inspector.tsx';
import { whereabouts } from './order-words.ts';
import { unitsShown } from './pieces.tsx';
import { type Selection, useMapScreen } from './screen-state.ts';
import { claimOn } from './terrain.tsx';

interface RowProps {
  of: Selection;
  /** What unfolds under the row while it is chosen. */
  detail: ReactNode;
  children: ReactNode;
}

function Row({ of, detail, children }: RowProps): ReactNode {
  const { selection, show } = useMapScreen();
  const open = selection?.unit === of.unit && selection?.region === of.region;
  return (
    <li>
      <button type="button" className="cu-row row" aria-expanded={open} onClick={() => show(open ? undefined : of)}>
        {children}
      </button>
      {open && detail && <div className="cu-row-detail one-column">{detail}</div>}
    </li>
  );
}

/** The nation's units. With `unfolds` their orders open in place, and otherwise beside the map. */
export function ForceList({ unfolds }: { unfolds?: boolean }): ReactNode {
  const { names } = useFacts();
  const { plan } = useMapScreen();
  if (!plan) return null;
  return (
    <Panel title="Your forces" icon={<Shield size={18} />}>
      <ul className="plain-list">
        {plan.before.map((unit) => {
          const { power, region } = plan.after.find(({ id }) => id === unit.id) ?? unit;
          const cargo = count(plan.after, ({ aboard }) => aboard === unit.id);
          return (
            <Row key={unit.id} of={{ unit: unit.id }} detail={unfolds && <UnitDetail unit={unit.id} />}>
              <Counter owner={plan.nation} kind={unit.kind} power={power} cargo={cargo} faded={region === null} />
              <span>
                <b>{callSign(unit.id)}</b> <small className="cu-under">{whereabouts(plan, unit, names)}</small>
              </span>
              {region !== null && <small>Power {power}</small>}
            </Row>
          );
        })}
      </ul>
    </Panel>
  );
}

export function RegionList({ theater }: { theater: Theater }): ReactNode {
  const facts = useFacts();
  const { board, reference, names } = facts;
  const units = unitsShown(board.map.units, useMapScreen().plan?.after ?? []);
  const summary = ({ id, rugged }: Region): string => {
    const owners = units.filter(({ region }) => region === id).map(({ owner }) => owner);
    const forces = [...new Set(owners)].map(
      (owner) =>
        `${plural(
          count(owners, (other) => other === owner),
          'unit',
        )} of ${names.the.team(owner)}`,
    );
    const hazard = board.crisis?.regions.includes(id) && 'Crisis';
    const aimed = board.map.armed.some(({ region }) => region === id) && names.say`A warhead is aimed here`;
    const city = cityIn(id, reference);
    const place = city && board.cities[city.id]?.ruined ? `${city.name} lies in ruins` : city?.name;
    return [place, rugged && 'Rugged', hazard, aimed, listed(forces)].filter(Boolean).join(' · ');
  };
  return (
    <Panel title={theaterName(reference, theater)}>
      <ul className="plain-list">
        {reference.regions
          .filter((region) => region.theater === theater)
          .map((region) => {
            const claim = claimOn(facts, region);
            return (
              <Row key={region.id} of={{ region: region.id }} detail={<RegionDetail region={region.id} />}>
                <span>
                  <b>{region.name}</b> <small className="cu-under">{summary(region)}</small>
                </span>
                {claim && <TeamBadge team={claim.nation} short />}
              </Row>
            );
          })}
      </ul>
    </Panel>
  );
}
