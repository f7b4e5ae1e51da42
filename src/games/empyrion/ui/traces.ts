import type { Mark } from '../../../client/kit/marks.tsx';
import { count } from '../../../engine/lists.ts';
import type { Seat } from '../../../engine/types.ts';
import { plural, signed } from '../../../engine/words.ts';
import { buildingOf, citizenOf } from '../public/cards.ts';
import { RESOURCE_NAMES, type Resource, spell } from '../public/resources.ts';
import type { Event } from '../public/types.ts';
import { journeysOf } from './journeys.ts';
import type { Scene } from './scene.ts';

type Seen = Pick<Scene, 'recent' | 'seat' | 'name' | 'content'>;

/** What recent moves did to one faction. */
export function marksOn(seat: Seat, scene: Seen): Mark[] {
  return scene.recent.flatMap((event) => [...transfers(seat, event, scene), ...fortunes(seat, event, scene)]);
}

/** Gains and losses are counted apart, or a card gathered would hide one stolen. */
export function marksOnStack(resource: Resource, { recent, seat }: Seen): Mark[] {
  const moved = recent.flatMap(journeysOf).filter(({ card }) => card.kind === 'resource' && card.id === resource);
  const [lost, gained] = [count(moved, ({ from }) => from === seat), count(moved, ({ to }) => to === seat)];
  const marks: Mark[] = lost > 0 ? [{ tone: 'loss', words: signed(-lost) }] : [];
  return gained > 0 ? [...marks, { tone: 'gain', words: signed(gained) }] : marks;
}

/** The resources that went between this faction and another. */
function transfers(seat: Seat, event: Event, { seat: viewer, name }: Seen): Mark[] {
  if (!('rival' in event) || event.rival === null || ![event.seat, event.rival].includes(seat)) return [];
  const other = event.seat === seat ? event.rival : event.seat;
  const whom = other === viewer ? 'you' : name(other);
  const going = (from: Seat): string | undefined => {
    const cards = journeysOf(event).flatMap(({ card, ...way }) =>
      card.kind === 'resource' && way.from === from && typeof way.to === 'number' ? card : [],
    );
    const known = cards.flatMap(({ id }) => id ?? []);
    return cards.length === 0 ? undefined : known.length > 0 ? spell(known) : plural(cards.length, 'card');
  };
  const [lost, gained] = [going(seat), going(other)];
  const marks: Mark[] = lost ? [{ tone: 'loss', words: `−${lost} to ${whom}` }] : [];
  return gained ? [...marks, { tone: 'gain', words: `+${gained} from ${whom}` }] : marks;
}

function fortunes(seat: Seat, event: Event, { content }: Seen): Mark[] {
  if (event.type === 'attempted' && event.rival === seat) {
    if (event.result === 'missed') return [{ tone: 'plain', words: `had no ${RESOURCE_NAMES[event.resource]}` }];
    return event.result === 'firewall' ? [{ tone: 'plain', words: 'Firewall held' }] : [];
  }
  if (!('seat' in event) || event.seat !== seat) return [];
  switch (event.type) {
    case 'drew':
      if (event.reason === 'reparations') return [{ tone: 'gain', words: `${signed(event.count)} in reparations` }];
      return event.reason === 'goingSecond' ? [{ tone: 'gain', words: `${signed(event.count)} for going second` }] : [];
    case 'built':
      return [{ tone: 'gain', words: `built ${buildingOf(content, event.building).name}` }];
    case 'lost':
      return [{ tone: 'loss', words: `lost ${buildingOf(content, event.building).name}` }];
    case 'betrayed':
      return [{ tone: 'loss', words: `${citizenOf(content, event.citizen).name} planted` }];
    case 'blocked':
      return [{ tone: 'plain', words: 'blocked' }];
    case 'played': {
      const { effect } = citizenOf(content, event.citizen);
      return effect.type === 'influence' ? [{ tone: 'gain', words: `${signed(effect.amount)} Influence` }] : [];
    }
    default:
      return [];
  }
}
