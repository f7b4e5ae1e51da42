import { z } from 'zod';
import { id, is, object, targets } from '../../fields.ts';
import type { Module } from '../../module.ts';
import { initiativesBot } from './bot/index.ts';
import { initiativesPublic } from './public/index.ts';
import type { InitiativesAsk } from './public/types.ts';
import { answering, choosing, judgeForecasts, lapseProposals, undertakingsOf } from './undertakings.ts';

export { undertakingsOf };

export const initiatives: Module<InitiativesAsk> = {
  public: initiativesPublic,
  actions: [
    object({ type: is('take-initiative'), initiative: id, targets }),
    object({ type: is('withdraw-accord') }),
    object({ type: is('answer-accord'), accept: z.boolean() }),
  ],
  procedures: { initiative: choosing, accord: answering },
  steps: {
    reset({ state }) {
      state.undertakings = state.undertakings.filter(({ carried }) => carried);
    },
    lapse: lapseProposals,
    upkeep: judgeForecasts,
  },
  quiet: ['take-initiative', 'withdraw-accord', 'answer-accord'],
  bot: initiativesBot,
};
