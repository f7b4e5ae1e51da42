import type { Seat } from '../../engine/types.ts';
import { add, RESOURCES, type Resource, remove, sizeOf } from './public/resources.ts';
import type { Note } from './public/types.ts';
import type { Faction } from './table.ts';

/** Who, besides the hand's owner, sees the faces of cards that come or go. Everybody sees how many. */
export type Witness = Seat | 'all' | 'none';

export function gain(faction: Faction, cards: readonly Resource[], witness: Witness): void {
  add(faction.resources, cards);
  annotate(faction, witness, ({ least, most }, seen) => {
    if (seen) for (const bound of [least, most]) add(bound, cards);
    else for (const resource of RESOURCES) most[resource] += cards.length;
  });
}

export function lose(faction: Faction, cards: readonly Resource[], witness: Witness): void {
  remove(faction.resources, cards);
  annotate(faction, witness, ({ least, most }, seen) => {
    if (seen) for (const bound of [least, most]) remove(bound, cards);
    else for (const resource of RESOURCES) least[resource] -= cards.length;
  });
}

/** The table hears that a hand holds none of a resource. */
export function admitLack(faction: Faction, resource: Resource): void {
  annotate(faction, 'all', ({ most }) => {
    most[resource] = 0;
  });
}

export function showHand(faction: Faction, seat: Seat): void {
  faction.privateNotes[seat] = { least: { ...faction.resources }, most: { ...faction.resources } };
}

export function copyNote({ least, most }: Note): Note {
  return { least: { ...least }, most: { ...most } };
}

function annotate(faction: Faction, witness: Witness, learn: (note: Note, seen: boolean) => void): void {
  const { note, privateNotes } = faction;
  const size = sizeOf(faction.resources);
  if (typeof witness === 'number') privateNotes[witness] ??= copyNote(note);
  learn(note, witness === 'all');
  deduce(note, size);
  privateNotes.forEach((own, seat) => {
    if (!own) return;
    learn(own, witness === 'all' || witness === seat);
    deduce(own, size);
  });
}

/** Narrows each bound by the others and the size of the hand: two cards, one a known Food, hold at most one Power. */
function deduce({ least, most }: Note, size: number): void {
  for (const resource of RESOURCES) least[resource] = Math.max(0, least[resource]);
  const unknown = size - sizeOf(least);
  for (const resource of RESOURCES) most[resource] = Math.min(most[resource], least[resource] + unknown);
  const slack = sizeOf(most) - size;
  for (const resource of RESOURCES) least[resource] = Math.max(least[resource], most[resource] - slack);
}
