import { at } from '../../../../engine/lists.ts';
import type { Seat } from '../../../../engine/types.ts';
import type { ConsoleAsk } from '../../public/actions.ts';
import type { Board } from '../../public/board.ts';
import type { State } from '../../state.ts';
import type { Turn } from '../../turn.ts';
import { newsroomsOf, pressOf } from './newsdesks.ts';
import { hasTypedWords, inPrint, TEAMS_TO_REMOVE } from './public/stories.ts';
import type { Removal, Story } from './public/types.ts';

/** What an exposé has cost stays paid, and it costs no more. */
export function pull(turn: Turn, id: number, replyOnly: boolean, removal: Removal): void {
  takeDown(turn.state, id, replyOnly);
  turn.emit({ type: 'pulled', paper: at(pressOf(turn).stories, id).paper, replyOnly, removal });
}

export function takeDown(state: State, id: number, replyOnly: boolean): void {
  const { stories } = pressOf(state);
  const newsrooms = newsroomsOf({ state });
  const story = at(stories, id);
  const { paper, round, phase } = story;
  if (story.kind === 'expose' && replyOnly) story.words = '';
  else if (story.kind !== 'pulled') stories[id] = { id, paper, round, phase, kind: 'pulled', was: story.kind };
  newsrooms.reports = newsrooms.reports.filter((one) => one.story !== id);
}

/** A report is of typed words: an article, or the reply to an exposé. So no team can report an exposé away. */
export function report(turn: Turn, seat: Seat, id: number): void {
  const { reports } = newsroomsOf(turn);
  const story = at(pressOf(turn).stories, id);
  const earlier = reports.find((one) => one.story === id);
  const seats = [...(earlier?.seats ?? []), seat];
  const by = removerOf(turn, story, seats);
  if (by) pull(turn, id, story.kind === 'expose', { by });
  else if (earlier) earlier.seats = seats;
  else reports.push({ story: id, seats });
}

/** Who takes the words down, now that the last of these seats has reported them. A facilitator decides for the rest. */
function removerOf(turn: Turn, story: Story, seats: readonly Seat[]): 'author' | 'host' | 'readers' | undefined {
  const teams = seats.map((seat) => at(turn.state.seating, seat).team);
  const isAuthor =
    story.kind === 'expose' ? teams.at(-1) === story.secret.team : seats.at(-1) === pressOf(turn).seats[story.paper];
  if (isAuthor) return 'author';
  if (turn.board.facilitated) return undefined;
  if (turn.byHost) return 'host';
  return new Set(teams).size >= TEAMS_TO_REMOVE ? 'readers' : undefined;
}

export function pullable(board: Board): Pick<ConsoleAsk, 'stories'> {
  if (!board.press) return {};
  return {
    stories: inPrint(board).map((one) => ({ id: one.id, hasReply: one.kind === 'expose' && hasTypedWords(one) })),
  };
}
