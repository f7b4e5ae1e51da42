import { at, count, range } from '../../engine/lists.ts';
import { shareOfWin } from '../../engine/seats.ts';
import {
  type Add,
  addTrial,
  byTurnOrder,
  type Exhibit,
  IN_USE,
  perGame,
  type Sample,
  trialRate,
  undominant,
} from '../../engine/statistics.ts';
import type { Seat } from '../../engine/types.ts';
import { CARD_NAMES, FACES, type Face, ORDERS } from './public/cards.ts';
import type { Event, Result } from './public/types.ts';

const ORDER_BEHIND: Partial<Record<Event['type'], Face>> = {
  escalated: 'war',
  calmed: 'peace',
  covered: 'cover-up',
  incited: 'civil-unrest',
};

/** Counts the cards played and how those who played most of each fared, the winners' points, and who went to war. */
export function tally({ events }: { events: readonly Event[] }, add: Add): void {
  let first = 0;
  const plays: [Seat, Face][] = [];
  for (const event of events) {
    if (event.type === 'ended') {
      tallyResult(event, first, add);
      tallyCards(event, plays, add);
      continue;
    }
    const order = 'order' in event ? event.order : ORDER_BEHIND[event.type];
    if (order) add(`played.${order}`);
    const card = event.type === 'stockpiled' ? event.card : order;
    if (card) plays.push([event.seat, card]);
    if (event.type === 'began') first = event.seat;
    else if (event.type === 'seized') add('freePlays');
    else if (event.type === 'passed') add('passes');
  }
}

export function exhibits(sample: Sample): Exhibit[] {
  const { players } = sample;
  return [
    byTurnOrder(sample),
    {
      type: 'rates',
      title: 'Win rate by circumstance',
      figures: [{ label: 'Declaring war', total: sample.count('wins.declarer'), of: sample.count('declarations') }],
    },
    {
      type: 'rates',
      title: 'Win rate of whoever played most of a card',
      figures: FACES.map((face) => trialRate(sample, `playedMost.${face}`, CARD_NAMES[face], undominant(players))),
    },
    {
      type: 'averages',
      title: 'Orders played in a game',
      figures: ORDERS.map((order) => perGame(sample, `played.${order}`, CARD_NAMES[order], IN_USE)),
    },
    {
      type: 'averages',
      title: 'The winner’s points',
      figures: [
        perGame(sample, 'winningPoints.nukes', 'From Nukes'),
        perGame(sample, 'winningPoints.money', 'From Money'),
        perGame(sample, 'winningPoints.bonuses', 'From bonuses'),
      ],
    },
  ];
}

function tallyResult({ declarer, scores, winners }: Result, first: number, add: Add): void {
  const share = (seat: number | null): number => (seat === null ? 0 : shareOfWin(seat, winners));
  add('wins.firstPlayer', share(first));
  for (const place of range(scores.length)) add(`winsByTurnOrder.${place + 1}`, share((first + place) % scores.length));
  add('declarations', declarer === null ? 0 : 1);
  add('wins.declarer', share(declarer));
  const penalised = count(scores, (score) => score.penalty < 0);
  add('penalties', penalised);
  for (const seat of winners) {
    const { nukePoints, millions, nukeBonus, moneyBonus, goingSecond } = at(scores, seat);
    add('winningPoints.nukes', nukePoints * share(seat));
    add('winningPoints.money', millions * share(seat));
    add('winningPoints.bonuses', (nukeBonus + moneyBonus + goingSecond) * share(seat));
  }
}

/** A card that two players tie for is left out. */
function tallyCards({ scores, winners }: Result, plays: readonly [Seat, Face][], add: Add): void {
  for (const face of FACES) {
    const times = range(scores.length).map((seat) => count(plays, ([by, card]) => by === seat && card === face));
    const keenest = times.indexOf(Math.max(...times));
    if (times.lastIndexOf(at(times, keenest)) !== keenest) continue;
    addTrial(add, `playedMost.${face}`, shareOfWin(keenest, winners));
  }
}
