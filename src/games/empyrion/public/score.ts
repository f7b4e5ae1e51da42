import { at, count, range } from '../../../engine/lists.ts';
import type { Seat } from '../../../engine/types.ts';
import { buildingOf, type Content, citizenOf } from './cards.ts';
import type { Event, Holdings } from './types.ts';

export interface InfluenceTerm {
  label: string;
  influence: number;
}

/** Where a player's Influence comes from. The table keeps only the Citizens' total, so the log supplies their names. */
export function influenceTerms(
  seat: Seat,
  { buildings, traitors }: Holdings,
  events: readonly Event[],
  content: Content,
): InfluenceTerm[] {
  const term = (name: string, times: number, each: number): InfluenceTerm => ({
    label: times > 1 ? `${name} × ${times}` : name,
    influence: times * each,
  });
  const built = content.buildings.map(({ id, name, influence }) => term(name, +buildings.includes(id), influence));
  const swayed = content.citizens.map(({ id, name, effect }) => {
    if (effect.type !== 'influence') {
      const planted = count(traitors, ({ citizen }) => citizen === id);
      return term(name, planted, -content.traitor.penalty);
    }
    const played = count(events, (event) => event.type === 'played' && event.seat === seat && event.citizen === id);
    return term(name, played, effect.amount);
  });
  return [...built, ...swayed].filter(({ influence }) => influence !== 0);
}

/** By seat: Influence at the deal, and at the end of each round so far. */
export function influenceByRound(players: number, events: readonly Event[], content: Content): number[][] {
  const lines = range(players).map(() => [0]);
  for (const event of events) {
    if (event.type === 'turn') for (const line of lines) line[event.round] ??= at(line, event.round - 1);
    if (!('seat' in event)) continue;
    const line = at(lines, event.seat);
    line[line.length - 1] = at(line, line.length - 1) + influenceMoved(event, content);
  }
  return lines;
}

function influenceMoved(event: Event, content: Content): number {
  switch (event.type) {
    case 'built':
      return buildingOf(content, event.building).influence;
    case 'lost':
      return -buildingOf(content, event.building).influence;
    case 'played': {
      const { effect } = citizenOf(content, event.citizen);
      return effect.type === 'influence' ? effect.amount : 0;
    }
    case 'betrayed':
      return -content.traitor.penalty;
    case 'expelled':
    case 'passed-on':
      return content.traitor.penalty;
    default:
      return 0;
  }
}
