import { copy } from '../../engine/json.ts';
import { at } from '../../engine/lists.ts';
import type { Seat } from '../../engine/types.ts';
import { copyNote } from './hands.ts';
import type { Content } from './public/cards.ts';
import { influenceOf } from './public/influence.ts';
import { sizeOf } from './public/resources.ts';
import type { FactionView, Hand, PublicView, SeatView } from './public/types.ts';
import { citizensHeld, type Faction, type State } from './table.ts';

export function publicView(table: State, content: Content): PublicView {
  return {
    round: table.round,
    first: table.first,
    active: table.active,
    moves: table.moves,
    reactions: table.reactions,
    step: copy(table.step),
    progress: copy(table.progress),
    factions: table.factions.map((faction) => factionView(faction, content)),
    resourceDeck: table.resourceDeck.length,
    resourceDiscards: { ...table.resourceDiscards },
    citizenDeck: table.citizenDeck.length,
    citizenDiscards: [...table.citizenDiscards],
  };
}

export function seatView(table: State, seat: Seat): SeatView {
  const faction = at(table.factions, seat);
  return {
    seat,
    ...handView(faction),
    standing: faction.standing,
    notes: table.factions.map(({ note, privateNotes }) => copyNote(privateNotes[seat] ?? note)),
  };
}

export function handView({ resources, citizens, recruits }: Faction): Hand {
  return { resources: { ...resources }, citizens: [...citizens], recruits: [...recruits] };
}

function factionView(faction: Faction, content: Content): FactionView {
  return {
    buildings: [...faction.buildings],
    charges: faction.charges,
    renown: faction.renown,
    traitors: copy(faction.traitors),
    doubledIn: faction.doubledIn,
    influence: influenceOf(faction, content),
    resources: sizeOf(faction.resources),
    citizens: citizensHeld(faction),
    note: copyNote(faction.note),
  };
}
