import { best, count, sum, withId } from '../../../../../engine/lists.ts';
import type { Rng } from '../../../../../engine/rng.ts';
import { hostilityTo, spiteFor, spiteIn, victimsOf } from '../../../bots/grudges.ts';
import type { Mind } from '../../../bots/mind.ts';
import { covers, gainIn } from '../../../bots/wants.ts';
import { bestAim, worthOf } from '../../../bots/worth.ts';
import type { ModuleBot } from '../../../module.ts';
import type { Action } from '../../../public/actions.ts';
import { seatFor, standingOf, teamsOf } from '../../../public/board.ts';
import type { Reference } from '../../../public/reference.ts';
import { randomAim } from '../../../public/targets.ts';
import { CRISIS, type TeamId } from '../../../public/terms.ts';
import { giftTo, zealFor } from '../../crisis/bot/index.ts';
import { agreedTargets } from '../../trade/public/pledges.ts';
import type { CouncilAsk, Motion, ProposalAsk } from '../public/types.ts';
import { motionId, movableCards, openMotions } from '../public/votes.ts';

/** A proposal needs a majority, so it is made only for something worth this much, and not every round. */
const WORTH_PROPOSING = 2.5;
const PROPOSING = 0.3;
/** The hostility at which it looks for a sanction in any round. */
const CAUSE = 1.5;
/** Passing something is a little better than letting cards expire. */
const GOODWILL = 0.3;
/** A vote against a team breaks no pledge of peace, so this is the most that one counts. */
const RELUCTANCE = 3;

type Text = Pick<Motion, 'kind' | 'effects' | 'targets'>;

export const councilBot: ModuleBot = {
  council: {
    candidates: councilMoves,
    choose: vote,
    isIdle: ({ votes, securityVotes, motions, mayPropose }) =>
      votes + securityVotes === 0 || (motions.length === 0 && !mayPropose),
    // Slow, so that people can read the motions before they pass.
    pauseMs: 4000,
  },
  proposal: { candidates: randomProposals, choose: propose, isIdle: ({ mayPropose }) => !mayPropose },
};

export function motionWorth(mind: Mind, { kind, effects, targets }: Text, backing = true): number {
  // Whatever an objective gains by it, that is for the team's people to decide.
  if (mind.hasPerson(mind.id) && victimsOf(mind, effects, targets).includes(mind.id)) return -RELUCTANCE;
  const backers = backing && mind.isNation ? [mind.id] : [];
  const credit = gainIn(mind, 'resolutions', ({ measure, teams }) =>
    backers.some((team) => teams.includes(team)) && covers(measure.kinds, kind) ? 1 : 0,
  );
  const spite = Math.max(-RELUCTANCE, spiteIn(mind, effects, targets));
  return credit + spite + worthOf(mind, effects, { ...targets, backers });
}

/** The open motions on which `vote` would put cards, had it enough. */
export function motionsToBack(mind: Mind): Motion[] {
  const isLiked = (motion: Motion): boolean =>
    motion.id === CRISIS ? zealFor(mind, 'council') > 0 : motionWorth(mind, motion) + GOODWILL > 0;
  return openMotions(mind.board).filter((motion) => hasPromised(mind, motion.id) || isLiked(motion));
}

function hasPromised({ team, id }: Mind, motion: string): boolean {
  return team.promises.some(({ by, pledge }) => by === id && pledge.type === 'vote' && pledge.motion === motion);
}

/** Promises first, then the crisis; then one card on everything that it likes, and the rest where they may pass something. */
function vote(mind: Mind, ask: CouncilAsk): Action | undefined {
  const motions = ask.motions.map((open) => ({ ...open, motion: withId(mind.board.council.motions, open.id) }));
  const place = (from: string | null, to: string, most: number): Action | undefined => {
    const cards = Math.min(most, movableCards(ask, from, to), roomOn(mind, ask, to));
    return cards > 0 ? { type: 'vote', from, to, cards } : undefined;
  };
  const isPromised = (id: string): boolean => hasPromised(mind, id);
  const inHand = ask.votes + ask.securityVotes - sum(motions.map(({ placed }) => placed));

  for (const { id, placed } of motions) {
    if (placed > 0 || !isPromised(id)) continue;
    const spare = motions.find((other) => other.placed > (isPromised(other.id) ? 1 : 0));
    const kept = place(null, id, 1) ?? (spare && place(spare.id, id, 1));
    if (kept) return kept;
  }
  const relief = motions.find(({ id }) => id === CRISIS);
  const gift = relief?.placed === 0 && inHand > 0 ? place(null, CRISIS, giftTo(mind, 'council', ask.votes)) : undefined;
  if (gift) return gift;
  const proposal =
    inHand > 0 && motions.every(({ id, placed }) => placed === 0 || id === CRISIS) ? propose(mind, ask) : undefined;
  if (proposal) return proposal;

  const liked = motions
    .filter(({ id }) => id !== CRISIS)
    .map((open) => ({ ...open, worth: motionWorth(mind, open.motion) + GOODWILL }))
    .filter(({ worth }) => worth > 0)
    .sort((a, b) => b.worth / Math.max(1, b.short) - a.worth / Math.max(1, a.short));
  for (const { id, placed, motion, worth } of inHand > 0 ? liked : []) {
    const first =
      placed === 0 && worth - motionWorth(mind, motion, false) > 1 && motion.proposer === null
        ? place(null, id, 1)
        : undefined;
    if (first) return first;
  }
  const needy = liked.filter(({ short }) => short > 0);
  for (const { id } of inHand > 0 ? needy : []) {
    const rest = place(null, id, inHand);
    if (rest) return rest;
  }
  // Cards only ever move to a motion that is nearer passing, so the Council always settles.
  for (const goal of needy) {
    for (const source of motions) {
      if (source.placed === 0 || source.id === CRISIS || source.short <= goal.short) continue;
      const isLiked = liked.some(({ id, worth }) => id === source.id && worth > 2 * goal.worth);
      const moved = isLiked ? undefined : place(source.id, goal.id, source.placed - (isPromised(source.id) ? 1 : 0));
      if (moved) return moved;
    }
  }
  return undefined;
}

/** Autopilots are quick, so they leave the last card of the first motion for any person who has yet to vote. */
function roomOn(mind: Mind, ask: CouncilAsk, motion: string): number {
  const { board } = mind;
  const { short = 0, placed = 0 } = ask.motions.find(({ id }) => id === motion) ?? {};
  // Over days nobody is too late, and one card on a motion that has enough makes a backer.
  if (ask.countedLater) return Math.max(short, placed === 0 ? 1 : 0);
  if (mind.people.length === 0 || board.council.motions.find(({ id }) => id !== CRISIS)?.id !== motion) return short;
  const undecided = count(board.nations, (nation) => {
    const seat = seatFor(board, nation, 'council');
    const hasVoted = board.council.motions.some(({ votes }) => (votes[nation] ?? 0) > 0);
    return mind.people.includes(seat) && !board.ready[seat] && !hasVoted && standingOf(board, nation).votes > 0;
  });
  return undecided > 0 ? short - 1 : short;
}

function propose(mind: Mind, ask: CouncilAsk | ProposalAsk): Action | undefined {
  if (!ask.mayPropose) return undefined;
  const isInclined = mind.whim('propose') < PROPOSING;
  const hasCause = teamsOf(mind.board).some((team) => hostilityTo(mind, team) >= CAUSE);
  if (!isInclined && !hasCause) return undefined;
  const isTabled = (id: string): boolean => mind.board.council.motions.some((motion) => motion.id === id);
  const drafts = mind.reference.resolutions
    .filter(({ kind, targets }) => targets.length > 0 && (isInclined || kind === 'sanctions'))
    .map((template) => ({
      id: template.id,
      ...bestAim(mind, template, (targets) =>
        isTabled(motionId(template.id, targets)) ? 0 : proposalWorth(mind, { ...template, targets }),
      ),
    }));
  const draft = best(drafts, ({ worth }) => worth);
  return draft && draft.worth >= WORTH_PROPOSING
    ? { type: 'propose', resolution: draft.id, targets: draft.aim }
    : undefined;
}

/** Unlike a vote, a proposal is a hostile act, which keeps one kind of promise and breaks another. */
function proposalWorth(mind: Mind, text: Text): number {
  const victims = victimsOf(mind, text.effects, text.targets);
  const isArraigned = (team: TeamId): boolean =>
    mind.board.council.motions.some(({ effects, targets }) => victimsOf(mind, effects, targets).includes(team));
  // A second motion against a team would only split the vote.
  if (victims.some((team) => isArraigned(team) && !agreedTargets(mind).includes(team))) return 0;
  const beyondSpite = (team: TeamId): number => hostilityTo(mind, team) - Math.max(-RELUCTANCE, spiteFor(mind, team));
  return motionWorth(mind, text) + sum(victims.map(beyondSpite));
}

function councilMoves(ask: CouncilAsk, rng: Rng, reference: Reference): Action[] {
  const places = [null, ...ask.motions.map(({ id }) => id)];
  const moves = places.flatMap((from) =>
    places.flatMap((to): Action[] => {
      const cards = movableCards(ask, from, to);
      return cards > 0 ? [{ type: 'vote', from, to, cards }] : [];
    }),
  );
  return [...moves, ...randomProposals(ask, rng, reference)];
}

function randomProposals(ask: CouncilAsk | ProposalAsk, rng: Rng, reference: Reference): Action[] {
  const templates = reference.resolutions.filter(({ targets }) => targets.length > 0);
  if (templates.length === 0) return [];
  const { id, targets } = rng.pick(templates);
  return [{ type: 'propose', resolution: id, targets: randomAim(targets, ask, reference, rng) }];
}
