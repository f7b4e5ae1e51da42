import { must } from '../../engine/lists.ts';
import { allPhase } from '../../megagame/procedures.ts';
import { fileRequest, mayRequest } from '../../megagame/requests.ts';
import type { Module, Procedure } from './module.ts';
import { mayProfiteer } from './modules/crisis/module.ts';
import { openBets, openChoices } from './modules/objectives/module.ts';
import { denounceable } from './modules/relations/public/memories.ts';
import { talking } from './modules/talk/module.ts';
import { trading } from './modules/trade/module.ts';
import { hasBegun } from './phases.ts';
import { teamOf, teamsOf } from './public/board.ts';
import { officeOf } from './state.ts';

/** What any member may do for the team, at any time in a round. */
export const desk: Procedure<'desk'> = {
  open(situation) {
    const { state, board } = situation;
    return teamsOf(board).map((team) => {
      const { seats, news } = officeOf(state, team);
      return allPhase(situation, 'desk', team, seats, board.sealed ? -1 : news);
    });
  },
  ask(situation, team) {
    const { board } = situation;
    const others = hasBegun(board) ? [] : teamsOf(board).filter((other) => other !== team);
    return {
      type: 'desk',
      ...trading(situation, team),
      ventures: board.ventures
        .filter(({ nation, corporation }) => nation === team || corporation === team)
        .map(({ nation, corporation }) => ({ nation, corporation })),
      crisisBroken: board.crisis !== null,
      mayProfiteer: mayProfiteer(situation, team),
      denounceable: denounceable(officeOf(situation.state, team).memories, board.round),
      choices: openChoices(situation, team),
      bets: openBets(situation, team),
      mayCall: mayRequest(situation, team, 'help'),
      takenNames: others.map((other) => teamOf(board, other).name),
      talking: talking(situation, team),
    };
  },
  act: (turn, team, action, actor) => must(turn.rules.errands[action.type])(turn, team, action, actor),
};

export const coreErrands: Module['errands'] = {
  rename(turn, team, { name }) {
    turn.emit({ type: 'renamed', team, from: teamOf(turn.board, team).name, to: name });
    teamOf(turn.board, team).name = name;
  },
  call: (turn, team, { text }, actor) =>
    fileRequest(turn, actor, { kind: 'help', team, title: null, text, stake: null }),
};
