import { copy } from '../../../engine/json.ts';
import { at, count, must, sum } from '../../../engine/lists.ts';
import type { Rng } from '../../../engine/rng.ts';
import type { Seat } from '../../../engine/types.ts';
import { pullCitizen } from '../decks.ts';
import type { CitizenId, Content } from '../public/cards.ts';
import { cardsIn, RESOURCES, type Resource, remove, type Stock, sizeOf, stockOf } from '../public/resources.ts';
import type { EmpyrionPublic, Event, PublicView, SeatView } from '../public/types.ts';
import { type Faction, type State, wholeDeck } from '../table.ts';

/** A hand or the deck, as far as it has been dealt: `room` more cards go in, up to `most` of each resource. */
interface Holder {
  cards: Stock;
  room: number;
  least: Stock;
  most: Stock;
}

/** Deals the cards that this player cannot see at random, within what they have noted of each hand. */
export function imagine(view: EmpyrionPublic['view'], seen: readonly Event[], rng: Rng, content: Content): State {
  const own = must(view.seat, 'seat view');
  const { factions, resourceDeck: _resources, citizenDeck: _citizens, ...open } = copy(view.public);
  const resources = dealResources(view.public, own, rng, content);
  const citizenDeck = rng.shuffle(unseenCitizens(view.public, own, content));
  const imagined = factions.map(({ influence: _sum, resources: _size, citizens: held, ...holdings }, seat): Faction => {
    const mine = seat === own.seat;
    const citizens = mine ? [...own.citizens] : citizenDeck.splice(0, held);
    const recruits = mine ? [...own.recruits] : citizens.splice(0, drawnThisTurn(seen, seat));
    const privateNotes = factions.map((_, reader) => (reader === own.seat && !mine ? copy(at(own.notes, seat)) : null));
    return {
      ...holdings,
      resources: at(resources, seat),
      citizens,
      recruits,
      standing: mine ? own.standing : 'ask',
      privateNotes,
    };
  });
  return {
    ...open,
    factions: imagined,
    resourceDeck: rng.shuffle(cardsIn(at(resources, factions.length))),
    citizenDeck,
  };
}

function unseenCitizens({ citizenDiscards, factions, step }: PublicView, own: SeatView, content: Content): CitizenId[] {
  const unseen = wholeDeck(content.citizens);
  const planted = factions.flatMap(({ traitors }) => traitors.map(({ citizen }) => citizen));
  for (const id of [...citizenDiscards, ...planted, ...own.citizens, ...own.recruits]) pullCitizen(unseen, id);
  if (step.type === 'react' && step.threat.type !== 'commandeer') pullCitizen(unseen, step.threat.citizen);
  return unseen;
}

function drawnThisTurn(seen: readonly Event[], seat: Seat): number {
  const turn = seen.slice(seen.findLastIndex((event) => event.type === 'turn'));
  return count(turn, (event) => (event.type === 'recruited' || event.type === 'recycled') && event.seat === seat);
}

/** Each seat's resources, and then the deck's. */
function dealResources(table: PublicView, own: SeatView, rng: Rng, content: Content): Stock[] {
  const unseen = stockOf(wholeDeck(content.resources));
  const holders = table.factions.map(({ resources }, seat): Holder => {
    const { least, most } = seat === own.seat ? { least: own.resources, most: own.resources } : at(own.notes, seat);
    return { cards: { ...least }, room: resources - sizeOf(least), least, most };
  });
  holders.push({ cards: stockOf(), room: table.resourceDeck, least: stockOf(), most: { ...unseen } });
  for (const placed of [table.resourceDiscards, ...holders.map(({ cards }) => cards)]) remove(unseen, cardsIn(placed));
  for (const card of rng.shuffle(cardsIn(unseen))) {
    const fits = holders.filter(({ cards, room, most }) => room > 0 && cards[card] < most[card]);
    if (!place(card, fits.length > 0 ? [pickByRoom(fits, rng)] : holders, new Set()))
      throw new Error('No deal fits the notes');
  }
  return holders.map(({ cards }) => cards);
}

function pickByRoom(holders: readonly Holder[], rng: Rng): Holder {
  let left = rng.int(sum(holders.map(({ room }) => room)));
  for (const holder of holders) {
    if (left < holder.room) return holder;
    left -= holder.room;
  }
  throw new Error('No holder has room');
}

/** Finds a card a holder, moving others along to make room if it must, as in a bipartite matching. */
function place(card: Resource, holders: readonly Holder[], tried: Set<Resource>): boolean {
  tried.add(card);
  for (const holder of holders) {
    const { cards, least, most } = holder;
    if (cards[card] >= most[card]) continue;
    if (holder.room > 0) holder.room--;
    else {
      const moved = RESOURCES.find(
        (other) => !tried.has(other) && cards[other] > least[other] && place(other, holders, tried),
      );
      if (!moved) continue;
      cards[moved]--;
    }
    cards[card]++;
    return true;
  }
  return false;
}
