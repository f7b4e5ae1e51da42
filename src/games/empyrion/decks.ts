import { at, must, take } from '../../engine/lists.ts';
import type { Seat } from '../../engine/types.ts';
import { gain, lose } from './hands.ts';
import type { CitizenId } from './public/cards.ts';
import { add, cardsIn, type Resource, sizeOf, stockOf } from './public/resources.ts';
import type { DrawReason, Event } from './public/types.ts';
import { activeFaction, type Faction, type State, type TableContext } from './table.ts';

/** A player draws, as far as the deck and its discards go. */
export function drawResources(
  table: State,
  seat: Seat,
  wanted: number,
  reason: DrawReason,
  context: TableContext,
): void {
  const resources: Resource[] = [];
  while (resources.length < wanted) {
    if (table.resourceDeck.length === 0) {
      if (sizeOf(table.resourceDiscards) === 0) break;
      table.resourceDeck = context.rng('resources').shuffle(cardsIn(table.resourceDiscards));
      table.resourceDiscards = stockOf();
      context.emit({ type: 'reshuffled', deck: 'resource' });
    }
    resources.push(must(table.resourceDeck.pop()));
  }
  gain(at(table.factions, seat), resources, 'none');
  const others: Event = { type: 'drew', seat, reason, count: resources.length };
  context.emit({ ...others, resources: resources.sort() }, { to: [seat], others });
}

/** The active player draws a Citizen, which waits for the turn to end. There is one in the deck or its discards. */
export function drawCitizen(table: State, context: TableContext): CitizenId {
  if (table.citizenDeck.length === 0) {
    table.citizenDeck = context.rng('citizens').shuffle(table.citizenDiscards);
    table.citizenDiscards = [];
    context.emit({ type: 'reshuffled', deck: 'citizen' });
  }
  const citizen = must(table.citizenDeck.pop());
  activeFaction(table).recruits.push(citizen);
  return citizen;
}

/** The active player discards face up. Returns a copy of the cards, for an event to keep. */
export function spend(table: State, cards: readonly Resource[]): Resource[] {
  lose(activeFaction(table), cards, 'all');
  add(table.resourceDiscards, cards);
  return [...cards];
}

export function pullCitizen(citizens: CitizenId[], id: CitizenId): CitizenId {
  return take(citizens, citizens.indexOf(id));
}

export function pickAtRandom(faction: Faction, wanted: number, context: TableContext): Resource[] {
  return context.rng('hands').shuffle(cardsIn(faction.resources)).slice(0, wanted).sort();
}
