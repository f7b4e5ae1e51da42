import { type Board, cityOf, masterOf } from '../../../public/board.ts';
import type { Facts } from '../../../public/conditions.ts';
import { get } from '../../../public/lookup.ts';
import type { Operation } from '../../../public/reference.ts';
import type { Area, NationId, RegionId } from '../../../public/terms.ts';
import type { Effect } from '../../../public/vocabulary.ts';
import { cityIn } from './combat.ts';
import type { Warhead } from './types.ts';

/** The stability that arming a warhead costs. */
export const ARMING = 1;
/** The influence with which a rebuilt city returns to the nation that held it. */
export const HOMECOMING = 3;

type Terms = { area: Area; cost: number; percent: number };

/** The operations that answer a warhead, a ruin and fallout. */
export const ANSWERS = {
  sabotage: { area: 'espionage', cost: 3, percent: 35 },
  rebuild: { area: 'government', cost: 4, percent: 100 },
  cleanUp: { area: 'government', cost: 3, percent: 100, amount: 3 },
} as const;

export function isReady({ round }: Board, warhead: Warhead): boolean {
  return round > warhead.round;
}

export function armedBy({ map }: Board, nation: NationId): Warhead[] {
  return map.armed.filter((warhead) => warhead.nation === nation);
}

/** The regions that a nation may strike in this round. */
export function targetsOf(board: Board, nation: NationId): RegionId[] {
  return armedBy(board, nation).flatMap((warhead) => (isReady(board, warhead) ? warhead.region : []));
}

/** Whether a strike on the region would fall on the nation's homeland, or on its city, base or units. */
export function hasStakeIn({ board, reference }: Facts, nation: NationId, region: RegionId): boolean {
  const city = cityIn(region, reference);
  return (
    get(reference.nations, nation).homeland.includes(region) ||
    (city !== undefined && masterOf(cityOf(board, city.id)) === nation) ||
    board.map.bases.some((base) => base.nation === nation && base.region === region) ||
    board.map.units.some((unit) => unit.owner === nation && unit.region === region)
  );
}

/** Open to every Intelligence Officer, for as long as there is something to answer. */
export function nuclearOperations({ board, reference }: Facts, nation: NationId | undefined): Operation[] {
  const { armed, fallout } = board.map;
  const menaces = [...new Set(armed.map((warhead) => warhead.nation))].filter((other) => other !== nation);
  const ruins = reference.cities.filter(({ id }) => board.cities[id]?.ruined);
  const cleanUp = operation('clean-up:fallout', 'Clear the fallout', ANSWERS.cleanUp, {
    text: `Strikes have added ${fallout} to the threat of the crisis. It comes off a field at a time.`,
    effect: { type: 'clean-up', amount: Math.min(ANSWERS.cleanUp.amount, fallout) },
  });
  return [
    ...menaces.map((who) =>
      operation(`sabotage:${who}`, `Sabotage the launch: ${get(reference.nations, who).name}`, ANSWERS.sabotage, {
        text: 'A warhead needs a thousand things to go right. Your agent needs one to go wrong.',
        effect: { type: 'disarm', who },
      }),
    ),
    ...ruins.map(({ id, name }) =>
      operation(`rebuild:${id}`, `Rebuild ${name}`, ANSWERS.rebuild, {
        text: 'Water first, then the bridges. Its people are waiting to come home.',
        effect: { type: 'rebuild', city: id },
      }),
    ),
    ...(fallout > 0 ? [cleanUp] : []),
  ];
}

function operation(
  id: string,
  title: string,
  { area, cost, percent }: Terms,
  { text, effect }: { text: string; effect: Effect },
): Operation {
  return { id, title, text, targets: [], area, cost, percent, effects: [effect], otherwise: [] };
}
