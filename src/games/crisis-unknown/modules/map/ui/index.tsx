import type { ReactNode } from 'react';
import { HouseMark, RulesSection } from '../../../../../client/kit/rules.tsx';
import { plural } from '../../../../../engine/words.ts';
import { phaseOf } from '../../../phases.ts';
import { inForce } from '../../../public/numbers.ts';
import { type Say, sayIn } from '../../../public/say.ts';
import { isAtTables } from '../../../public/stages.ts';
import { AREA_NAMES, type Area } from '../../../public/terms.ts';
import { MODULE_ICONS } from '../../../ui/parts/icons.ts';
import type { ModuleUi, Progress, RulesProps } from '../../../ui/parts/module.tsx';
import type { Props } from '../../../ui/parts/seat.tsx';
import { isBlank } from '../public/orders.ts';
import { ARMING, HOMECOMING } from '../public/warheads.ts';
import { lesson } from './lesson.ts';
import { AtlasAhead } from './locator.tsx';
import { MapScreen } from './map-screen.tsx';

export { Keys } from './keys.tsx';
export { Launch } from './launch.tsx';
export { Locator, LocatorSource } from './locator.tsx';
export { Pacts } from './staff.tsx';
export { WarheadAlert } from './warheads.tsx';

export const mapUi: ModuleUi = {
  tabs: [
    {
      id: 'map',
      label: 'Map',
      Icon: MODULE_ICONS.map,
      Screen: MapScreen,
      place: 'world',
      order: -1,
      inReplay: true,
      post: { decision: 'orders', lesson },
      step: { order: 1, progress },
      questions: { orders: { title: 'Give your orders', otherwise: 'your draft is sent as it stands' } },
    },
  ],
  waitingFor: ({ map, daily }) => !daily && map.pulse > 0 && 'the map',
  stillToCome: ({ view }) =>
    view.seat?.comingOrders !== undefined && 'The map opens after the tables, and will want your orders.',
  Rules,
  Overlay: AtlasAhead,
  loadConsole: async () => (await import('./console.tsx')).mapConsole,
};

function progress({ view: { public: board, team }, reference }: Props): Progress | undefined {
  const say = sayIn(reference);
  const { pulse } = board.map;
  if (!phaseOf(board).inPlay) return undefined;
  if (board.daily) {
    return team?.nation?.sealed?.some((orders) => !isBlank(orders))
      ? { state: 'done', note: 'Your orders are sealed until Play ends.' }
      : { state: 'open', note: 'Leave your orders for each pulse.' };
  }
  if (isAtTables(board)) return { state: 'waiting', note: 'It opens after the tables. You can draft your orders now.' };
  if (pulse === 0) return { state: 'done', note: 'This round’s orders have been carried out.' };
  return pulse < inForce(board, 'pulses')
    ? { state: 'waiting', note: say`The next pulse opens once every commander’s orders are in.` }
    : { state: 'done', note: 'Your orders are sealed.' };
}

function price({ cost, area }: { cost: number; area: Area }, say: Say): string {
  return `${cost} ${say(AREA_NAMES[area])}`;
}

function Rules({ reference }: RulesProps): ReactNode {
  const say = sayIn(reference);
  const { numbers, nuclear } = reference;
  return (
    <RulesSection title="The world map">
      <p>
        Armies fight on land, and cruisers and carriers at sea. A ship can bridge one sea between two shores, or ferry
        armies at reduced speed. A carrier is also an airbase, and losing one shakes its {say`nation`}.
      </p>
      <h4 className="eyebrow">
        Orders and combat <HouseMark />
      </h4>
      <ul>
        <li>
          Orders are sealed and resolve together, in {plural(numbers.pulses, 'pulse')} a round. All are paid from that
          round’s {say`Military`}.
        </li>
        <li>
          Entering a region costs {numbers.moveCost}, or {numbers.ruggedCost} if it is rugged. In a pulse an army moves{' '}
          {numbers.armyRange} regions and a ship {numbers.shipRange}, less 1 for each army aboard ({numbers.mostFerried}{' '}
          at most).
        </li>
        <li>
          Power costs {numbers.powerCost} a point, up to {numbers.mostPower} a unit, and is secret until the unit
          fights. A unit’s strength is 1 more than its power. The strongest {say`nation`} in a sea controls it.
        </li>
        <li>
          A base costs {numbers.baseCost}, in a city that you control, with a unit in or beside it. Rebuilding a lost
          unit at home costs {numbers.rebuildCost}, or {numbers.carrierCost} for a carrier.
        </li>
        <li>
          Nobody fights without a declared attack. Each side adds its strength, a die and {numbers.airBonus} for each{' '}
          {say`air power card`}, which needs a base or carrier in that theater. Defenders add {numbers.ruggedDefence} in
          rugged ground, are joined by allies who are present, and win ties.
        </li>
        <li>
          The loser gives up its weakest unit, or two if beaten by {numbers.routMargin} or more, and retreats. Each
          winning unit loses 1 power. A lost carrier costs {say`${numbers.carrierLoss} stability`}.
        </li>
        <li>
          Defeating a city’s garrison occupies it, which costs {say`${numbers.occupationCost} stability`} and silences
          its vote.
        </li>
      </ul>
      <h4 className="eyebrow">
        {say`Warheads`} <HouseMark />
      </h4>
      <ul>
        <li>
          {say`A Commander`} arms {say`a warhead`} in Planning, by aiming it at a region for all to see. That costs{' '}
          {say`${ARMING} stability`}. It can be fired only there, and only in the next round.
        </li>
        <li>
          In both rounds the {say`Council has`} a motion to disarm that {say`nation`}, and any{' '}
          {say`Intelligence Officer`} may try sabotage ({price(nuclear.sabotage, say)}, {nuclear.sabotage.percent}%).{' '}
          {say`A nation`} whose homeland, city, base or unit is aimed at may arm in reply, even in Play.
        </li>
        <li>
          A strike costs {say`${numbers.strikeCost} Military`}, destroys everything in the region and adds{' '}
          {numbers.strikeThreat} to the threat of the crisis. The attacker loses{' '}
          {say`${numbers.strikeStability} stability`} and {say`${numbers.strikeSupport} base Support`}, {say`a nation`}{' '}
          struck at home {say`${numbers.homelandHit} stability`}, and every {say`nation`} {numbers.fallout}. A
          facilitator must confirm it or, with none, the attacker’s {say`Representative`}.
        </li>
        <li>
          Any {say`Intelligence Officer`} can rebuild a ruined city for {price(nuclear.rebuild, say)}, and it returns to
          the {say`nation`} that held it with {say`${HOMECOMING} influence`}. Each can also clear{' '}
          {nuclear.cleanUp.cleared} of the added threat a round, for {price(nuclear.cleanUp, say)}.
        </li>
      </ul>
    </RulesSection>
  );
}
