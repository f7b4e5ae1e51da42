import { forEachOf, nationsHit, teamsHit } from '../../effects/apply.ts';
import { amount, area, id, is, object, targets, text } from '../../fields.ts';
import type { Module } from '../../module.ts';
import { ministryOf } from '../../state.ts';
import { operationsBot } from './bot/index.ts';
import { operating } from './operations.ts';
import { operationsPublic } from './public/index.ts';
import type { OperationsAsk } from './public/types.ts';
import { reveal } from './reports.ts';
export const operations: Module<OperationsAsk> = {
  public: operationsPublic,
  actions: [
    object({ type: is('operate'), operation: id, targets }),
    object({ type: is('operate-text'), text, area, amount }),
  ],
  procedures: { operations: operating },
  effects: {
    reveal: forEachOf(teamsHit, (turn, team, { secret }, _cause, { self, backers = [] }) => {
      for (const reader of self ? [self] : backers) reveal(turn, reader, secret, team);
    }),
    guard: forEachOf(nationsHit, ({ state, board }, nation) => {
      ministryOf(state, nation).guardedUntil = board.round + 1;
    }),
  },
  bot: operationsBot,
};
