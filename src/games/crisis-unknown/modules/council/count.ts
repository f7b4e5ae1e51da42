import { best } from '../../../../engine/lists.ts';
import { CRISIS } from '../../public/terms.ts';
import type { Turn } from '../../turn.ts';
import { judgePromises } from '../trade/module.ts';
import type { Motion } from './public/types.ts';
import { movableCards, openMotions } from './public/votes.ts';
import { councilAsk, pass, shortOf, vote } from './voting.ts';

/**
 * Over days, as Play ends. Whatever has its cards passes. Then the motion furthest from passing falls, and each of its
 * backers' cards go to another that they back, so that voting before the others strands no card.
 */
export function countVotes(turn: Turn): void {
  const { board } = turn;
  const fallen: Motion[] = [];
  const standing = (): Motion[] => openMotions(board).filter((motion) => !fallen.includes(motion));
  const passAll = (): void => {
    // All are judged before any takes effect, since one may cost a nation the cards that it has on the next.
    for (const motion of standing().filter((one) => shortOf(board, one) <= 0)) pass(turn, motion);
  };
  // Cards on the crisis's motion help whether it passes or not, so they stay where they are.
  const contested = (): Motion[] => standing().filter(({ id }) => id !== CRISIS);
  const weakest = (): Motion | undefined => best(contested(), (motion) => shortOf(board, motion));
  passAll();
  // A promise is kept by the cards as their nation left them.
  judgePromises(turn, 'vote');
  for (let motion = weakest(); motion; motion = weakest()) {
    fallen.push(motion);
    turn.emit({ type: 'fell', title: motion.title, targets: motion.targets, short: shortOf(board, motion) });
    transfer(turn, motion, contested());
    passAll();
  }
  turn.rules.take(turn, 'review');
}

/** Each nation's cards go to the one of its other motions that was nearest to passing. */
function transfer(turn: Turn, from: Motion, others: Motion[]): void {
  const { board } = turn;
  const nearestFirst = others.toSorted((one, other) => shortOf(board, one) - shortOf(board, other));
  for (const nation of board.nations.filter((one) => one in from.votes)) {
    const to = nearestFirst.find(({ votes }) => nation in votes);
    const cards = to ? movableCards(councilAsk(turn, nation), from.id, to.id) : 0;
    if (to && cards > 0) vote(turn, nation, { type: 'vote', from: from.id, to: to.id, cards });
  }
}
