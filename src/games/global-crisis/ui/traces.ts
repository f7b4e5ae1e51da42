import type { Mark } from '../../../client/kit/marks.tsx';
import { count } from '../../../engine/lists.ts';
import type { Seat } from '../../../engine/types.ts';
import { plural, signed } from '../../../engine/words.ts';
import { cardList } from '../public/narrate.ts';
import type { Event } from '../public/types.ts';

/** What these events did to one country. `whom` is "you" for the viewer. */
export function marksOn(seat: Seat, events: readonly Event[], whom: (seat: Seat) => string): Mark[] {
  return events.flatMap((event): Mark | [] => {
    if (event.type === 'flipped' || event.type === 'destroyed') {
      const cards = cardList(event.cards.flatMap((shown) => (shown.seat === seat ? shown.card : [])));
      if (cards === '') return [];
      return event.type === 'flipped'
        ? { tone: 'plain', words: `${cards} flipped by ${whom(event.seat)}` }
        : { tone: 'loss', words: `lost ${cards} to ${whom(event.seat)}` };
    }
    if (event.type === 'incited' && event.target === seat) {
      return { tone: 'loss', words: `lost a hand of ${event.hand.length} to ${whom(event.seat)}` };
    }
    if (event.type === 'ended' || event.seat !== seat) return [];
    if (event.type === 'stockpiled')
      return { tone: 'gain', words: `+ ${event.card ? cardList([event.card]) : 'a card'}` };
    if (event.type === 'seized') return { tone: 'gain', words: `seized ${cardList([event.card])}` };
    return event.type === 'covered' ? { tone: 'plain', words: `hid ${plural(event.cards.length, 'card')}` } : [];
  });
}

/** What they did to the War Line. */
export function marksOnWarLine(events: readonly Event[], whom: (seat: Seat) => string): Mark[] {
  return events.flatMap((event): Mark | [] => {
    if (event.type === 'calmed') return { tone: 'gain', words: `Peace by ${whom(event.seat)}` };
    if (event.type !== 'escalated' && event.type !== 'incited') return [];
    const wars = event.type === 'escalated' ? 1 : count(event.hand, (card) => card === 'war');
    return wars > 0 ? { tone: 'loss', words: `${signed(wars)} by ${whom(event.seat)}` } : [];
  });
}
