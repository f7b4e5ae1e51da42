import { is, object, reason } from '../../fields.ts';
import { post } from '../../ledger.ts';
import type { Module } from '../../module.ts';
import { teamOf } from '../../public/board.ts';
import { crisisBot } from './bot/index.ts';
import type { Looming } from './crisis.ts';
import { breakCrisis, breakingRound, drawnCrisis, endCrisisRound, restateCrisis, stirCrisis } from './crisis.ts';
import { mayProfiteer, profiteer } from './profiteering.ts';
import { crisisPublic } from './public/index.ts';

export { breakingRound, drawnCrisis, type Looming, mayProfiteer };

export const crisis: Module = {
  public: crisisPublic,
  actions: [object({ type: is('break-crisis'), reason }), object({ type: is('profiteer') })],
  procedures: {},
  errands: { profiteer },
  rulings: { 'break-crisis': breakCrisis },
  steps: { 'new-round': stirCrisis, restate: restateCrisis, upkeep: endCrisisRound },
  effects: {
    // Help that comes before the crisis breaks is kept for it, and nobody is told.
    aid(turn, { front, amount }, { self: team = null }, cause) {
      const { board } = turn;
      post(turn, { type: 'front', front }, amount, cause);
      if (!board.crisis || amount <= 0) return;
      if (team !== null) teamOf(board, team).feats.aid += amount;
      turn.emit({ type: 'aid', team, front: board.crisis.fronts[front].title, amount });
    },
    threat: (turn, { amount }, _scope, cause) => post(turn, { type: 'threat' }, amount, cause),
  },
  bot: crisisBot,
};
