import { at } from '../../../../engine/lists.ts';
import { nationsHit } from '../../effects/apply.ts';
import type { Module } from '../../module.ts';
import { standingOf } from '../../public/board.ts';
import { roleFor } from '../../roles.ts';
import { councilBot } from './bot/index.ts';
import { tableByEffect, tableByLot, tableFreeText, tableMotion } from './motions.ts';
import { councilPublic } from './public/index.ts';
import type { CouncilAsk } from './public/types.ts';
import { councilActions } from './schemas.ts';
import { changeVotes, closeCouncil, dealVotes, reviewVotes, voting } from './voting.ts';

export { tableFreeText, tableMotion };

export const council: Module<CouncilAsk> = {
  public: councilPublic,
  actions: councilActions,
  procedures: { council: voting },
  rulings: {
    'table-motion': (turn, { title, text, kind, threshold, effects }) =>
      tableFreeText(turn, { title, text, kind, threshold, effects, proposer: null }),
  },
  steps: { agenda: tableByLot, 'open-play': dealVotes, recount: reviewVotes, adjourn: closeCouncil },
  effects: {
    table: tableByEffect,
    votes(turn, { who, amount }, scope, cause) {
      for (const nation of nationsHit(turn, who, scope)) changeVotes(turn, nation, amount, cause);
    },
  },
  // Autopilots may be holding a motion open for someone who still has cards.
  onReady({ state, board }, seat) {
    const { team, roles } = at(state.seating, seat);
    if (roles.includes(roleFor('nation', 'council')) && standingOf(board, team).votes > 0) state.councilNews++;
  },
  bot: councilBot,
};
