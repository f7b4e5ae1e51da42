import { count } from '../../../../../engine/lists.ts';
import { angerAt, FURY } from '../../../bots/grudges.ts';
import type { Mind } from '../../../bots/mind.ts';
import { whyArm, whyAttack, whyPact } from '../../../bots/reasons.ts';
import type { Action } from '../../../public/actions.ts';
import { isNation, pactBetween, teamsOf } from '../../../public/board.ts';
import type { TeamId } from '../../../public/terms.ts';
import { armedBy, hasStakeIn } from '../../map/public/warheads.ts';
import { bearingOn } from '../../relations/public/bearing.ts';
import { DEEDS } from '../../relations/public/deeds.ts';
import { memoryOf } from '../../relations/public/memories.ts';
import type { Memory } from '../../relations/public/types.ts';
import { isAttack } from '../public/attacks.ts';
import { isGrave, MOST_REMARKS, reasonIn } from '../public/remarks.ts';
import type { Remark, RemarksAsk } from '../public/types.ts';
import { avowed, onVote, weightiest } from './answers.ts';
import { toneFor } from './tone.ts';

/** The goodwill of a deed that is done to the team itself, and not to the world at large. */
const INJURY = -0.25;
const PACT_STEPS = { offered: 'offer', allied: 'accept', ending: 'end' } as const;

/** The weightiest thing that it has yet to say to any team with a person in it. */
export function remark(mind: Mind, { told }: RemarksAsk): Action | undefined {
  if (mind.hasPerson(mind.id)) return undefined;
  for (const to of teamsOf(mind.board)) {
    const said = count(told, (team) => team === to);
    if (said >= MOST_REMARKS || !mind.hasPerson(to)) continue;
    const grave = arming(mind, to) ?? attack(mind, to) ?? pact(mind, to) ?? warning(mind, to);
    const next = grave ?? (said === 0 ? (vote(mind, to) ?? smallTalk(mind, to)) : undefined);
    if (next) return { type: 'say', to, tone: toneFor(mind, `${to} ${next.type}`), remark: next };
  }
  return undefined;
}

function arming(mind: Mind, to: TeamId): Remark | undefined {
  if (!isNation(mind.board, to)) return undefined;
  const warhead = armedBy(mind.board, mind.id).find(
    ({ region }) =>
      hasStakeIn(mind, to, region) && lastSaid(mind, to, (said) => said.type === 'arm' && said.region === region) < 0,
  );
  return warhead && { type: 'arm', region: warhead.region, reason: avowed(mind, whyArm, warhead.region) };
}

/** Once a round. Takeovers are everyday business, so one is explained only if it settles a score or the team has the turn. */
function attack(mind: Mind, to: TeamId): Remark | undefined {
  const blows = mind.recent.filter((event) => isAttack(mind, event, mind.id, to));
  const blow = blows.find(({ round }) => round === blows.at(-1)?.round);
  if (!blow || mind.recent.indexOf(blow) < lastSaid(mind, to, ({ type }) => type === 'attack')) return undefined;
  const reason = avowed(mind, whyAttack, to);
  const isFresh = blow.round === mind.board.round;
  const isNotable = mind.isNation || (isFresh && (mind.grudge(to) !== undefined || mind.mayApproach(to)));
  return isNotable ? { type: 'attack', reason } : undefined;
}

function pact(mind: Mind, to: TeamId): Remark | undefined {
  const standing = pactBetween(mind.board, mind.id, to);
  if (!standing) return undefined;
  const declared = mind.recent.findLastIndex(
    (event) =>
      event.type === 'pact' && event.status === standing.status && event.nations.join() === [mind.id, to].join(),
  );
  const isNews = declared > lastSaid(mind, to, ({ type }) => type === 'pact');
  return isNews ? { type: 'pact', step: PACT_STEPS[standing.status], reason: avowed(mind, whyPact, to) } : undefined;
}

/**
 * With the first anger, which is what makes it retaliate, and at most once a round. What the whole world resents is left
 * to the teams whose turn it is, unless this one would fight over it.
 */
function warning(mind: Mind, to: TeamId): Remark | undefined {
  const [memory, anger] = [mind.grudge(to), angerAt(mind, to)];
  if (!memory || anger === 0 || !isUnspoken(mind, memory, isGrave)) return undefined;
  const fought = memoryOf(mind.team.memories, to, 'we-attacked')?.round ?? 0;
  const warned = mind.recent[lastSaid(mind, to, ({ type }) => type === 'warning')]?.round;
  const isOwnAffair = DEEDS[memory.deed].goodwill <= INJURY || anger >= FURY || mind.mayApproach(to);
  return isOwnAffair && fought < memory.round && warned !== mind.board.round ? { type: 'warning', memory } : undefined;
}

/** It owns up to any vote against the listener, and claims the credit for one in its favour when it has the turn. */
function vote(mind: Mind, to: TeamId): Remark | undefined {
  const { board, id } = mind;
  const motion = board.council.motions.find(({ votes, effects, targets, proposer }) => {
    if (!votes[id]) return false;
    const bearing = bearingOn(to, effects, targets, board);
    return bearing < 0 || ((bearing > 0 || proposer === to) && mind.mayApproach(to));
  });
  return motion && onVote(mind, motion, to);
}

/** Only in its turn, and only if it has not used that for an offer. */
function smallTalk(mind: Mind, to: TeamId): Remark | undefined {
  if (!mind.mayApproach(to) || mind.team.offers.some((offer) => offer.to === to)) return undefined;
  const isSore = mind.goodwill(to) < 0;
  const type = isSore ? 'reproach' : 'thanks';
  const memory = weightiest(mind, to, isSore ? -1 : 1);
  const isDue = memory && isUnspoken(mind, memory, () => true);
  return isDue ? { type, memory } : undefined;
}

/** A deed is spoken of while it is fresh, and once. */
function isUnspoken(mind: Mind, { team, deed, round }: Memory, counts: (said: Remark) => boolean): boolean {
  const isOfIt = (said: Remark): boolean => {
    const reason = reasonIn(said);
    return counts(said) && reason?.id === 'memory' && reason.memory.deed === deed && reason.memory.round === round;
  };
  return round >= mind.board.round - 1 && lastSaid(mind, team, isOfIt) < 0;
}

/** Its place among the recent events, or -1. */
function lastSaid({ recent, id }: Mind, to: TeamId, fits: (remark: Remark) => boolean): number {
  return recent.findLastIndex(
    (event) => event.type === 'said' && event.from === id && event.to === to && fits(event.remark),
  );
}
