import { range } from '../../../engine/lists.ts';
import type { Seat } from '../../../engine/types.ts';
import type { BuildingId, CitizenId } from '../public/cards.ts';
import type { Resource } from '../public/resources.ts';
import type { Event } from '../public/types.ts';

/** The `data-place` of a place on the table. */
export type Anchor = Seat | `${'resource' | 'citizen'}-${'deck' | 'discards'}`;

/** A card with no id travels face down. */
export type Traveller =
  | { kind: 'resource'; id: Resource | undefined }
  | { kind: 'citizen'; id: CitizenId | undefined }
  | { kind: 'building'; id: BuildingId };

export interface Journey {
  card: Traveller;
  from: Anchor;
  to: Anchor;
  /** It stops on the way, large enough to be read. */
  shown?: boolean;
}

/** The cards that an event moves, as far as this viewer saw them. */
export function journeysOf(event: Event): Journey[] {
  const paid = 'paid' in event ? resources(event.paid, event.seat, 'resource-discards') : [];
  switch (event.type) {
    case 'drew':
      return resources(event.resources ?? unseen(event.count), 'resource-deck', event.seat);
    case 'attempted':
      return event.result === 'taken' ? resources([event.resource], event.rival, event.seat) : [];
    case 'seized':
      return resources(event.resources ?? unseen(event.count), event.rival, event.seat);
    case 'salvaged':
      return resources(event.resources, 'resource-discards', event.seat);
    case 'exchanged':
      return [...resources([event.gave], event.seat, event.rival), ...resources([event.took], event.rival, event.seat)];
    case 'built':
      return [
        { card: { kind: 'building', id: event.building }, from: event.seat, to: event.seat, shown: true },
        ...paid,
      ];
    case 'recruited':
      return [...paid, citizen(event.citizen, 'citizen-deck', event.seat)];
    case 'recycled':
      return [
        ...event.discarded.map((id) => citizen(id, event.seat, 'citizen-discards')),
        citizen(event.citizen, 'citizen-deck', event.seat),
      ];
    case 'played':
    case 'passed-on':
      return [{ ...citizen(event.citizen, event.seat, event.rival ?? 'citizen-discards'), shown: true }, ...paid];
    case 'blocked':
    case 'expelled':
      return [{ ...citizen(event.citizen, event.seat, 'citizen-discards'), shown: true }, ...paid];
    default:
      return [];
  }
}

function resources(ids: readonly (Resource | undefined)[], from: Anchor, to: Anchor): Journey[] {
  return ids.map((id) => ({ card: { kind: 'resource', id }, from, to }));
}

function citizen(id: CitizenId | undefined, from: Anchor, to: Anchor): Journey {
  return { card: { kind: 'citizen', id }, from, to };
}

function unseen(cards: number): undefined[] {
  return range(cards).map(() => undefined);
}
