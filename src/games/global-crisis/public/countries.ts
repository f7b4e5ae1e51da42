import { at } from '../../../engine/lists.ts';
import type { Seat } from '../../../engine/types.ts';

const LONGEST_COUNTRY = 24;

/** Each seat has its own, and more of them than it has rivals, so that one is always free. */
export const SUGGESTIONS: readonly (readonly string[])[] = [
  ['Valdoria', 'Upper Marmalia', 'Korvask', 'San Tolomeo', 'The Free Isles', 'Brumland'],
  ['Ostrovia', 'New Caldera', 'Zembrany', 'Port Meridian', 'The Tundra Union', 'Quillistan'],
  ['Drakmark', 'East Pellagonia', 'Tessaly', 'Santa Brisa', 'The Salt Republic', 'Norvenia'],
  ['Belgravonia', 'Outer Halcyon', 'Mirzova', 'Costa Ceniza', 'The Amber Coast', 'Ulmark'],
];

/** Control characters, halves of surrogate pairs, and the marks that would reverse the text around a name. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/u;
const VISIBLE = /[\p{L}\p{N}\p{S}]/u;

export function tidyCountry(typed: string): string {
  return typed.normalize().replace(/\s+/g, ' ').trim();
}

export function suggestionsFor(seat: Seat, taken: readonly string[]): string[] {
  return at(SUGGESTIONS, seat).filter((country) => !isTaken(country, taken));
}

export function checkCountry(typed: string, taken: readonly string[]): string | undefined {
  const country = tidyCountry(typed);
  if (!VISIBLE.test(country)) return 'Give your country a name.';
  if ([...country].length > LONGEST_COUNTRY) return `A country’s name has at most ${LONGEST_COUNTRY} characters.`;
  if (UNPRINTABLE.test(country)) return 'That name has a character that cannot be shown.';
  return isTaken(country, taken) ? 'Another player already leads that country.' : undefined;
}

function isTaken(country: string, taken: readonly string[]): boolean {
  return taken.some((other) => other.toLowerCase() === country.toLowerCase());
}
