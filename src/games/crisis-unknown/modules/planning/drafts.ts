import { copy } from '../../../../engine/json.ts';
import { allPhase } from '../../../../megagame/procedures.ts';
import { Mind } from '../../bots/mind.ts';
import type { Procedure } from '../../module.ts';
import { castOf, cityOf } from '../../public/board.ts';
import { idsOf } from '../../public/lookup.ts';
import { inForce } from '../../public/numbers.ts';
import type { NationId } from '../../public/terms.ts';
import { ministryOf, officeOf } from '../../state.ts';
import type { Situation } from '../../turn.ts';
import { publicView, teamView } from '../../views.ts';
import { draftSheet } from './bot/index.ts';
import { contractsOn } from './contracts.ts';
import { blankSheet, edited, editFor, spent } from './public/sheet.ts';
import type { Sheet, SheetAsk } from './public/types.ts';

export const drafting: Procedure<'sheet'> = {
  open: (situation) =>
    situation.board.nations.map((team) => {
      const { seats, news } = officeOf(situation.state, team);
      return allPhase(situation, 'sheet', team, seats, news);
    }),
  ask: sheetAsk,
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

export function sheetAsk(situation: Situation, nation: NationId): SheetAsk {
  const { state, board, scenario } = situation;
  const { sheet, support, blankOnPurpose } = ministryOf(state, nation);
  const secondVoteCost = inForce(board, 'secondVoteCost', nation);
  const contracts = contractsOn(situation, nation, sheet?.contracts);
  return {
    type: 'sheet',
    ...castOf(board),
    nation,
    sheet: sheet ? { ...sheet, contracts } : blankSheet(contracts),
    planned: sheet !== null && (blankOnPurpose === true || spent(sheet, secondVoteCost) > 0),
    support: support + officeOf(state, nation).goods.supportCards,
    secondVoteCost,
    ruined: idsOf(scenario.cities).filter((city) => cityOf(board, city).ruined),
    takesRelief: board.crisis !== null,
  };
}

/** What the autopilot would write, from the team's own view. */
function suggestionFor(situation: Situation, ask: SheetAsk): Sheet {
  const view = { public: publicView(situation), team: teamView(situation, ask.nation) };
  return draftSheet(new Mind({ view, reference: situation.reference, events: [], people: [] }), ask);
}
