import { type Board, type Cast, standingOf } from '../../../public/board.ts';
import type { Event } from '../../../public/events.ts';
import { hasRepeats } from '../../../public/lookup.ts';
import type { Say } from '../../../public/say.ts';
import type { Area, NationId, TeamId } from '../../../public/terms.ts';
import type { Commitment, Offer, Pledge, Promising, Terms } from './types.ts';

/** On one side of an offer. */
export const MOST_PLEDGES = 6;

/** What a promise is of. Two with one subject are the same promise. */
export function subjectOf(pledge: Pledge): string {
  switch (pledge.type) {
    case 'contract':
      return `contract ${pledge.area}`;
    case 'vote':
      return `vote ${pledge.motion}`;
    case 'peace':
      return 'peace';
    case 'target':
      return `target ${pledge.team}`;
    case 'words':
      return `words ${pledge.text.trim().toLowerCase()}`;
  }
}

export function areasIn(pledges: readonly Pledge[]): Area[] {
  return pledges.filter((pledge) => pledge.type === 'contract').map(({ area }) => area);
}

/** The contracts that a nation would promise by an offer, whichever side made it. */
export function areasOffered({ from, to, give, want }: Offer, nation: NationId): Area[] {
  return areasIn(from === nation ? give.pledges : to === nation ? want.pledges : []);
}

/** Everyone can see that a contract is promised, but not to whom. */
export function isPromised(board: Board, nation: NationId, area: Area): boolean {
  return standingOf(board, nation).promised?.includes(area) ?? false;
}

interface Promiser {
  team: { id: TeamId; promises: readonly Commitment[] };
}

/** Whether a team has pledged peace to another, and so owes it no hostile act. */
export function isAtPeace({ team }: Promiser, other: TeamId): boolean {
  return team.promises.some(({ by, to, pledge }) => by === team.id && to === other && pledge.type === 'peace');
}

/** The teams against which a team has promised a hostile act, and has yet to carry one out. */
export function agreedTargets({ team }: Promiser): TeamId[] {
  return team.promises.flatMap(({ by, pledge }) => (by === team.id && pledge.type === 'target' ? pledge.team : []));
}

/** The round with whose Play a promise of peace or of a target ends. */
export function lastRoundOf(board: Board, { round }: Pick<Commitment, 'round'>): number {
  return Math.min(round + 1, board.rounds);
}

/** Why an offer's promises cannot be made, as it is sent and again as it is accepted. */
export function checkPromises(
  ask: Promising,
  { from, to, give, want }: Pick<Offer, 'from' | 'to' | 'give' | 'want'>,
  say: Say,
): string | undefined {
  return checkSide(ask, from, to, give.pledges, say) ?? checkSide(ask, to, from, want.pledges, say);
}

/** The promises in words that a team has made or received, from the trades that it has seen. */
export function wordedPromises(events: readonly Event[], team: TeamId): Omit<Commitment, 'price'>[] {
  return events.flatMap((event) => {
    if (event.type !== 'offer' || event.offer.status !== 'accepted') return [];
    const { from, to, give, want } = event.offer;
    const made = (by: TeamId, to: TeamId, { pledges }: Terms): Omit<Commitment, 'price'>[] =>
      pledges.flatMap((pledge) => (pledge.type === 'words' ? { round: event.round, by, to, pledge, kept: null } : []));
    return from === team || to === team ? [...made(from, to, give), ...made(to, from, want)] : [];
  });
}

export function thirdTeams({ nations, corporations }: Cast, one: TeamId, other: TeamId): TeamId[] {
  return [...nations, ...corporations].filter((team) => team !== one && team !== other);
}

function checkSide(ask: Promising, by: TeamId, to: TeamId, pledges: readonly Pledge[], say: Say): string | undefined {
  if (hasRepeats(pledges.map(subjectOf))) return 'An offer can hold each promise only once.';
  const standing = ask.promises.filter((one) => one.by === by && one.to === to).map(({ pledge }) => subjectOf(pledge));
  for (const pledge of pledges) {
    if (pledge.type === 'words') continue;
    if ((pledge.type === 'contract' || pledge.type === 'vote') && !ask.nations.includes(by))
      return say`Only a nation can promise a contract or a vote.`;
    if (pledge.type === 'target' && !thirdTeams(ask, by, to).includes(pledge.team))
      return 'A common target must be a third team in the game.';
    if (pledge.type === 'contract' && !ask.corporations.includes(to)) return say`Contracts go to corporations.`;
    if (pledge.type === 'contract' && !ask.awardsToCome)
      return 'The last sheets are in, so no contract is left to award.';
    if (pledge.type === 'vote' && !ask.motions.includes(pledge.motion))
      return say`That motion is not before the Council.`;
    if (standing.includes(subjectOf(pledge))) return `That ${pledge.type} is already promised between your two teams.`;
  }
  return undefined;
}
