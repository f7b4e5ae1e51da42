import { z } from 'zod';
import { at, best } from '../../../../engine/lists.ts';
import { actionSchema as tableActionSchema } from '../../../partnerships/schemas.ts';
import { teamsHit } from '../../effects/apply.ts';
import { amount, backing, id, is, object, reason } from '../../fields.ts';
import { post } from '../../ledger.ts';
import type { Module } from '../../module.ts';
import { membersOf, venturesOf } from '../../public/board.ts';
import { tellTimedOut } from '../../time-outs.ts';
import { partnershipsBot } from './bot/index.ts';
import { picking, suitorsOf } from './pairing.ts';
import { reviewVentures } from './projects.ts';
import { partnershipsPublic } from './public/index.ts';
import type { PartnershipsAsk } from './public/types.ts';
import { SIDES, type Sitting, tableView } from './sitting.ts';
import {
  choosing,
  closeTables,
  enterResult,
  negotiating,
  openTables,
  putScreensAway,
  sitDown,
  timeOutTurn,
} from './tables.ts';

export { SIDES, type Sitting, suitorsOf, tableView };

export const partnerships: Module<PartnershipsAsk> = {
  public: partnershipsPublic,
  actions: [
    object({ type: is('pick'), pick: object({ partner: id, project: id.nullable() }).nullable() }),
    object({ type: is('project'), project: id }),
    object({ type: is('table'), move: tableActionSchema }),
    object({ type: is('use-real-cards'), pair: amount, reason }),
    object({ type: is('enter-result'), pair: amount, won: z.tuple([backing, backing]).nullable(), reason }),
  ],
  procedures: { partner: picking, project: choosing, table: negotiating },
  rulings: {
    'use-real-cards': (turn, { pair }) => putScreensAway(turn, pair),
    'enter-result': (turn, { pair, won }) => enterResult(turn, pair, won),
  },
  steps: {
    reset({ state }) {
      for (const office of Object.values(state.offices)) office.pick = null;
      state.sittings = [];
    },
    'open-play': openTables,
    'close-play': closeTables,
    consequences: reviewVentures,
  },
  clocks: {
    project(turn, pair) {
      tellTimedOut(turn, membersOf(at(turn.board.pairs, Number(pair))), 'project');
      sitDown(turn, Number(pair));
    },
    partnershipTurn: (turn, pair) => timeOutTurn(turn, Number(pair)),
  },
  effects: {
    'project-steps'(turn, effect, scope, cause) {
      for (const team of teamsHit(turn, effect.who, scope)) {
        const furthest = best(venturesOf(turn.board, team), ({ steps }) => steps);
        if (!furthest) continue;
        const { nation, corporation } = furthest;
        post(turn, { type: 'venture', nation, corporation }, effect.amount, cause);
      }
    },
  },
  quiet: ['pick', 'table'],
  isBusy: ({ pairs }) => pairs.some(({ stage }) => stage !== 'won' && stage !== 'lost'),
  bot: partnershipsBot,
};
