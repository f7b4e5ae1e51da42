import { count, sum } from '../../../../../engine/lists.ts';
import { plural } from '../../../../../engine/words.ts';
import { type Board, cityOf, standingOf } from '../../../public/board.ts';
import type { Facts } from '../../../public/conditions.ts';
import { find } from '../../../public/lookup.ts';
import { explain, type Line, limited, total } from '../../../public/numbers.ts';
import type { City, Reference } from '../../../public/reference.ts';
import { sayIn } from '../../../public/say.ts';
import { checkTargets } from '../../../public/targets.ts';
import type { NationId } from '../../../public/terms.ts';
import { TARGET_KINDS, type Targets } from '../../../public/vocabulary.ts';
import type { CouncilAction, CouncilAsk, Motion, ProposalAsk, Threshold } from './types.ts';

export const THRESHOLD_NAMES: Record<Threshold, string> = {
  quarter: 'a quarter of the cards',
  third: 'a third of the cards',
  majority: 'more than half of the cards',
};

/** What a representative's own proposal needs, whatever its resolution says. */
export const PROPOSAL_THRESHOLD: Threshold = 'majority';

export function cardsNeeded(threshold: Threshold, cards: number): number {
  if (threshold === 'majority') return Math.floor(cards / 2) + 1;
  return Math.max(1, Math.ceil(cards / (threshold === 'third' ? 3 : 4)));
}

export function cardsOn(motion: Motion): number {
  return sum(Object.values(motion.votes));
}

/** The same template on the same targets is the same motion. */
export function motionId(resolution: string, targets: Targets): string {
  return [resolution, ...TARGET_KINDS.flatMap((kind) => targets[kind] ?? [])].join(':');
}

/** Who casts a city's vote. Ruin, occupation and an outbreak each silence it. */
function voterOf(board: Board, city: City): NationId | null {
  const { holder, occupier, ruined } = cityOf(board, city.id);
  const infected = board.crisis?.hazard === 'contagion' && board.crisis.regions.includes(city.region);
  return ruined || occupier !== null || infected ? null : holder;
}

/** The ordinary vote cards that a nation is dealt as Play starts. */
export function voteCards({ board, reference }: Facts, nation: NationId, secondVote: boolean): Line[] {
  const say = sayIn(reference);
  const lines = [
    { label: say`Seat on the Council`, amount: 1 },
    ...(secondVote ? [{ label: 'Second vote', amount: 1 }] : []),
    { label: 'Cities', amount: count(reference.cities, (city) => voterOf(board, city) === nation) },
    ...explain(board, 'extraVotes', nation),
  ];
  return limited(lines, Math.max(0, total(lines)));
}

/** The most cards that can go from one place to another. Null is the hand. */
export function movableCards(ask: Omit<CouncilAsk, 'type'>, from: string | null, to: string | null): number {
  const [source, goal] = [from, to].map((id) => ask.motions.find((motion) => motion.id === id));
  const held = source ? source.placed : ask.votes + ask.securityVotes - sum(ask.motions.map(({ placed }) => placed));
  if (!goal) return held;
  const elsewhere = ask.motions.filter((motion) => motion.kind !== 'security' && motion !== source);
  const ordinary = goal.kind === 'security' ? held : ask.votes - sum(elsewhere.map(({ placed }) => placed));
  return Math.max(0, Math.min(held, ordinary, ask.countedLater ? held : goal.short));
}

export function checkCouncil(
  ask: CouncilAsk | ProposalAsk,
  action: CouncilAction,
  reference: Reference,
): string | undefined {
  const say = sayIn(reference);
  const isOpen = (id: string | null): boolean => id === null || ask.motions.some((motion) => motion.id === id);
  if (action.type === 'vote') {
    if (!isOpen(action.from) || !isOpen(action.to)) return 'That motion is not open.';
    if (action.from === action.to) return 'Choose somewhere else for the cards.';
    const most = movableCards(ask, action.from, action.to);
    return action.cards > most ? `You can move ${plural(most, 'card')} there at most.` : undefined;
  }
  if (ask.type === 'council' && ask.countedLater) return 'Over days, resolutions are proposed in Planning.';
  if (!ask.mayPropose) return 'You have no proposal left this round.';
  if (action.type === 'propose-text') return ask.freeText ? undefined : 'Free text needs a facilitator.';
  const template = find(reference.resolutions, action.resolution);
  if (!template || template.targets.length === 0) return 'That is not a resolution that you can propose.';
  if (isOpen(motionId(template.id, action.targets))) return say`That motion is already before the Council.`;
  if (ask.settled.includes(motionId(template.id, action.targets))) return 'That motion has already passed this round.';
  return checkTargets(template.targets, action.targets, ask, reference);
}

/** The cards that a nation has yet to place. Its security cards are the first to go on security resolutions. */
export function handOf(board: Board, nation: NationId): { ordinary: number; security: number } {
  const { votes, securityVotes } = standingOf(board, nation);
  const open = openMotions(board);
  const placed = (motions: typeof open): number => sum(motions.map((motion) => motion.votes[nation] ?? 0));
  const security = Math.max(0, securityVotes - placed(open.filter(({ kind }) => kind === 'security')));
  return { ordinary: Math.max(0, votes + securityVotes - placed(open) - security), security };
}

export function openMotions(board: Board): Motion[] {
  return board.council.motions.filter(({ passed }) => !passed);
}
