import type { Rng } from '../../../../../engine/rng.ts';
import type { ModuleBot } from '../../../module.ts';
import type { Action, DeskAsk } from '../../../public/actions.ts';
import { EFFORTS } from '../public/guidance.ts';
import { TONES } from '../public/types.ts';
import { respond } from './answers.ts';
import { stateIntentions } from './intentions.ts';
import { remark } from './remarks.ts';

export { stateIntentions };

/** Shorter than any other pause, so that a warning comes before the blow and nobody waits for talk. */
const PAUSE_MS = 300;

export const talkBot: ModuleBot = {
  desk: {
    candidates: errands,
    choose: (mind) => (mind.hasPerson(mind.id) ? undefined : { type: 'speak-up' }),
    isIdle: ({ talking }, people) => people.length === 0 || talking.speaks,
  },
  question: {
    candidates: (_ask, rng) => [{ type: 'respond', tone: rng.pick(TONES), remark: { type: 'invitation' } }],
    choose: respond,
    pauseMs: PAUSE_MS,
  },
  remarks: {
    candidates: ({ nations }, rng) => [
      { type: 'say', to: rng.pick(nations), tone: rng.pick(TONES), remark: { type: 'invitation' } },
    ],
    choose: remark,
    isIdle: (_ask, people) => people.length === 0,
    pauseMs: PAUSE_MS,
  },
  intentions: {
    candidates: ({ stated }) => (stated ? [] : [{ type: 'intend', intentions: [], shared: true }]),
    choose: stateIntentions,
    isIdle: (_ask, people) => people.length === 0,
    pauseMs: PAUSE_MS,
  },
};

function errands({ nations, corporations }: DeskAsk, rng: Rng): Action[] {
  const team = rng.pick([...nations, ...corporations]);
  return [
    rng.pick<Action>([
      { type: 'speak-up' },
      { type: 'ask', to: team, question: { topic: rng.pick(['wants', 'opinion', 'attack'] as const) } },
      { type: 'guide', guidance: { oppose: team, crisis: rng.pick(EFFORTS) } },
    ]),
  ];
}
