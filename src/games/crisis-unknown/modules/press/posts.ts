import type { Posts } from '../../../../engine/game.ts';
import type { State } from '../../state.ts';
import { paperName } from './public/papers.ts';
import { hasTypedWords, inPrint } from './public/stories.ts';
import { takeDown } from './removal.ts';

/** Articles and replies. The game words an exposé, so that stays. */
export const pressPosts: Posts<State> = {
  list: ({ board }) =>
    inPrint(board)
      .filter(hasTypedWords)
      .map((story) => ({
        id: story.id,
        source: `${story.kind === 'expose' ? 'A reply in ' : ''}${paperName(story.paper)}, round ${story.round}`,
        text: story.kind === 'expose' ? story.words : story.text,
      })),

  remove: (state, id) => takeDown(state, id, true),

  keepRemoved(earlier, later) {
    for (const story of inPrint(earlier.board)) {
      const since = later.board.press?.stories[story.id];
      if (since?.kind === 'pulled') takeDown(earlier, story.id, false);
      else if (since && hasTypedWords(story) && !hasTypedWords(since)) takeDown(earlier, story.id, true);
    }
  },
};
