import { listed, plural } from '../../../../../engine/words.ts';
import { callSign } from '../../../public/ledger.ts';
import type { Names } from '../../../public/names.ts';
import { type Force, type Move, moveOf, type Orders } from '../public/orders.ts';
import { type OrdersDraft, withAir, withMove, withoutAttack, withPower, withRebuild } from './draft.ts';
import type { NationOrders } from './screen-state.ts';

export interface OrderLine {
  text: string;
  /** The draft without this order. */
  cancel(draft: OrdersDraft): Orders;
}

/** Each order as a sentence, in the order in which they are carried out. */
export function linesOf(orders: Orders, names: Names): OrderLine[] {
  const line = (text: string, cancel: OrderLine['cancel']): OrderLine => ({ text, cancel });
  return [
    ...orders.rebuilds.map(({ unit, region }) =>
      line(`${callSign(unit)} is rebuilt in ${names.the.region(region)}`, (draft) => withRebuild(draft, unit, null)),
    ),
    ...orders.power.map(({ unit, amount }) =>
      line(`${callSign(unit)} gains ${amount} power`, () => withPower(orders, unit, 0)),
    ),
    ...orders.air.map(({ theater, cards }) =>
      line(`${plural(cards, names.say`air power card`)} to ${names.theater(theater)}`, () =>
        withAir(orders, theater, 0),
      ),
    ),
    ...orders.moves.map((move) => line(describeMove(move, names), (draft) => withMove(draft, moveOf(move.unit, [])))),
    ...orders.bases.map((city) =>
      line(`A base is built in ${names.city(city)}`, () => ({
        ...orders,
        bases: orders.bases.filter((other) => other !== city),
      })),
    ),
    ...orders.strikes.map((region) =>
      line(names.say`Nuclear strike on ${names.the.region(region)}`, () => ({
        ...orders,
        strikes: orders.strikes.filter((other) => other !== region),
      })),
    ),
    ...orders.attacks.map((attack) => {
      const air = attack.air > 0 ? `, with ${plural(attack.air, names.say`air power card`)}` : '';
      const text = `Attack ${names.the.team(attack.enemy)} in ${names.the.region(attack.region)}${air}`;
      return line(text, () => withoutAttack(orders, attack));
    }),
  ];
}

/** Where a unit is, and where its orders take it. */
export function whereabouts(plan: NationOrders, unit: Force, names: Names): string {
  const place = ({ region, aboard }: Force): string =>
    aboard ? `Aboard ${callSign(aboard)}` : region ? names.region(region) : 'Lost';
  const [now, next] = [unit, plan.after.find(({ id }) => id === unit.id) ?? unit].map(place);
  return now === next ? `${now}` : `${now} → ${next}`;
}

function describeMove({ unit, path, embark, landing }: Move, names: Names): string {
  const stops = path.map(names.the.region);
  const via = stops.length > 1 ? ` by way of ${listed(stops.slice(0, -1))}` : '';
  const steps = [
    embark.length > 0 && `takes ${listed(embark.map(callSign))} aboard`,
    stops.length > 0 && `moves to ${stops.at(-1)}${via}`,
    landing !== null && `lands its armies in ${names.the.region(landing)}`,
  ];
  return `${callSign(unit)} ${listed(steps.filter((step) => step !== false))}`;
}
