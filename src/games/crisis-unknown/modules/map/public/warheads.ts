import { type Board, cityOf, masterOf } from '../../../public/board.ts';
import type { Facts } from '../../../public/conditions.ts';
import { get } from '../../../public/lookup.ts';
import type { Operation, Resolution } from '../../../public/reference.ts';
import type { NationId, RegionId } from '../../../public/terms.ts';
import type { Effect } from '../../../public/vocabulary.ts';
import { cityIn } from './combat.ts';
import type { Warhead } from './types.ts';

/** The stability that arming a warhead costs. */
export const ARMING = 1;
/** The influence with which a rebuilt city returns to the nation that held it. */
export const HOMECOMING = 3;

type Answer = Pick<Operation, 'title' | 'text' | 'area' | 'cost' | 'percent'>;

/** The motion and the operations that answer a warhead, a ruin and fallout. */
export interface NuclearAnswers {
  motion: Pick<Resolution, 'title' | 'text' | 'threshold'>;
  sabotage: Answer;
  rebuild: Answer;
  cleanUp: Answer & { cleared: number };
}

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
  const { sabotage, rebuild, cleanUp } = reference.nuclear;
  const cleaning: Effect = { type: 'clean-up', amount: Math.min(cleanUp.cleared, fallout) };
  return [
    ...menaces.map((who) => answerWith(`sabotage:${who}`, sabotage, { type: 'disarm', who })),
    ...ruins.map(({ id }) => answerWith(`rebuild:${id}`, rebuild, { type: 'rebuild', city: id })),
    ...(fallout > 0 ? [answerWith('clean-up:fallout', cleanUp, cleaning)] : []),
  ];
}

export function answerWith(id: string, { title, text, area, cost, percent }: Answer, effect: Effect): Operation {
  return { id, title, text, targets: [], area, cost, percent, effects: [effect], otherwise: [] };
}
