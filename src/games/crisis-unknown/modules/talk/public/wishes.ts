import { allows } from '../../../phases.ts';
import { alliesOf, cityOf, isNation, masterOf, standingOf, venturesOf } from '../../../public/board.ts';
import { measuresOf } from '../../../public/goals.ts';
import { AREAS, type Area, type TeamId } from '../../../public/terms.ts';
import type { PublicView } from '../../../public/views.ts';
import type { Measure } from '../../../public/vocabulary.ts';
import { isBeaten } from '../../crisis/public/response.ts';
import { MOST_PLACES } from './remarks.ts';
import type { Wish } from './types.ts';

/** What a listener could do for a team, weightiest first. It reads only the open board, so it can give nothing away. */
export function wishesOf(board: PublicView, team: TeamId, listener: TeamId): Wish[] {
  const aims = board.objectives.filter((objective) => objective.team === team);
  const rivals = board.objectives.flatMap(({ team: owner, rival }) =>
    owner === team ? (rival ?? []) : rival === team ? owner : [],
  );
  const isAlly = alliesOf(board, team).includes(listener);
  const wishes: Wish[] = [
    ...aims.flatMap(({ goal }) => measuresOf(goal)).flatMap((what) => forAim(board, what, team, listener)),
    ...forIncome(board, team, listener),
    ...rivals
      .filter((rival) => rival !== listener && rival in board.teams && isPeerOf(board, rival, listener))
      .map(against),
    ...(board.crisis && !isBeaten(board.crisis) ? [{ type: 'crisis' } as const] : []),
    ...(isPeerOf(board, team, listener) && !isAlly && !rivals.includes(listener) ? [{ type: 'peace' } as const] : []),
  ];
  return wishes.filter((wish, index) => wishes.findIndex(({ type }) => type === wish.type) === index);
}

function isPeerOf(board: PublicView, one: TeamId, other: TeamId): boolean {
  return isNation(board, one) === isNation(board, other);
}

function against(team: TeamId): Wish {
  return { type: 'target', team };
}

function forAim(board: PublicView, what: Measure, team: TeamId, listener: TeamId): Wish[] {
  const isPeer = isPeerOf(board, team, listener);
  switch (what.type) {
    case 'cities': {
      const master = (city: string): TeamId | null => masterOf(cityOf(board, city));
      const lacking = (what.cities ?? []).filter((city) => city in board.cities && master(city) !== team);
      const cities = lacking.toSorted((a, b) => Number(master(b) === listener) - Number(master(a) === listener));
      return isPeer && cities.length > 0 ? [{ type: 'cities', cities: cities.slice(0, MOST_PLACES) }] : [];
    }
    case 'shares':
    case 'leads':
    case 'stakes':
      return isPeer && what.markets ? [{ type: 'markets', markets: what.markets.slice(0, MOST_PLACES) }] : [];
    case 'contracts':
    case 'clients':
      return isPeer || what.nations?.includes(listener) === false ? [] : contracts(board, team, listener, what.areas);
    case 'projects':
      return isPeer || !hasSheetsToCome(board) ? [] : [{ type: 'project', field: what.fields?.[0] ?? null }];
    default:
      return [];
  }
}

function forIncome(board: PublicView, team: TeamId, listener: TeamId): Wish[] {
  if (isPeerOf(board, team, listener)) return [];
  if (isNation(board, team)) {
    const isFree = hasSheetsToCome(board) && venturesOf(board, team).length === 0;
    return allows(board, 'sheet') ? [{ type: 'support' }] : isFree ? [{ type: 'project', field: null }] : [];
  }
  return [...(board.round < board.rounds ? contracts(board, team, listener) : []), { type: 'capital' }];
}

/** One that it does not hold comes first. */
function contracts(board: PublicView, team: TeamId, nation: TeamId, areas: readonly Area[] = AREAS): Wish[] {
  if (!isNation(board, nation) || !hasSheetsToCome(board)) return [];
  const held = standingOf(board, nation).contracts;
  const area = areas.find((one) => held[one] !== team) ?? areas[0];
  return area ? [{ type: 'contract', area }] : [];
}

function hasSheetsToCome(board: PublicView): boolean {
  return board.round < board.rounds || allows(board, 'sheet');
}
