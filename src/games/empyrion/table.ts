import type { Context } from '../../engine/game.ts';
import { at } from '../../engine/lists.ts';
import type { CitizenId, Content } from './public/cards.ts';
import type { Resource, Stock } from './public/resources.ts';
import type { Course, Event, Hand, Holdings, Note, Progress, Standing } from './public/types.ts';

export interface Faction extends Hand, Holdings {
  standing: Standing;
  /** What the whole table has learnt of this hand's resources. */
  note: Note;
  /** By seat: the note of a rival who has seen more than the table has. */
  privateNotes: (Note | null)[];
}

/** The top card of a deck or pile is the last. */
export interface State extends Course {
  factions: Faction[];
  resourceDeck: Resource[];
  resourceDiscards: Stock;
  citizenDeck: CitizenId[];
  citizenDiscards: CitizenId[];
}

export type TableContext = Context<{ content: Content; event: Event }>;

export function activeFaction(table: State): Faction {
  return at(table.factions, table.active);
}

export function noProgress(): Progress {
  return { built: [], discount: 0, exchanged: false };
}

export function citizensHeld({ citizens, recruits }: Hand): number {
  return citizens.length + recruits.length;
}

/** Every card of a deck, kind by kind. */
export function wholeDeck<Id>(kinds: readonly { id: Id; count: number }[]): Id[] {
  return kinds.flatMap(({ id, count }) => Array<Id>(count).fill(id));
}
