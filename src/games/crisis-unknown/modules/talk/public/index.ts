import { type PublicModule, unless } from '../../../public/module.ts';
import { checkGuidance, checkQuestion, checkResponse, checkSaying } from './checks.ts';
import type { TalkAsk, TalkEvent } from './types.ts';
import { describeQuestion, quote } from './words.ts';

export const talkPublic: PublicModule<TalkAsk, TalkEvent> = {
  asks: {
    question: { answers: ['respond'], check: checkResponse },
    remarks: { answers: ['say'], check: checkSaying },
    intentions: { answers: ['intend'] },
  },
  errands: {
    ask: checkQuestion,
    guide: checkGuidance,
    'speak-up': ({ talking }) => unless(!talking.speaks, 'Your team already has the floor.'),
  },
  narration: {
    said: (said, names) => `${names.the.team(said.from)} tells ${names.the.team(said.to)}: ${quote(said, names)}`,
    asked: ({ from, to, question, motions }, names) =>
      `${names.the.team(from)} asks ${names.the.team(to)}: “${describeQuestion(question, motions, names)}”`,
  },
};
