import { z } from 'zod';
import { amount, id, is, object, reason } from '../../fields.ts';
import type { Module } from '../../module.ts';
import { isReporter } from '../../roles.ts';
import type { Turn } from '../../turn.ts';
import { dealAims } from './aims.ts';
import { pressBot } from './bot/index.ts';
import { judgeSilence, replying } from './exposes.ts';
import { dealLeaks } from './leaks.ts';
import { reporting } from './newsroom.ts';
import { pressPublic } from './public/index.ts';
import { LONGEST_STORY } from './public/stories.ts';
import { type PressAsk, STANCES } from './public/types.ts';
import { reading } from './readers.ts';
import { pull } from './removal.ts';

export { pressInHindsight } from './hindsight.ts';
export type { Newsrooms } from './newsdesks.ts';
export { pressPosts } from './posts.ts';
export { pullable } from './removal.ts';
export { newsdeskAt, pressChapters, pressDebrief, pressOversight, reporterShare } from './views.ts';

const words = z.string().trim().max(LONGEST_STORY);

export const press: Module<PressAsk> = {
  public: pressPublic,
  actions: [
    object({ type: is('dig'), team: id }),
    object({ type: is('run-story'), text: words.min(1) }),
    object({ type: is('expose'), leak: amount }),
    object({ type: is('tip'), paper: amount, about: id.nullable(), text: words, signed: z.boolean() }),
    object({ type: is('report-story'), story: amount }),
    object({ type: is('reply'), stance: z.enum(STANCES), words }),
    object({ type: is('pull'), story: amount, replyOnly: is(true).optional(), reason }),
  ],
  procedures: { newsroom: reporting, reader: reading, reply: replying },
  rulings: {
    pull: (turn, action) =>
      pull(turn, action.story, action.replyOnly === true, { by: 'facilitator', reason: action.reason }),
  },
  steps: {
    'set-up': openNewsrooms,
    reset({ state }) {
      for (const desk of state.newsrooms?.desks ?? []) desk.beat = null;
    },
    'open-play': dealLeaks,
    lapse(turn) {
      judgeSilence(turn);
      if (turn.state.newsrooms) turn.state.newsrooms.tipped = [];
    },
  },
  quiet: ['dig', 'tip', 'report-story'],
  bot: pressBot,
};

function openNewsrooms(turn: Turn): void {
  const { state, board } = turn;
  const seats = state.seating.flatMap(({ roles }, seat) => (isReporter(roles) ? seat : []));
  if (seats.length === 0) return;
  const aimsOf = dealAims(turn);
  const desks = seats.map((_, paper) => ({ aims: aimsOf(paper), beat: null, leaks: [], tips: [], sources: [] }));
  board.press = { seats, stories: [] };
  state.newsrooms = { desks, tipped: [], reports: [] };
}
