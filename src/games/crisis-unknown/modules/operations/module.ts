import { nationsHit, teamsHit } from '../../effects/apply.ts';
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
    reveal(turn, { who, secret }, scope) {
      for (const team of teamsHit(turn, who, scope)) {
        for (const reader of scope.self ? [scope.self] : (scope.backers ?? [])) reveal(turn, reader, secret, team);
      }
    },
    guard(turn, { who }, scope) {
      for (const nation of nationsHit(turn, who, scope))
        ministryOf(turn.state, nation).guardedUntil = turn.board.round + 1;
    },
  },
  bot: operationsBot,
};
