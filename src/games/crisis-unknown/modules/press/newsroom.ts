import { at, count } from '../../../../engine/lists.ts';
import { allPhase } from '../../../../megagame/procedures.ts';
import type { Procedure } from '../../module.ts';
import { phaseOf } from '../../phases.ts';
import { type Board, teamsOf } from '../../public/board.ts';
import type { Turn } from '../../turn.ts';
import { strike } from './exposes.ts';
import { isSameSecret } from './leaks.ts';
import { deskOf, pressOf } from './newsdesks.ts';
import { ARTICLES_A_PHASE, denialOf, exposesIn, isPrintable } from './public/stories.ts';
import type { Leak, Paper, Secret, Story } from './public/types.ts';

/** A reporter's own decisions: whom to dig into, what to write, and which leak to print. */
export const reporting: Procedure<'newsroom'> = {
  open: (situation) =>
    (situation.board.press?.seats ?? []).map((seat, paper) =>
      allPhase(situation, 'newsroom', String(paper), [seat], deskOf(situation, paper).tips.length),
    ),
  ask(situation, subject) {
    const [{ board }, paper] = [situation, Number(subject)];
    const { beat, leaks } = deskOf(situation, paper);
    const articles = count(printedThisRound(board, paper, 'article'), ({ phase }) => phase === board.phase);
    return {
      type: 'newsroom',
      paper,
      beats: phaseOf(board).inPlay ? [] : teamsOf(board),
      beat,
      articlesLeft: ARTICLES_A_PHASE - articles,
      leaks: leaks.flatMap((one, leak) =>
        isPrintable(one, board.round) ? { leak, barred: barOn(board, paper, one.secret) } : [],
      ),
    };
  },
  act(turn, subject, action) {
    const paper = Number(subject);
    const desk = deskOf(turn, paper);
    if (action.type === 'dig') desk.beat = action.team;
    else if (action.type === 'expose') expose(turn, paper, at(desk.leaks, action.leak));
    else print(turn, { ...nextStory(turn, paper), kind: 'article', text: action.text });
  },
};

/** Those that were pulled have used their room all the same. */
function printedThisRound(board: Board, paper: Paper, kind: Story['kind']): Story[] {
  return pressOf({ board }).stories.filter(
    (story) =>
      story.paper === paper &&
      story.round === board.round &&
      (story.kind === 'pulled' ? story.was : story.kind) === kind,
  );
}

function barOn(board: Board, paper: Paper, secret: Secret): string | null {
  const exposes = exposesIn(board).filter((story) => story.secret.team === secret.team);
  if (exposes.some((story) => isSameSecret(story.secret, secret))) return 'Another paper has printed it first.';
  if (printedThisRound(board, paper, 'expose').length > 0) return 'You have made this round’s exposé.';
  if (exposes.some(({ round }) => round === board.round)) return 'That team has been exposed once this round already.';
  return exposes.some(({ answer }) => answer === 'awaited') ? 'That team has yet to reply to its last exposé.' : null;
}

function expose(turn: Turn, paper: Paper, leak: Leak): void {
  const { secret } = leak;
  const denial = denialOf(turn.board, secret.team);
  const disproves = denial !== undefined;
  leak.printed = true;
  print(turn, { ...nextStory(turn, paper), kind: 'expose', secret, answer: 'awaited', disproves, words: '' });
  strike(turn, secret.team, 'exposed');
  if (!denial) return;
  denial.answer = 'disproved';
  strike(turn, secret.team, 'disproved');
}

function nextStory(turn: Turn, paper: Paper): Pick<Story, 'id' | 'paper' | 'round' | 'phase'> {
  const { round, phase } = turn.board;
  return { id: pressOf(turn).stories.length, paper, round, phase };
}

function print(turn: Turn, story: Story): void {
  pressOf(turn).stories.push(story);
  turn.emit({ type: 'story', story: story.id, paper: story.paper });
}
