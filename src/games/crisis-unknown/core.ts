import { awaitAutopilot, delegating, finishing } from './delegation.ts';
import { coreErrands, desk } from './desk.ts';
import { coreEffects } from './effects/core.ts';
import { amending } from './facilitator/amend.ts';
import { coreRulings, ruling } from './facilitator/console.ts';
import { hearing } from './facilitator/requests.ts';
import type { Module } from './module.ts';
import type { CoreAsk } from './public/actions.ts';
import { corePublic } from './public/core.ts';
import { coreSteps, proceed, publish, ready } from './round.ts';
import { coreActions } from './schemas.ts';
/** What is in the game whichever modules are: the round, the team's desk and the facilitator's console. */
export const core: Module<CoreAsk> = {
  public: corePublic,
  actions: coreActions,
  procedures: {
    ready,
    publish,
    proceed,
    desk,
    delegate: delegating,
    finish: finishing,
    console: ruling,
    amend: amending,
    request: hearing,
  },
  errands: coreErrands,
  rulings: coreRulings,
  steps: coreSteps,
  effects: coreEffects,
  quiet: ['ready', 'delegate', 'take-back', 'finish'],
  onReady: awaitAutopilot,
  bot: {
    ready: { candidates: () => [{ type: 'ready' }], pauseMs: 400 },
    delegate: {
      candidates: ({ duties }) =>
        duties.flatMap(
          (duty) =>
            [
              { type: 'delegate', duty },
              { type: 'take-back', duty },
            ] as const,
        ),
      pauseMs: 0,
    },
    finish: { candidates: () => [{ type: 'finish' }], pauseMs: 400 },
    publish: { candidates: ({ owesVerdicts }) => (owesVerdicts ? [] : [{ type: 'publish' }]) },
    proceed: { candidates: () => [{ type: 'proceed' }] },
    request: { candidates: () => [{ type: 'refuse', reason: 'Not this time.' }] },
  },
};
