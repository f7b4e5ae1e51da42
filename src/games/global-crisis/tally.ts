import { at, count } from '../../engine/lists.ts';
import type { Face } from './public/cards.ts';
import type { Event, Result } from './public/types.ts';

type Add = (key: string, amount?: number) => void;

/** Counts the orders played, the points that the winners got from each source, and how going first or to war paid. */
export function tally({ events }: { events: readonly Event[] }, add: Add): void {
  let first = 0;
  for (const event of events) {
    const order = orderIn(event);
    if (order) add(`played.${order}`);
    if (event.type === 'began') first = event.seat;
    else if (event.type === 'seized') add('freePlays');
    else if (event.type === 'passed') add('passes');
    else if (event.type === 'ended') tallyResult(event, first, add);
  }
}

function orderIn(event: Event): Face | undefined {
  switch (event.type) {
    case 'flipped':
    case 'destroyed':
      return event.order;
    case 'escalated':
      return 'war';
    case 'calmed':
      return 'peace';
    case 'covered':
      return 'cover-up';
    case 'incited':
      return 'civil-unrest';
    default:
      return undefined;
  }
}

function tallyResult({ declarer, scores, winners }: Result, first: number, add: Add): void {
  const share = (seat: number | null): number => (seat !== null && winners.includes(seat) ? 1 / winners.length : 0);
  add('wins.firstPlayer', share(first));
  add('wins.declarer', share(declarer));
  add(
    'penalties',
    count(scores, (score) => score.penalty < 0),
  );
  for (const seat of winners) {
    const { nukePoints, millions, nukeBonus, moneyBonus } = at(scores, seat);
    add('winningPoints.nukes', nukePoints * share(seat));
    add('winningPoints.money', millions * share(seat));
    add('winningPoints.bonuses', (nukeBonus + moneyBonus) * share(seat));
  }
}
