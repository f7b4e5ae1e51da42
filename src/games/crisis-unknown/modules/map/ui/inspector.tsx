import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../../../../../client/kit/button.tsx';
import { Panel } from '../../../../../megagame/ui/panel.tsx';
import { callSign } from '../../../public/ledger.ts';
import type { RegionId, UnitId } from '../../../public/terms.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { RegionFacts } from './region-facts.tsx';
import { RegionOrders } from './region-orders.tsx';
import { useMapScreen } from './screen-state.ts';
import { UnitOrders } from './unit-orders.tsx';
import { NuclearOrders } from './warheads.tsx';

/** Whatever was last tapped on the map. */
export function Inspector(): ReactNode {
  const { names } = useFacts();
  const { selection, show } = useMapScreen();
  if (!selection) return null;
  return (
    <Panel
      key={selection.unit ?? selection.region}
      className="cu-inspector"
      title={selection.unit === undefined ? names.region(selection.region) : callSign(selection.unit)}
      aside={
        <IconButton label="Put away" onClick={() => show(undefined)}>
          <X size={18} />
        </IconButton>
      }
    >
      {selection.unit === undefined ? <RegionDetail region={selection.region} /> : <UnitDetail unit={selection.unit} />}
    </Panel>
  );
}

export function RegionDetail({ region }: { region: RegionId }): ReactNode {
  const { command } = useMapScreen();
  return (
    <>
      <RegionFacts region={region}>{command && <RegionOrders command={command} region={region} />}</RegionFacts>
      <NuclearOrders region={region} />
    </>
  );
}

export function UnitDetail({ unit: id }: { unit: UnitId }): ReactNode {
  const { names } = useFacts();
  const { plan, command } = useMapScreen();
  const [unit, after] = [plan?.before, plan?.after].map((forces) => forces?.find((force) => force.id === id));
  if (!unit || !after) return null;
  if (!command)
    return after.region ? <RegionFacts region={after.region} /> : <p>It can be rebuilt at home, in Play.</p>;
  return (
    <>
      <UnitOrders command={command} unit={unit} />
      {after.region && !after.aboard && (
        <>
          <h3 className="eyebrow">In {names.the.region(after.region)}</h3>
          <RegionOrders command={command} region={after.region} />
        </>
      )}
    </>
  );
}
