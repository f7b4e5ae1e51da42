import { z } from 'zod';
import { at } from '../../../../engine/lists.ts';
import { forEachOf, nationsHit } from '../../effects/apply.ts';
import { effects, id, is, object, reason, some, targets, text, title } from '../../fields.ts';
import type { Module } from '../../module.ts';
import { standingOf } from '../../public/board.ts';
import { roleFor } from '../../roles.ts';
import { councilBot } from './bot/index.ts';
import { countVotes } from './count.ts';
import { tableByEffect, tableByLot, tableFreeText, tableMotion } from './motions.ts';
import { councilPublic } from './public/index.ts';
import { type CouncilAsk, type ProposalAsk, RESOLUTION_KINDS, THRESHOLDS } from './public/types.ts';
import { changeVotes, closeCouncil, dealVotes, proposing, reviewVotes, voting } from './voting.ts';

export { tableFreeText, tableMotion };

export const council: Module<CouncilAsk | ProposalAsk> = {
  public: councilPublic,
  actions: [
    object({ type: is('vote'), from: id.nullable(), to: id.nullable(), cards: some }),
    object({ type: is('propose'), resolution: id, targets }),
    object({ type: is('propose-text'), title, text }),
    object({
      type: is('table-motion'),
      title,
      text,
      kind: z.enum(RESOLUTION_KINDS),
      threshold: z.enum(THRESHOLDS),
      effects,
      reason,
    }),
  ],
  procedures: { council: voting, proposal: proposing },
  rulings: {
    'table-motion': (turn, { title, text, kind, threshold, effects }) =>
      tableFreeText(turn, { title, text, kind, threshold, effects, proposer: null }),
  },
  steps: {
    agenda: tableByLot,
    'open-play': dealVotes,
    'close-play'(turn) {
      if (turn.board.daily) countVotes(turn);
    },
    recount: reviewVotes,
    adjourn: closeCouncil,
  },
  effects: {
    table: tableByEffect,
    votes: forEachOf(nationsHit, (turn, nation, { amount }, cause) => changeVotes(turn, nation, amount, cause)),
  },
  // Autopilots may be holding a motion open for someone who still has cards.
  onReady({ state, board }, seat) {
    const { team, roles } = at(state.seating, seat);
    if (roles.includes(roleFor('nation', 'council')) && standingOf(board, team).votes > 0) state.councilNews++;
  },
  bot: councilBot,
};
