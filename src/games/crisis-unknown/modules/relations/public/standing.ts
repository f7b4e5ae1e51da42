import { sum } from '../../../../../engine/lists.ts';
import { type Board, isNation, masterOf, standingOf, teamOf } from '../../../public/board.ts';
import { recordOf, type TeamId } from '../../../public/terms.ts';
import type { PublicView } from '../../../public/views.ts';

/** What every team counts as having, so that a first city or share is no great lead, and what its public objective adds. */
const [FOOTING, OBJECTIVE] = [5, 3];
/** The multiples of its kind's mean below which a team shirks the crisis, and above which it does more than its share. */
export const EFFORT = { shirks: 0.25, helps: 1.5 };

/** Each team's fortunes as a multiple of those of the rest of its kind, from what lies open. */
export function leadsOf(board: PublicView): Record<TeamId, number> {
  const fortunes = recordOf(Object.keys(board.teams), () => FOOTING);
  const add = (team: TeamId | null, amount: number): void => {
    if (team !== null) fortunes[team] = (fortunes[team] ?? 0) + amount;
  };
  for (const { team, completion } of board.objectives) add(team, OBJECTIVE * completion);
  for (const city of Object.values(board.cities)) add(masterOf(city), 1);
  for (const shares of Object.values(board.markets)) for (const holder of shares) add(holder, 1);
  for (const nation of board.nations) {
    const { stability, contracts } = standingOf(board, nation);
    add(nation, Math.max(1 - FOOTING, stability / 4));
    for (const holder of Object.values(contracts)) add(holder, 1);
  }
  const leads: Record<TeamId, number> = {};
  for (const kind of [board.nations, board.corporations]) {
    const total = sum(kind.map((team) => fortunes[team] ?? 0));
    for (const team of kind)
      leads[team] = ((fortunes[team] ?? 0) * (kind.length - 1)) / (total - (fortunes[team] ?? 0));
  }
  return leads;
}

/** What each team has given to the crisis for its size, as a multiple of its kind's mean. None, until its kind has given any. */
export function effortsOf(board: Board): [TeamId, number][] {
  const sizeOf = (team: TeamId): number =>
    isNation(board, team) ? Math.max(1, standingOf(board, team).baseSupport) : 1;
  const given = (team: TeamId): number => teamOf(board, team).feats.aid / sizeOf(team);
  return [board.nations, board.corporations].flatMap((kind) => {
    const mean = sum(kind.map(given)) / kind.length;
    return mean === 0 ? [] : kind.map((team): [TeamId, number] => [team, given(team) / mean]);
  });
}
