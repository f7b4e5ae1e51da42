import { news, type PublicModule, unless } from '../../../public/module.ts';
import type { Reference } from '../../../public/reference.ts';
import { sayIn } from '../../../public/say.ts';
import { paperName } from './papers.ts';
import { ARTICLES_A_PHASE, describeAnswer, gistOf, TIPS_A_PHASE } from './stories.ts';
import type { NewsroomAsk, PressAnswers, PressAsk, PressEvent, ReaderAsk, Removal } from './types.ts';

const REMOVERS: Record<Removal['by'], string> = {
  facilitator: 'A facilitator pulls',
  author: 'Its author withdraws',
  host: 'The host pulls',
  readers: 'Complaints from the hall remove',
};

export const pressPublic: PublicModule<PressAsk, PressEvent> = {
  asks: {
    newsroom: {
      answers: ['dig', 'run-story', 'expose'],
      check: checkNewsroom,
      unspent: ({ beats, beat }) => [
        beats.length > 0 && beat === null && 'You have no beat, so your leak may be about any team.',
      ],
    },
    reader: { answers: ['tip', 'report-story'], check: checkReader },
    reply: { answers: ['reply'], unspent: () => ['Your team has not replied to an exposé, and silence costs more.'] },
  },
  rulings: {
    pull({ stories = [] }, { story, replyOnly }) {
      const found = stories.find(({ id }) => id === story);
      if (!found) return 'That story is not in print.';
      return unless(!replyOnly || found.hasReply, 'That story has no reply to pull.');
    },
  },
  narration: {
    story: ({ paper }) => `${paperName(paper)} publishes a story.`,
    replied: ({ paper }) => `${paperName(paper)} prints a reply.`,
    pulled: ({ paper, replyOnly, removal }) =>
      `${REMOVERS[removal.by]} a ${replyOnly ? 'reply' : 'story'} printed by ${paperName(paper)}${'reason' in removal ? `: ${removal.reason}` : '.'}`,
    leak: ({ paper }) => `A leak reaches ${paperName(paper)}.`,
  },
  headlines: {
    story({ story: id, paper }, names, board) {
      const story = board?.press?.stories[id];
      if (!story || story.kind === 'pulled') return undefined;
      const text = `${paperName(paper)}: ${gistOf(story, names)}`;
      return story.kind === 'expose' ? news('verified', 3, text) : news('unverified', 2, text);
    },
    replied({ story: id, paper }, names, board) {
      const story = board?.press?.stories[id];
      if (story?.kind !== 'expose') return undefined;
      const words = story.words === '' ? '' : `: “${story.words}”`;
      return news('reply', 2, `Exposed by ${paperName(paper)}, ${describeAnswer(story, names)}${words}`);
    },
  },
};

function checkNewsroom(ask: NewsroomAsk, action: PressAnswers['newsroom']): string | undefined {
  if (action.type === 'run-story') {
    return unless(ask.articlesLeft > 0, `You have run the ${ARTICLES_A_PHASE} stories that a phase has room for.`);
  }
  if (action.type === 'dig') {
    if (ask.beats.length === 0) return 'A beat is chosen in Planning.';
    return unless(ask.beats.includes(action.team), 'That team is not in the game.');
  }
  const open = ask.leaks.find(({ leak }) => leak === action.leak);
  return open ? (open.barred ?? undefined) : 'You have no such leak to print.';
}

function checkReader(ask: ReaderAsk, action: PressAnswers['reader'], reference: Reference): string | undefined {
  const say = sayIn(reference);
  if (action.type === 'report-story') {
    return unless(ask.reportable.includes(action.story), 'You have reported that already, or it has gone.');
  }
  const { paper, about, text } = action;
  if (ask.tipsLeft === 0) return `You have sent the ${TIPS_A_PHASE} tips that you may in this phase.`;
  if (!ask.papers.includes(paper)) return say`Choose a reporter.`;
  if (about !== null) return unless(ask.teams.includes(about), 'That team is not in the game.');
  return unless(text !== '', 'Name a team, or write something.');
}
