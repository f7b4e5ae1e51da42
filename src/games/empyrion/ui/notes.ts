import { at } from '../../../engine/lists.ts';
import type { Seat } from '../../../engine/types.ts';
import { RESOURCE_NAMES, RESOURCES, type Resource } from '../public/resources.ts';
import type { Note } from '../public/types.ts';
import type { Scene } from './scene.ts';

/** What this viewer knows of a hand: the table's note, with whatever they have seen in private. */
export function noteOn({ own, table, view }: Scene, seat: Seat): Note {
  const open = view.secrets?.[seat]?.resources;
  if (open) return { least: open, most: open };
  return own?.notes[seat] ?? at(table.factions, seat).note;
}

/** The resources that a hand is sure to hold, or sure to lack. */
export function certainties({ least, most }: Note): Resource[] {
  if (RESOURCES.every((resource) => most[resource] === 0)) return [];
  return RESOURCES.filter((resource) => least[resource] > 0 || most[resource] === 0);
}

/** "None", "2", "1 to 3". */
export function spellBounds({ least, most }: Note, resource: Resource): string {
  if (most[resource] === 0) return 'None';
  return least[resource] === most[resource] ? `${least[resource]}` : `${least[resource]} to ${most[resource]}`;
}

/** "at least 1 Food", "no Power". */
export function spellCertainties(note: Note): string[] {
  return certainties(note).map((resource) => {
    const least = note.least[resource];
    return `${least > 0 ? `at least ${least}` : 'no'} ${RESOURCE_NAMES[resource]}`;
  });
}
