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
import { BUILDING_IDS, type Content } from './public/cards.ts';
import type { Event } from './public/types.ts';
import type { State } from './table.ts';

/** Every building and Citizen is listed, so one that is never used shows as a zero. */
export function tally(
  { state, events, content }: { state: State; events: readonly Event[]; content: Content },
  add: Add,
): void {
  for (const id of BUILDING_IDS) for (const heading of ['built', 'abilities']) add(`${heading}.${id}`, 0);
  for (const { id } of content.citizens) add(`citizens.${id}`, 0);
  for (const event of events) for (const key of keysOf(event)) add(key);
  if (state.step.type !== 'over') return;
  const { winners, ending } = state.step;
  add('wonOnInfluence', Number(ending === 'influence'));
  tallyAgainstWinning(events, (seat) => shareOfWin(seat, winners), add);
  const players = state.factions.length;
  for (const seat of winners)
    add(`winsByTurnOrder.${((seat - state.first + players) % players) + 1}`, 1 / winners.length);
}

/** A building counts for whoever built it first, and a Citizen once for each player who played it. */
function tallyAgainstWinning(events: readonly Event[], shareOf: (seat: Seat) => number, add: Add): void {
  const counted = new Set<string>();
  const once = (mark: string, key: string, seat: Seat): void => {
    if (!counted.has(mark)) addTrial(add, key, shareOf(seat));
    counted.add(mark);
  };
  for (const event of events) {
    if (event.type === 'built') once(event.building, `builtFirst.${event.building}`, event.seat);
    if (event.type === 'played' || event.type === 'blocked') {
      once(`${event.seat} ${event.citizen}`, `playedBy.${event.citizen}`, event.seat);
    }
  }
}

function keysOf(event: Event): string[] {
  switch (event.type) {
    case 'drew':
      if (event.reason === 'propaganda') return ['phases.gather', 'abilities.propaganda'];
      return event.reason === 'gather' ? ['phases.gather'] : [];
    case 'declared':
      return event.using ? ['phases.commandeer', `abilities.${event.using}`] : ['phases.commandeer'];
    case 'attempted':
      return event.result === 'firewall' ? ['attempts.firewall', 'abilities.firewall'] : [`attempts.${event.result}`];
    case 'built':
      return [`built.${event.building}`];
    case 'lost':
      return [`lost.${event.building}.${event.cause}`];
    case 'exchanged':
      return ['abilities.marketplace'];
    case 'recycled':
      return ['abilities.villa'];
    case 'recruited':
      return ['recruited'];
    case 'played':
    case 'blocked':
      return [`citizens.${event.citizen}`];
    case 'expelled':
      return ['traitors.expelled'];
    case 'passed-on':
      return ['traitors.passedOn'];
    case 'reshuffled':
      return [`reshuffles.${event.deck}`];
    default:
      return [];
  }
}

export function exhibits(sample: Sample, { buildings, citizens, influenceToWin }: Content): Exhibit[] {
  const { players, games, medianRounds, count } = sample;
  const turns = count('phases.gather') + count('phases.commandeer');
  const cap = undominant(players);
  return [
    byTurnOrder(sample),
    {
      type: 'rates',
      title: 'The course of play',
      figures: [
        perGame(sample, 'wonOnInfluence', `Games won on ${influenceToWin} Influence`, [0.99, 1]),
        { label: 'Turns that commandeer', total: count('phases.commandeer'), of: turns },
      ],
    },
    {
      type: 'averages',
      title: 'Pace',
      figures: [{ label: 'Rounds in the median game', total: medianRounds * games, of: games, fair: [10, 25] }],
    },
    {
      type: 'rates',
      title: 'Win rate of whoever built it first',
      figures: buildings.map(({ id, name }) => trialRate(sample, `builtFirst.${id}`, name, cap)),
    },
    {
      type: 'rates',
      title: 'Win rate of those who played a Citizen',
      figures: citizens.map(({ id, name }) => trialRate(sample, `playedBy.${id}`, name, cap)),
    },
    {
      type: 'averages',
      title: 'Built in a game',
      figures: buildings.map(({ id, name }) => perGame(sample, `built.${id}`, name, IN_USE)),
    },
    {
      type: 'averages',
      title: 'Citizens played in a game',
      figures: citizens.map(({ id, name, count: copies }) =>
        perGame(sample, `citizens.${id}`, name, copies > 0 ? IN_USE : undefined),
      ),
    },
  ];
}
