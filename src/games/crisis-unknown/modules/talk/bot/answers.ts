import { best, withId } from '../../../../../engine/lists.ts';
import { FURY } from '../../../bots/grudges.ts';
import type { Mind } from '../../../bots/mind.ts';
import { whyAttack, whyVote } from '../../../bots/reasons.ts';
import type { Action } from '../../../public/actions.ts';
import { isNation } from '../../../public/board.ts';
import type { Reason } from '../../../public/reasons.ts';
import { CRISIS, type TeamId } from '../../../public/terms.ts';
import { motionWorth } from '../../council/bot/index.ts';
import type { Motion } from '../../council/public/types.ts';
import { openMotions } from '../../council/public/votes.ts';
import { bearingOn } from '../../relations/public/bearing.ts';
import { DEEDS } from '../../relations/public/deeds.ts';
import { weightOf } from '../../relations/public/memories.ts';
import type { Memory } from '../../relations/public/types.ts';
import { isAttack } from '../public/attacks.ts';
import { MOST_WISHES } from '../public/remarks.ts';
import type { Credit, Feeling, Query, QuestionAsk, Remark, Wish } from '../public/types.ts';
import { wishesOf } from '../public/wishes.ts';
import { toneFor } from './tone.ts';

/** The goodwill from which a team is a friend, and below which it is out of favour. */
const GOODWILL = { friendly: 0.2, cool: -0.1 };
/** The least trust for each degree of credit. */
const TRUST: [Credit, number][] = [
  ['full', 0.86],
  ['fair', 0.55],
  ['little', 0.2],
];
const WORTH_ASKING = 1;
/** The goodwill that a deed must still be worth for a team to bring it up. */
const WORTH_MENTIONING = 0.05;

export function respond(mind: Mind, { query }: QuestionAsk): Action {
  const tone = toneFor(mind, `${query.from} ${query.question.topic}`);
  return { type: 'respond', tone, remark: answerTo(mind, query), atOnce: true };
}

/** A reason is given only if the team would have had it without its secrets. */
export function avowed<Subject>(mind: Mind, why: (mind: Mind, subject: Subject) => Reason, subject: Subject): Reason {
  const reason = why(mind, subject);
  return JSON.stringify(reason) === JSON.stringify(why(mind.withoutSecrets(), subject))
    ? reason
    : { id: 'own-reasons' };
}

export function onVote(mind: Mind, motion: Motion, listener: TeamId): Remark {
  const hurts = bearingOn(listener, motion.effects, motion.targets, mind.board) < 0;
  const stance = !motion.votes[mind.id] ? 'abstains' : hurts ? 'hurts' : 'backs';
  return { type: 'vote', motion: motion.id, stance, reason: avowed(mind, whyVote, motion) };
}

/** What it remembers best of a team, for good or for ill. */
export function weightiest({ team, board }: Mind, other: TeamId, sign: 1 | -1): Memory | undefined {
  const felt = (memory: Memory): number => sign * DEEDS[memory.deed].goodwill * weightOf(memory, board.round);
  return best(
    team.memories.filter((memory) => memory.team === other && felt(memory) >= WORTH_MENTIONING),
    felt,
  );
}

function answerTo(mind: Mind, { from, question }: Query): Remark {
  switch (question.topic) {
    case 'wants':
      return { type: 'wants', wishes: wishesFrom(mind, from).slice(0, MOST_WISHES) };
    case 'opinion':
      return opinionOf(mind, from);
    case 'attack':
      return mind.recent.some((event) => isAttack(mind, event, mind.id, from))
        ? { type: 'attack', reason: avowed(mind, whyAttack, from) }
        : { type: 'denial' };
    case 'vote':
      return onVote(mind, withId(mind.board.council.motions, question.motion), from);
  }
}

/** It rests on what the asker has done and on public rivalries, and never on regard, which secret objectives shape. */
function opinionOf(mind: Mind, team: TeamId): Remark {
  const feeling = feelingFor(mind, team);
  const credit = TRUST.find(([, least]) => mind.trust(team) >= least)?.[0] ?? 'none';
  const memory = mind.grudge(team) ?? weightiest(mind, team, mind.goodwill(team) < 0 ? -1 : 1);
  const standing = mind.isSwornRival(team) ? 'sworn-rival' : mind.isRunaway(team) ? 'runaway' : undefined;
  const isExplained = memory && (feeling === 'friendly' || mind.goodwill(team) < 0 || !standing);
  const reason: Reason | null = isExplained ? { id: 'memory', memory } : standing ? { id: standing } : null;
  return { type: 'opinion', feeling, credit, reason, wishes: wishesFrom(mind, team).slice(0, 1) };
}

function feelingFor(mind: Mind, team: TeamId): Feeling {
  const goodwill = mind.goodwill(team);
  if (goodwill <= -FURY) return 'hostile';
  if (goodwill >= GOODWILL.friendly && !mind.grudge(team)) return 'friendly';
  return goodwill <= GOODWILL.cool || mind.isSwornRival(team) ? 'cool' : 'neutral';
}

function wishesFrom(mind: Mind, listener: TeamId): Wish[] {
  const wishes = wishesOf(mind.board, mind.id, listener).toSpliced(1, 0, ...votesFrom(mind, listener));
  if (!mind.grudge(listener) || mind.goodwill(listener) > GOODWILL.cool) return wishes;
  return [{ type: 'amends' }, ...wishes.filter(({ type }) => type !== 'peace' && type !== 'target')];
}

/** The motion that it would like best if it had no secrets. */
function votesFrom(mind: Mind, nation: TeamId): Wish[] {
  const { board } = mind;
  if (!isNation(board, nation)) return [];
  const face = mind.withoutSecrets();
  const motions = openMotions(board)
    .filter(({ id, effects, targets }) => id !== CRISIS && bearingOn(nation, effects, targets, board) >= 0)
    .map((motion) => ({ motion, worth: motionWorth(face, motion, false) }));
  const liked = best(motions, ({ worth }) => worth);
  return liked && liked.worth >= WORTH_ASKING ? [{ type: 'vote', motion: liked.motion.id }] : [];
}
