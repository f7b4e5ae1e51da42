import type { Module } from '../../module.ts';
import { talkBot } from './bot/index.ts';
import { forgetIntentions, guide, intentionsFor, stating } from './guidance.ts';
import { lapseTalk, putQuestion, remarking, responding, talking } from './messages.ts';
import { talkPublic } from './public/index.ts';
import type { TalkAsk } from './public/types.ts';
import { talkActions } from './schemas.ts';
import { type Talk, talkOf } from './state.ts';

export { intentionsFor, type Talk, talking };

export const talk: Module<TalkAsk> = {
  public: talkPublic,
  actions: talkActions,
  procedures: { question: responding, remarks: remarking, intentions: stating },
  errands: { ask: putQuestion, guide, 'speak-up': ({ state }, team) => void talkOf(state).speakers.push(team) },
  steps: { lapse: lapseTalk, reset: forgetIntentions },
  quiet: ['ask', 'respond', 'speak-up', 'say', 'guide', 'intend'],
  bot: talkBot,
};
