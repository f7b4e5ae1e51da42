import { fileRequest, mayRequest } from './facilitator/queue.ts';
import { post, postMilitary } from './ledger.ts';
import { playBacking, playCard } from './modules/cards/play.ts';
import { bet, declare, openBets, openChoices } from './modules/objectives/objectives.ts';
import { trade, trading, tradingSecrets } from './modules/trade/offers.ts';
import { allPhase, isInRound, type Procedure } from './procedure.ts';
import type { ActionOf } from './public/actions.ts';
import { teamOf, teamsOf } from './public/board.ts';
import type { NationId } from './public/terms.ts';
import { officeOf } from './state.ts';
import type { Turn } from './turn.ts';

/** What any member may do for the team, at any time in a round. */
export const desk: Procedure<'desk'> = {
  open({ state, board }) {
    if (board.phase !== 'briefing' && !isInRound(board)) return [];
    return teamsOf(board).map((team) => {
      const { seats, news } = officeOf(state, team);
      return allPhase(board, 'desk', team, seats, board.sealed ? -1 : news);
    });
  },
  ask(situation, team) {
    const { board } = situation;
    const others = board.phase === 'briefing' ? teamsOf(board).filter((other) => other !== team) : [];
    return {
      type: 'desk',
      ...trading(situation, team),
      phase: board.phase,
      ventures: board.ventures
        .filter(({ nation, corporation }) => nation === team || corporation === team)
        .map(({ nation, corporation }) => ({ nation, corporation })),
      crisisBroken: board.crisis !== null,
      choices: openChoices(situation, team),
      bets: openBets(situation, team),
      mayCall: mayRequest(situation, team, 'help'),
      takenNames: others.map((other) => teamOf(board, other).name),
    };
  },
  secrets: (situation, team) => [...tradingSecrets(situation, team), situation.state.requests],
  act(turn, team, action, actor) {
    switch (action.type) {
      case 'offer':
      case 'withdraw':
        trade(turn, team, action);
        break;
      case 'play-card':
        playCard(turn, team, action.card, action.targets);
        break;
      case 'play-backing':
        playBacking(turn, team, action.use);
        break;
      case 'spend-support':
        spendSupport(turn, team, action);
        break;
      case 'declare':
        declare(turn, team, action.objective, action.option);
        break;
      case 'bet':
        bet(turn, team, action.on);
        break;
      case 'rename':
        turn.emit({ type: 'renamed', team, from: teamOf(turn.board, team).name, to: action.name });
        teamOf(turn.board, team).name = action.name;
        break;
      case 'call':
        fileRequest(turn, actor, { kind: 'help', team, title: 'A call for help', text: action.text, stake: null });
    }
  },
};

function spendSupport(turn: Turn, team: NationId, { on, amount }: ActionOf<'spend-support'>): void {
  const cause = 'Support cards';
  post(turn, { type: 'goods', team, field: 'supportCards' }, -amount, 'Spent in Play');
  if (on === 'orders') postMilitary(turn, team, amount, cause);
  else post(turn, { type: 'operations', team, area: on }, amount, cause);
}
