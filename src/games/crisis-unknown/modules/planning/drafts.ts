import { copy } from '../../../../engine/json.ts';
import { allPhase, castOf, type Procedure } from '../../procedure.ts';
import type { SheetAsk } from '../../public/actions.ts';
import { cityOf, standingOf } from '../../public/board.ts';
import { idsOf } from '../../public/lookup.ts';
import { inForce } from '../../public/numbers.ts';
import type { NationId } from '../../public/terms.ts';
import { ministryOf, officeOf } from '../../state.ts';
import type { Situation } from '../../turn.ts';
import { withPromised } from '../trade/promises.ts';
import { blankSheet, edited, editFor, spent } from './public/sheet.ts';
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
  secrets: ({ state }, nation) => [state.ministries[nation], state.offices[nation], state.promises],
  act(turn, nation, action) {
    const ministry = ministryOf(turn.state, nation);
    const ask = sheetAsk(turn, nation);
    switch (action.type) {
      case 'edit':
        ministry.sheet = edited(ask.sheet, action.edit);
        break;
      case 'step':
        ministry.sheet = edited(ask.sheet, editFor(ask.sheet, action.step));
        break;
      case 'clear':
        ministry.sheet = blankSheet(ask.sheet.contracts);
        ministry.blankOnPurpose = false;
        break;
      default:
        ministry.sheet = copy(action.type === 'fill' ? action.sheet : suggestionFor(turn, ask));
        ministry.blankOnPurpose = action.type === 'fill' && spent(action.sheet, ask.secondVoteCost) === 0;
    }
  },
};

export function sheetAsk({ state, board, scenario }: Situation, nation: NationId): SheetAsk {
  const { sheet, support, blankOnPurpose } = ministryOf(state, nation);
  const secondVoteCost = inForce(board, 'secondVoteCost', nation);
  return {
    type: 'sheet',
    ...castOf(board),
    nation,
    sheet: sheet ?? blankSheet(withPromised(standingOf(board, nation).contracts, nation, state.promises)),
    planned: sheet !== null && (blankOnPurpose === true || spent(sheet, secondVoteCost) > 0),
    support: support + officeOf(state, nation).goods.supportCards,
    secondVoteCost,
    ruined: idsOf(scenario.cities).filter((city) => cityOf(board, city).ruined),
    takesRelief: board.crisis !== null,
  };
}
