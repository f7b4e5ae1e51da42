import { sum, withId } from '../../../../engine/lists.ts';
import type { Actor } from '../../../../engine/types.ts';
import { fileRequest, mayRequest } from '../../../../megagame/requests.ts';
import { askOfficers } from '../../decisions.ts';
import { aid, applyEffects } from '../../effects/apply.ts';
import { addModifier, post, setBalance } from '../../ledger.ts';
import type { Procedure } from '../../module.ts';
import { phaseOf } from '../../phases.ts';
import type { ActionOf, Answers } from '../../public/actions.ts';
import { type Board, castOf, standingOf } from '../../public/board.ts';
import type { Cause } from '../../public/causes.ts';
import { LIMITS } from '../../public/limits.ts';
import { idsOf } from '../../public/lookup.ts';
import { inForce, total } from '../../public/numbers.ts';
import { CRISIS, type NationId } from '../../public/terms.ts';
import { ministryOf } from '../../state.ts';
import type { Situation, Turn } from '../../turn.ts';
import { judgePromises } from '../trade/module.ts';
import { tableResolution } from './motions.ts';
import type { CouncilAsk, Motion } from './public/types.ts';
import { cardsNeeded, cardsOn, openMotions, voteCards } from './public/votes.ts';

export const voting: Procedure<'council'> = {
  open(situation) {
    const { state, board } = situation;
    const cue = (nation: NationId): number => state.councilNews + standingOf(board, nation).votes;
    return askOfficers(situation, 'council', board.nations, cue);
  },
  ask: councilAsk,
  act(turn, nation, action, actor) {
    if (action.type === 'vote') vote(turn, nation, action);
    else propose(turn, nation, action, actor);
  },
};

export const proposing: Procedure<'proposal'> = {
  open(situation) {
    const { daily, nations } = situation.board;
    return daily ? askOfficers(situation, 'proposal', nations, () => undefined) : [];
  },
  ask: (situation, nation) => ({ ...councilAsk(situation, nation), type: 'proposal' }),
  act: propose,
};

export function councilAsk(situation: Situation, nation: NationId): CouncilAsk {
  const { state, board } = situation;
  const { votes, securityVotes } = standingOf(board, nation);
  const isTooLate = board.daily === true && phaseOf(board).inPlay;
  return {
    type: 'council',
    ...castOf(board),
    nation,
    votes,
    securityVotes,
    motions: openMotions(board).map((motion) => ({
      id: motion.id,
      kind: motion.kind,
      placed: motion.votes[nation] ?? 0,
      short: shortOf(board, motion),
    })),
    settled: idsOf(board.council.motions.filter(({ passed }) => passed)),
    mayPropose: !isTooLate && ministryOf(state, nation).proposals < inForce(board, 'proposals', nation),
    freeText: mayRequest(situation, nation, 'resolution'),
    ...(board.daily && { countedLater: true }),
  };
}

function propose(turn: Turn, nation: NationId, action: Answers['proposal'], actor: Actor): void {
  ministryOf(turn.state, nation).proposals++;
  if (action.type === 'propose') tableResolution(turn, action.resolution, action.targets, nation);
  else {
    const { title, text } = action;
    fileRequest(turn, actor, { kind: 'resolution', team: nation, title, text, stake: null });
  }
}

/** The ordinary cards held once these are dealt fix the round's thresholds. */
export function dealVotes(turn: Turn): void {
  const { state, board } = turn;
  for (const team of board.nations) {
    const cards = total(voteCards(turn, team, ministryOf(state, team).sheet?.secondVote === true));
    post(turn, { type: 'standing', team, field: 'votes' }, cards, { id: 'dealt' });
    const security = inForce(board, 'securityVotes', team);
    post(turn, { type: 'standing', team, field: 'securityVotes' }, security, { id: 'dealt' });
  }
  board.council.cards = sum(board.nations.map((nation) => standingOf(board, nation).votes));
}

/** A nation that has lost vote cards takes the excess off the latest motions. */
export function reviewVotes(turn: Turn): void {
  const motions = openMotions(turn.board).reverse();
  const withdraw = (nation: NationId, among: Motion[], held: number): void => {
    let excess = sum(among.map(({ votes }) => votes[nation] ?? 0)) - held;
    for (const { id, votes } of among) {
      const cards = Math.min(excess, votes[nation] ?? 0);
      if (cards > 0) vote(turn, nation, { type: 'vote', from: id, to: null, cards });
      excess -= cards;
    }
  };
  const ordinary = motions.filter(({ kind }) => kind !== 'security');
  for (const nation of new Set(motions.flatMap(({ votes }) => Object.keys(votes)))) {
    const { votes, securityVotes } = standingOf(turn.board, nation);
    withdraw(nation, ordinary, votes);
    withdraw(nation, motions, votes + securityVotes);
  }
}

/** Cards left on the crisis's motion still help. Then the motions fall, and all cards expire. */
export function closeCouncil(turn: Turn): void {
  const { board } = turn;
  for (const motion of openMotions(board)) countAid(turn, motion);
  judgePromises(turn, 'vote');
  board.council.motions = [];
  board.council.cards = 0;
  for (const team of board.nations) {
    for (const field of ['votes', 'securityVotes'] as const) {
      setBalance(turn, { type: 'standing', team, field }, 0, { id: 'council-rose' });
    }
  }
}

export function shortOf(board: Board, motion: Motion): number {
  return cardsNeeded(motion.threshold, board.council.cards) - cardsOn(motion);
}

export function vote(turn: Turn, nation: NationId, { from, to, cards }: ActionOf<'vote'>): void {
  const place = (id: string | null, amount: number): Motion | undefined => {
    if (id === null) return undefined;
    const motion = withId(turn.board.council.motions, id);
    motion.votes[nation] = (motion.votes[nation] ?? 0) + amount;
    if (motion.votes[nation] === 0) delete motion.votes[nation];
    return motion;
  };
  const [source, goal] = [place(from, -cards), place(to, cards)];
  turn.state.councilNews++;
  turn.emit({ type: 'voted', nation, from: source?.title ?? null, to: goal?.title ?? null, cards });
  if (goal && !turn.board.daily && shortOf(turn.board, goal) <= 0) pass(turn, goal);
}

/** Cards that count only on security resolutions are spent first. */
export function pass(turn: Turn, motion: Motion): void {
  const { board } = turn;
  const { title, kind, resolution, targets, proposer } = motion;
  const backers = board.nations.filter((nation) => nation in motion.votes);
  const cause: Cause = { id: 'motion', text: title };
  motion.passed = true;
  board.council.passed.push({ round: board.round, title, kind, backers });
  turn.emit({ type: 'passed', title, resolution, backers, targets });
  for (const team of backers) {
    const placed = motion.votes[team] ?? 0;
    const security = kind === 'security' ? Math.min(placed, standingOf(board, team).securityVotes) : 0;
    post(turn, { type: 'standing', team, field: 'securityVotes' }, -security, cause);
    post(turn, { type: 'standing', team, field: 'votes' }, security - placed, cause);
  }
  countAid(turn, motion);
  applyEffects(turn, motion.effects, { ...targets, self: proposer ?? undefined, backers }, cause);
}

function countAid(turn: Turn, { id, title, votes }: Motion): void {
  if (id !== CRISIS) return;
  for (const nation of turn.board.nations)
    aid(turn, nation, 'council', votes[nation] ?? 0, { id: 'motion', text: title });
}

/** Cards that are lost before they are dealt come out of the deal. */
export function changeVotes(turn: Turn, team: NationId, amount: number, cause: Cause): void {
  const { round } = turn.board;
  const { inPlay, afterPlay } = phaseOf(turn.board);
  if (amount > 0 || inPlay) post(turn, { type: 'standing', team, field: 'votes' }, amount, cause);
  else if (turn.board.modifiers.length < LIMITS.modifiers) {
    const until = afterPlay ? round + 1 : round;
    addModifier(turn, { rule: 'extraVotes', amount, team, place: null, until, cause });
  }
}
