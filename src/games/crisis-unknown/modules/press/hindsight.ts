import type { State } from '../../state.ts';

/** An earlier state without what had been pulled by the last one, and without tips, since anyone may replay a reporter's seat. */
export function pressInHindsight(state: State, last: State): State {
  const { board, newsrooms } = state;
  if (!board.press || !newsrooms) return state;
  const stories = board.press.stories.map((story) => {
    const later = last.board.press?.stories[story.id];
    if (later?.kind === 'pulled') return later;
    return later?.kind === 'expose' && later.words === '' ? { ...story, words: '' } : story;
  });
  const desks = newsrooms.desks.map((desk) => ({ ...desk, tips: [] }));
  return { ...state, board: { ...board, press: { ...board.press, stories } }, newsrooms: { ...newsrooms, desks } };
}
