import { count } from '../../../engine/lists.ts';
import type { Seat } from '../../../engine/types.ts';
import { buildingOf, type Content } from './cards.ts';
import type { Event, Holdings } from './types.ts';

export function influenceOf({ buildings, renown, traitors }: Holdings, content: Content): number {
  let influence = renown - traitors.length * content.traitor.penalty;
  for (const id of buildings) influence += buildingOf(content, id).influence;
  return influence;
}

interface InfluenceTerm {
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
