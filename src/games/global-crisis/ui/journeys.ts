import { at, range } from '../../../engine/lists.ts';
import type { Face } from '../public/cards.ts';
import type { Event, PublicView } from '../public/types.ts';

/** A card's way across the table. Places are `data-place` names, from the general to the exact: `hand:0:spy`. */
export interface Journey {
  face: Face | null;
  from: string;
  to: string;
  /** It is held up on the way, for everyone to read. */
  announced?: boolean;
}

/** The cards that these events moved. `table` is as they left it. */
export function journeysOf(events: readonly Event[], table: PublicView): Journey[] {
  return events.flatMap((event, index): Journey[] => {
    if (event.type === 'ended') return [];
    const hand = `hand:${event.seat}`;
    const newest = `stockpile:${event.seat}:${at(table.countries, event.seat).stockpile.length - 1}`;
    const played = (face: Face, to = 'discards'): Journey => {
      const from = events[index - 1]?.type === 'seized' ? 'discards' : `${hand}:${face}`;
      return { face, from, to, announced: true };
    };
    switch (event.type) {
      case 'drew':
        return range(event.count).map((drawn) => {
          const face = event.cards?.[drawn] ?? null;
          return { face, from: 'deck', to: face ? `${hand}:${face}` : hand };
        });
      case 'stockpiled':
        return [{ face: null, from: event.card ? `${hand}:${event.card}` : hand, to: newest }];
      case 'seized':
        return at(table.countries, event.seat).stockpile.at(-1) === event.card
          ? [{ face: event.card, from: 'discards', to: newest }]
          : [];
      case 'escalated':
        return [played('war', `war:${event.warLine - 1}`)];
      case 'calmed':
        return [played('peace'), { face: 'war', from: `war:${event.warLine}`, to: 'discards' }];
      case 'flipped':
        return [played(event.order)];
      case 'covered':
        return [played('cover-up')];
      case 'destroyed':
        return [
          played(event.order),
          ...event.cards.map(({ seat, position, card }) => ({
            face: card,
            from: `stockpile:${seat}:${position}`,
            to: 'discards',
          })),
        ];
      case 'incited': {
        let place = event.warLine;
        const lost = event.hand.map((face) => ({
          face,
          from: `hand:${event.target}`,
          to: face === 'war' ? `war:${--place}` : 'discards',
        }));
        return [played('civil-unrest'), ...lost];
      }
      default:
        return [];
    }
  });
}
