import { askOfficers } from '../../decisions.ts';
import type { Procedure } from '../../module.ts';
import { type Board, isNation, teamsOf } from '../../public/board.ts';
import { remove } from '../../public/lookup.ts';
import type { TeamId } from '../../public/terms.ts';
import { officeOf } from '../../state.ts';
import type { Situation, Turn } from '../../turn.ts';
import type { PartnerPick, Partners } from './public/types.ts';

export const picking: Procedure<'partner'> = {
  open(situation) {
    const { state, board } = situation;
    const picked = teamsOf(board).map((team) => officeOf(state, team).pick?.partner);
    const cue = (team: TeamId): number => picked.indexOf(team) + picked.lastIndexOf(team);
    return askOfficers(situation, 'partner', teamsOf(board), cue);
  },
  ask: ({ state, board }, team) => ({
    type: 'partner',
    partners: partnersFor(board, team),
    pick: officeOf(state, team).pick,
  }),
  act({ state }, team, { pick }) {
    officeOf(state, team).pick = pick && { ...pick };
  },
};

export function suitorsOf({ state, board }: Situation, team: TeamId): PartnerPick[] {
  const suitors: PartnerPick[] = [];
  for (const partner of partnersFor(board, team)) {
    const { pick } = officeOf(state, partner);
    if (pick?.partner === team) suitors.push({ partner, project: pick.project });
  }
  return suitors;
}

/** Those who picked each other, then last round's pairs, then the rest by lot, with stand-ins for any left over. */
export function pairUp(turn: Turn): Partners[] {
  const { state, board } = turn;
  const [nations, corporations] = [[...board.nations], [...board.corporations]];
  const pairs: Partners[] = [];
  const join = (nation: TeamId | null, corporation: TeamId | null): void => {
    if (nation === null || corporation === null) return;
    if (!nations.includes(nation) || !remove(corporations, corporation)) return;
    remove(nations, nation);
    pairs.push({ nation, corporation });
  };
  const choiceOf = (team: TeamId): TeamId | null => officeOf(state, team).pick?.partner ?? null;
  for (const nation of board.nations) {
    const chosen = choiceOf(nation);
    if (chosen !== null && choiceOf(chosen) === nation) join(nation, chosen);
  }
  for (const { nation, corporation } of board.pairs) join(nation, corporation);
  for (const teams of [nations, corporations]) turn.rng('pairs').shuffle(teams);
  while (nations.length + corporations.length > 0) {
    pairs.push({ nation: nations.pop() ?? null, corporation: corporations.pop() ?? null });
  }
  return pairs;
}

function partnersFor(board: Board, team: TeamId): TeamId[] {
  return isNation(board, team) ? board.corporations : board.nations;
}
