import { must } from '../../../../engine/lists.ts';
import { decisionId } from '../../../../megagame/public/decision-id.ts';
import { addModifier, postCapital, postStability } from '../../ledger.ts';
import type { Procedure } from '../../module.ts';
import { type Board, isNation, teamOf } from '../../public/board.ts';
import type { TeamId } from '../../public/terms.ts';
import { officeOf } from '../../state.ts';
import type { Turn } from '../../turn.ts';
import { BLOWS, CAPITAL_A_BLOW, exposesIn } from './public/stories.ts';
import type { Expose } from './public/types.ts';

/** Any member answers for the team. It has no clock, since it outlasts the phase in which the exposé ran. */
export const replying: Procedure<'reply'> = {
  open: ({ state, board }) =>
    awaited(board).map(({ id, secret }) => ({
      id: decisionId(board, 'reply', id),
      actors: officeOf(state, secret.team).seats,
      optional: true,
    })),
  ask({ board }, subject) {
    const { id, secret } = awaitedAs(board, subject);
    return { type: 'reply', story: id, kind: teamOf(board, secret.team).kind };
  },
  act(turn, subject, { stance, words }) {
    const story = Object.assign(awaitedAs(turn.board, subject), { answer: stance, words });
    turn.emit({ type: 'replied', story: story.id, paper: story.paper });
    if (stance === 'own-up') strike(turn, story.secret.team, 'owned-up');
  },
};

/** As a phase ends. A subject has had at least the whole of it, so an exposé at the last second gains nothing. */
export function judgeSilence(turn: Turn): void {
  const { board } = turn;
  for (const story of awaited(board)) {
    if (story.round === board.round && story.phase === board.phase) continue;
    story.answer = 'silence';
    strike(turn, story.secret.team, 'no-comment');
  }
}

/** A corporation pays from its next income, which it cannot have spent, or in the last round from what it holds. */
export function strike(turn: Turn, team: TeamId, id: keyof typeof BLOWS): void {
  const { board } = turn;
  const amount = -BLOWS[id] * CAPITAL_A_BLOW;
  if (isNation(board, team)) postStability(turn, team, -BLOWS[id], { id });
  else if (board.round === board.rounds) postCapital(turn, team, amount, { id });
  else addModifier(turn, { rule: 'capitalIncome', amount, team, place: null, until: board.round + 1, cause: { id } });
}

function awaited(board: Board): Expose[] {
  return board.press ? exposesIn(board).filter(({ answer }) => answer === 'awaited') : [];
}

function awaitedAs(board: Board, subject: string): Expose {
  return must(awaited(board).find(({ id }) => id === Number(subject)));
}
