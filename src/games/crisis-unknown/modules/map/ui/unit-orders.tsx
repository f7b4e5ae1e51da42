import type { ReactNode } from 'react';
import { plural } from '../../../../../engine/words.ts';
import { Notice } from '../../../../../megagame/ui/panel.tsx';
import { callSign } from '../../../public/ledger.ts';
import { get } from '../../../public/lookup.ts';
import { Amount } from '../../../ui/parts/amount.tsx';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { type Force, moveOf, neighboursOf } from '../public/orders.ts';
import {
  type Destination,
  destinationsOf,
  ferryOf,
  militaryLeft,
  moveFor,
  powerAdded,
  withMove,
  withPower,
  withRebuild,
} from './draft.ts';
import { OrderTile } from './order-tile.tsx';
import { type OrdersEditor, useMapScreen } from './screen-state.ts';

interface Props {
  command: OrdersEditor;
  unit: Force;
}

const HEADINGS: Record<Destination['by'], string> = {
  rebuild: 'Rebuild in',
  march: 'March to',
  bridge: 'Cross a bridge of ships to',
  sail: 'Sail to',
  landing: 'Land its armies in',
};

/** All that one unit can be told to do. */
export function UnitOrders({ command, unit }: Props): ReactNode {
  const { ask, orders } = command;
  const ferry = ferryOf(command, unit);
  const standing = unit.region !== null || orders.rebuilds.some((order) => order.unit === unit.id);
  return (
    <>
      {standing && <Power command={command} unit={unit} />}
      {ferry && (
        <Notice>
          It goes where {callSign(ferry)} goes, and ashore by that ship’s order. It does not fight at sea, and sinks
          with its ship.
        </Notice>
      )}
      {unit.kind !== 'army' && <Embarkation command={command} unit={unit} />}
      <Destinations command={command} unit={unit} />
      {unit.kind === 'army' && unit.region !== null && !ferry && (
        <p className="muted">
          An army enters {plural(ask.numbers.armyRange, 'region')} in a pulse, and can cross one sea that has a friendly
          ship in it. To go further, have a ship beside it take it aboard.
        </p>
      )}
    </>
  );
}

function Power({ command, unit }: Props): ReactNode {
  const { say } = useFacts();
  const { mostPower, powerCost } = command.ask.numbers;
  const power = unit.power + powerAdded(command.orders, unit.id);
  const affordable = powerCost === 0 ? mostPower : power + Math.floor(Math.max(0, militaryLeft(command)) / powerCost);
  return (
    <Amount
      label={`Power of ${callSign(unit.id)}`}
      note={say`${powerCost} Military a point, up to ${mostPower}. It stays.`}
      value={power}
      min={unit.power}
      max={Math.min(mostPower, affordable)}
      onChange={(value) => command.write(withPower(command.orders, unit.id, value - unit.power))}
    >
      Power
    </Amount>
  );
}

function Embarkation({ command, unit }: Props): ReactNode {
  const { names, reference } = useFacts();
  const coast = unit.region === null ? [] : neighboursOf(unit.region, 'land', reference);
  const armies = command.ask.units.filter(({ region }) => coast.includes(region ?? ''));
  const move = moveFor(command.orders, unit.id);
  if (armies.length === 0) return null;
  return (
    <fieldset className="cu-picker">
      <legend className="eyebrow">Take aboard</legend>
      {armies.map(({ id, region }) => {
        const given = move.embark.includes(id);
        const embark = given ? move.embark.filter((army) => army !== id) : [...move.embark, id];
        return (
          <OrderTile
            key={id}
            command={command}
            given={given}
            orders={withMove(command, { ...move, embark })}
            title={`${callSign(id)}, ${names.region(region ?? '')}`}
            note="The ship sails 1 region less"
          />
        );
      })}
    </fieldset>
  );
}

function Destinations({ command, unit }: Props): ReactNode {
  const { names, reference, say } = useFacts();
  const after = useMapScreen().plan?.after.find(({ id }) => id === unit.id);
  const move = moveFor(command.orders, unit.id);
  const destinations = destinationsOf(command, unit).sort((one, other) => one.cost - other.cost);
  const takenBack = (by: Destination['by']): Destination['orders'] => {
    if (by === 'rebuild') return withRebuild(command, unit.id, null);
    const undone = by === 'landing' ? { ...move, landing: null } : { ...moveOf(unit.id, []), embark: move.embark };
    return withMove(command, undone);
  };
  const isGiven = ({ region, by }: Destination): boolean =>
    region === (by === 'landing' ? move.landing : after?.aboard ? null : after?.region);
  // Once one is chosen the rest step aside, so that what can be done there comes into view.
  const isPassedOver = (one: Destination): boolean =>
    destinations.some(
      (other) => other !== one && isGiven(other) && (other.by === 'landing') === (one.by === 'landing'),
    );
  return Object.entries(HEADINGS).map(([way, heading]) => {
    const these = destinations.filter((one) => one.by === way && !isPassedOver(one));
    if (these.length === 0) return null;
    return (
      <fieldset key={way} className="cu-picker">
        <legend className="eyebrow">{heading}</legend>
        {these.map((destination) => {
          const { region, by, cost, orders } = destination;
          const given = isGiven(destination);
          return (
            <OrderTile
              key={region}
              command={command}
              given={given}
              orders={given ? takenBack(by) : orders}
              title={names.region(region)}
              note={say`${cost} Military${get(reference.regions, region).rugged ? ', rugged' : ''}${given ? '. Tap to undo' : ''}`}
            />
          );
        })}
      </fieldset>
    );
  });
}
