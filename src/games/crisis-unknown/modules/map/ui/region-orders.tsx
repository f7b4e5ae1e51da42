import type { ReactNode } from 'react';
import { GARRISON, type RegionId } from '../../../public/terms.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { cityIn, fightersIn } from '../public/combat.ts';
import { forcesAfter } from '../public/orders.ts';
import { AttackOrder } from './attack.tsx';
import { withAttack } from './draft.ts';
import { OrderTile } from './order-tile.tsx';
import type { OrdersEditor } from './screen-state.ts';

interface Props {
  command: OrdersEditor;
  region: RegionId;
}

export function toggled<Item>(items: readonly Item[], item: Item): Item[] {
  return items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
}

/** The attacks and the base that can be ordered in a region. */
export function RegionOrders({ command, region }: Props): ReactNode {
  const { board, reference, names, say } = useFacts();
  const { ask, orders } = command;
  const city = cityIn(region, reference);
  const present = forcesAfter(ask, orders).some((unit) => unit.region === region && !unit.aboard);
  const inSight = (enemy: string): boolean =>
    enemy === GARRISON ||
    fightersIn(board, region, [enemy]).length > 0 ||
    orders.attacks.some((attack) => attack.region === region && attack.enemy === enemy);
  const enemies = [...(ask.garrisons.includes(region) ? [GARRISON] : []), ...ask.enemies];
  return (
    <>
      {present &&
        enemies
          .filter(inSight)
          .map((enemy) => <AttackOrder key={enemy} command={command} region={region} enemy={enemy} />)}
      {!present && enemies.some(inSight) && <p className="muted">To attack here, first move a unit in.</p>}
      {city && ask.baseSites.includes(city.id) && (
        <OrderTile
          command={command}
          given={orders.bases.includes(city.id)}
          orders={{ ...orders, bases: toggled(orders.bases, city.id) }}
          title={`Build a base in ${city.name}`}
          note={say`${ask.numbers.baseCost} Military. It opens this theater to your air power.`}
        />
      )}
      {present && !enemies.every(inSight) && (
        <details className="cu-more">
          <summary>Attack a force that may arrive</summary>
          <div className="cu-picker">
            {enemies
              .filter((enemy) => !inSight(enemy))
              .map((enemy) => (
                <OrderTile
                  key={enemy}
                  command={command}
                  given={false}
                  orders={withAttack(command, { region, enemy, air: 0 })}
                  title={names.team(enemy)}
                  note="If it ends its move here"
                />
              ))}
          </div>
        </details>
      )}
    </>
  );
}
