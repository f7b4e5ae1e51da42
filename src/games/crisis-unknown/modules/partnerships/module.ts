import { z } from 'zod';
import { at, best } from '../../../../engine/lists.ts';
import { actionSchema as tableActionSchema } from '../../../partnerships/schemas.ts';
import { forEachOf, teamsHit } from '../../effects/apply.ts';
import { amount, backing, id, is, object, reason } from '../../fields.ts';
import { post } from '../../ledger.ts';
import type { Module } from '../../module.ts';
import { type Board, membersOf, venturesOf } from '../../public/board.ts';
import { tellTimedOut } from '../../time-outs.ts';
import { partnershipsBot } from './bot/index.ts';
import { picking, suitorsOf } from './pairing.ts';
import { reviewVentures } from './projects.ts';
import { partnershipsPublic } from './public/index.ts';
import type { PartnershipsAsk } from './public/types.ts';
import { SIDES, type Sitting, tableView } from './sitting.ts';
import {
  choosing,
  closeScreens,
  closeTables,
  enterResult,
  negotiating,
  nominating,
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
  procedures: { partner: picking, project: choosing, nomination: nominating, table: negotiating },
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
    'close-tables': closeScreens,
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
    'project-steps': forEachOf(teamsHit, (turn, team, { amount }, cause) => {
      const furthest = best(venturesOf(turn.board, team), ({ steps }) => steps);
      if (!furthest) return;
      post(turn, { type: 'venture', nation: furthest.nation, corporation: furthest.corporation }, amount, cause);
    }),
  },
  quiet: ['pick', 'table'],
  isBusy: hasOpenTable,
  holdsFirstStage: hasOpenTable,
  bot: partnershipsBot,
};

function hasOpenTable({ pairs }: Board): boolean {
  return pairs.some(({ stage }) => stage !== 'won' && stage !== 'lost');
}
