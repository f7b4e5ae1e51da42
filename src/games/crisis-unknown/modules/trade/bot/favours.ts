import { count, sum } from '../../../../../engine/lists.ts';
import type { Mind } from '../../../bots/mind.ts';
import { wanted } from '../../../bots/wants.ts';
import { allows } from '../../../phases.ts';
import { alliesOf, isNation, standingOf } from '../../../public/board.ts';
import type { Reason } from '../../../public/reasons.ts';
import type { TeamId } from '../../../public/terms.ts';
import { motionWorth } from '../../council/bot/index.ts';
import { openMotions } from '../../council/public/votes.ts';
import { armedBy, hasStakeIn } from '../../map/public/warheads.ts';
import { agreedTargets, isAtPeace } from '../public/pledges.ts';
import type { Pledge } from '../public/types.ts';

/** A vote, a peace or a common target. */
export type Favour = Extract<Pledge, { type: 'vote' | 'peace' | 'target' }>;

const LEAST_FOR_A_VOTE = 0.4;
/** What it gives up by a peace with a rival, or takes on by a quarrel that is not its own. */
const QUARREL = 2.5;
/** A takeover that is ruled out, for each share that could be taken. */
const SHARE_AT_RISK = 0.15;
/** A promise that runs to the end of the game costs nothing to break at the last moment. */
const ENDGAME = 0.4;
/** The regard for a team at which it will not be made a target. */
const FRIEND = 0.2;

export function favoursIn(pledges: readonly Pledge[]): Favour[] {
  return pledges.filter((pledge) => pledge.type !== 'contract' && pledge.type !== 'words');
}

/** Why it has no means or no right to promise these, if it has not. */
export function barToFavours(mind: Mind, favours: readonly Favour[]): Reason | undefined {
  if (isOverPromised(mind, mind.id, [...favours, ...favoursOnOffer(mind)])) return { id: 'cannot' };
  const targets = targetsWith(mind, favours);
  for (const favour of favours) {
    if (favour.type === 'vote') continue;
    // A person decides whom their team fights.
    if (mind.hasPerson(mind.id)) return { id: 'cannot' };
    if (favour.type === 'peace') continue;
    const { team } = favour;
    if (alliesOf(mind.board, mind.id).includes(team)) return { id: 'ally' };
    if (isAtPeace(mind, team) || isOfferingPeace(mind, team) || targets.length > 1) return { id: 'promised' };
    if (!canStrike(mind, mind.id, team)) return { id: 'cannot' };
  }
  return undefined;
}

/** Whether one of these would cross a plan or a friendship that it keeps to itself. */
export function crossesSecret(mind: Mind, favours: readonly Favour[], to: TeamId): boolean {
  return favours.some((favour) => {
    if (favour.type === 'target') return mind.regard(favour.team) >= FRIEND;
    return favour.type === 'peace' && (targetsWith(mind, favours).includes(to) || isPoisedAgainst(mind, to));
  });
}

export function costOfFavour(mind: Mind, favour: Favour, to: TeamId): number {
  const { bold } = mind.traits;
  switch (favour.type) {
    case 'vote':
      return LEAST_FOR_A_VOTE + Math.max(0, -worthOfMotion(mind, favour.motion) / 2);
    case 'peace': {
      const isRaider = wanted(mind, 'feats').some(({ measure, gap }) => measure.feat === 'takeovers' && gap > 0);
      const isQuarrel = mind.isRival(to) || (isRaider && !isNation(mind.board, to));
      return (0.4 + 0.6 * bold) * exposure(mind, to, mind.id) + (isQuarrel ? QUARREL : 0);
    }
    case 'target':
      return (1.2 - 0.6 * bold) * (isFoe(mind, favour.team) ? 1 : QUARREL);
  }
}

/** What they are worth if they are kept. One that changes nothing is worth nothing. */
export function worthOfFavours(mind: Mind, favours: readonly Favour[], by: TeamId): number {
  const lasts = mind.roundsLeft > 2 ? 1 : ENDGAME;
  const worth = (favour: Favour): number => {
    if (favour.type === 'peace') return 1.6 * lasts * exposure(mind, mind.id, by);
    if (favour.type === 'target') return isFoe(mind, favour.team) && canStrike(mind, by, favour.team) ? QUARREL : 0;
    const motion = openMotions(mind.board).find(({ id }) => id === favour.motion);
    if (!motion || by in motion.votes || motion.proposer === by || isOverPromised(mind, by, favours)) return 0;
    return Math.max(0, motionWorth(mind, motion) / 4);
  };
  return sum(favours.map(worth));
}

/** One that it would like to see hurt. */
function isFoe(mind: Mind, team: TeamId): boolean {
  return mind.isRival(team) || mind.grudge(team) !== undefined || (team !== mind.id && mind.isRunaway(team));
}

/** How much harm one team is open to from another. Nations and corporations can do each other little. */
function exposure(mind: Mind, team: TeamId, to: TeamId): number {
  const { board } = mind;
  if (isNation(board, team) !== isNation(board, to)) return 0.5;
  return 1 + SHARE_AT_RISK * sharesOf(mind, team);
}

/** Whether a team is sure of a chance at a hostile act: a nation by sanctions, and a corporation by a takeover. */
function canStrike(mind: Mind, by: TeamId, target: TeamId): boolean {
  if (mind.incomesLeft === 0 && !allows(mind.board, 'sheet')) return false;
  if (!isNation(mind.board, by)) return sharesOf(mind, target) > 1;
  const aim = isNation(mind.board, target) ? 'nation' : 'corporation';
  return (
    mind.board.numbers.proposals > 0 &&
    mind.reference.resolutions.some(({ kind, targets }) => kind === 'sanctions' && targets.join() === aim)
  );
}

function sharesOf({ board }: Mind, team: TeamId): number {
  return sum(Object.values(board.markets).map((shares) => count(shares, (holder) => holder === team)));
}

/** Whether it has a warhead aimed at a nation, or has already ordered an attack on it. */
function isPoisedAgainst(mind: Mind, team: TeamId): boolean {
  if (!mind.isNation || !isNation(mind.board, team)) return false;
  const aims = [...armedBy(mind.board, mind.id), ...(mind.nation.orders?.attacks ?? [])];
  return aims.some(({ region }) => hasStakeIn(mind, team, region));
}

function favoursOnOffer({ team, id }: Mind, to?: TeamId): Favour[] {
  const open = team.offers.filter(
    (offer) => offer.from === id && offer.status === 'open' && offer.to === (to ?? offer.to),
  );
  return open.flatMap(({ give }) => favoursIn(give.pledges));
}

/** The teams that it would be bound to move against, if these and all that it has on offer were taken. */
function targetsWith(mind: Mind, favours: readonly Favour[]): TeamId[] {
  const owed = [...favours, ...favoursOnOffer(mind)];
  return [...agreedTargets(mind), ...owed.flatMap((one) => (one.type === 'target' ? one.team : []))];
}

function isOfferingPeace(mind: Mind, to: TeamId): boolean {
  return favoursOnOffer(mind, to).some(({ type }) => type === 'peace');
}

/** Whether a nation would then owe votes on more open motions than it has cards, as far as this team knows. */
function isOverPromised({ board, team }: Mind, nation: TeamId, pledges: readonly Pledge[]): boolean {
  if (!pledges.some(({ type }) => type === 'vote')) return false;
  const owed = [...pledges, ...team.promises.filter(({ by }) => by === nation).map(({ pledge }) => pledge)];
  const motions = count(openMotions(board), ({ id }) => owed.some((one) => one.type === 'vote' && one.motion === id));
  // Before the cards are dealt, only the seat's own is certain.
  return motions > (allows(board, 'council') ? standingOf(board, nation).votes : 1);
}

function worthOfMotion(mind: Mind, id: string): number {
  const motion = mind.board.council.motions.find((other) => other.id === id);
  return motion ? motionWorth(mind, motion) : 0;
}
