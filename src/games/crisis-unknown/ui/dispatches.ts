import type { Event } from '../public/events.ts';
import type { TeamId } from '../public/terms.ts';

/** What a facilitator has said or changed. */
export function isFromFacilitator({ type }: Event): boolean {
  return type === 'announcement' || type === 'answered' || type === 'corrected' || type === 'amended';
}

/** The events that a team should hear of from the latest resolution of the sheets or of a round, from `since` on. */
export function latestResults(events: readonly Event[], team: TeamId, since = 0): Event[] {
  const start = events.findLastIndex((event) => event.type === 'phase' && ['sheets', 'results'].includes(event.phase));
  const end = events.findIndex((event, index) => index > start && event.type === 'phase');
  if (start < 0 || end < 0) return [];
  const from = Math.max(start, since);
  // An omen comes as the next round opens.
  return events
    .slice(from)
    .filter((event, index) => (from + index < end ? concerns(event, team) : event.type === 'omen'));
}

const WORLD_NEWS: Event['type'][] = ['phase', 'passed', 'strike', 'crisis', 'outbreak'];

export function isWorldNews({ type }: Event): boolean {
  return WORLD_NEWS.includes(type);
}

/** What is worth interrupting someone for: the world's turning points, and whatever names their team. */
export function isNewsTo(team: TeamId | undefined, event: Event): boolean {
  if (isWorldNews(event)) return true;
  if (team === undefined) return event.type === 'request';
  if (event.type === 'offer') return event.offer.from === team || event.offer.to === team;
  if (event.type === 'battle') return [event.attacker, event.defender].some(({ owners }) => owners.includes(team));
  return concerns(event, team) || Object.values(event).flat().includes(team);
}

function concerns(event: Event, team: TeamId): boolean {
  switch (event.type) {
    case 'ledger':
      return event.account.type === 'standing' && event.account.field === 'stability' && event.account.team === team;
    case 'city':
      return event.holder === team || event.from === team;
    case 'contracts':
      return Object.values(event.contracts).includes(team);
    case 'unrest':
    case 'obligation':
      return event.nation === team;
    case 'promise':
      return event.promise.by === team || event.promise.to === team;
    case 'hand':
      return event.team === team;
    default:
      return event.type === 'outbreak';
  }
}
