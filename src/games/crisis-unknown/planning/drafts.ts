import { copy } from '../../../engine/json.ts';
import { allPhase, castOf, type Procedure } from '../procedure.ts';
import type { SheetAsk } from '../public/actions.ts';
import { cityOf, standingOf } from '../public/board.ts';
import { idsOf } from '../public/lookup.ts';
import { inForce } from '../public/numbers.ts';
import { blankSheet, edited } from '../public/sheet.ts';
import type { NationId } from '../public/terms.ts';
import { ministryOf, officeOf } from '../state.ts';
import type { Situation } from '../turn.ts';
import { suggestionFor } from './suggestion.ts';

export const drafting: Procedure<'sheet'> = {
  open({ state, board }) {
    if (board.phase !== 'planning') return [];
    return board.nations.map((team) => {
      const { seats, news } = officeOf(state, team);
      return allPhase(board, 'sheet', team, seats, news);
    });
  },
  ask: sheetAsk,
  secrets: ({ state }, nation) => [state.ministries[nation], state.offices[nation]],
  act(turn, nation, action) {
    const ministry = ministryOf(turn.state, nation);
    if (action.type === 'fill') ministry.sheet = copy(action.sheet);
    else if (action.type === 'edit') ministry.sheet = edited(sheetAsk(turn, nation).sheet, action.edit);
    else ministry.sheet = copy(suggestionFor(turn, sheetAsk(turn, nation)));
  },
};

export function sheetAsk({ state, board, scenario }: Situation, nation: NationId): SheetAsk {
  const { sheet, support } = ministryOf(state, nation);
  return {
    type: 'sheet',
    ...castOf(board),
    nation,
    sheet: sheet ?? blankSheet(standingOf(board, nation).contracts),
    support: support + officeOf(state, nation).goods.supportCards,
    secondVoteCost: inForce(board, 'secondVoteCost', nation),
    ruined: idsOf(scenario.cities).filter((city) => cityOf(board, city).ruined),
    takesRelief: board.crisis !== null,
  };
}
