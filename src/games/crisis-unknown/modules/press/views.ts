import { count } from '../../../../engine/lists.ts';
import type { Seat } from '../../../../engine/types.ts';
import { listed, percent, plural } from '../../../../engine/words.ts';
import type { Chapter, Debrief, FacilitatorView, SeatView } from '../../public/views.ts';
import type { State } from '../../state.ts';
import { aimViews } from './aims.ts';
import { deskOf } from './newsdesks.ts';
import { AIMS, completionOfAim, shareOfAims } from './public/aims.ts';
import { paperName } from './public/papers.ts';
import { exposesIn, inPrint } from './public/stories.ts';
import type { NewsdeskView, Paper } from './public/types.ts';

// Each of these is empty in a game with no press.

export function newsdeskAt(state: State, seat: Seat): Pick<SeatView, 'newsdesk'> {
  const paper = state.board.press?.seats.indexOf(seat) ?? -1;
  return paper < 0 ? {} : { newsdesk: deskView(state, paper, state.board.sealed) };
}

export function pressOversight(state: State): Pick<FacilitatorView, 'press'> {
  return state.newsrooms ? { press: { desks: deskViews(state), reports: state.newsrooms.reports } } : {};
}

/** Tips stay with their reporters. */
export function pressDebrief(state: State): Pick<Debrief, 'press'> {
  return state.newsrooms ? { press: deskViews(state).map(({ paper, aims, leaks }) => ({ paper, aims, leaks })) } : {};
}

/** A reporter's share of their objectives. */
export function reporterShare(state: State, seat: Seat): number | undefined {
  const { newsdesk } = newsdeskAt(state, seat);
  return newsdesk && shareOfAims(newsdesk.aims);
}

/** It quotes no story, since any may yet be pulled. */
export function pressChapters(state: State): Chapter[] {
  const { board } = state;
  if (!board.press) return [];
  const exposes = exposesIn(board);
  const answered = (...answers: string[]): number => count(exposes, ({ answer }) => answers.includes(answer));
  const summary =
    exposes.length === 0
      ? 'The papers had their leaks, and printed none of them.'
      : `The papers printed ${plural(exposes.length, 'secret')}, and got ${plural(answered('own-up'), 'confession')} and ${plural(answered('deny', 'disproved'), 'denial')} for them.`;
  const paragraphs = deskViews(state).map(({ paper, aims, leaks }) => {
    const stories = count(inPrint(board), (story) => story.paper === paper);
    const kept = count(leaks, ({ printed }) => !printed);
    const met = aims.filter((aim) => completionOfAim(aim) === 1).map(({ kind }) => `“${AIMS[kind].title}”`);
    return `${paperName(paper)} ran ${plural(stories, 'story', 'stories')} and sat on ${plural(kept, 'leak')}. It met ${percent(shareOfAims(aims))} of its objectives${met.length > 0 ? `, with ${listed(met)} in full` : ''}.`;
  });
  const title = 'The first draft of history';
  return [{ kind: 'press', subject: null, ending: null, title, paragraphs: [summary, ...paragraphs], objectives: [] }];
}

function deskViews(state: State): NewsdeskView[] {
  return (state.board.press?.seats ?? []).map((_, paper) => deskView(state, paper, false));
}

function deskView(state: State, paper: Paper, sealed: boolean): NewsdeskView {
  const { beat, leaks, tips } = deskOf({ state }, paper);
  return { paper, aims: sealed ? [] : aimViews({ state, board: state.board }, paper), beat, leaks, tips };
}
