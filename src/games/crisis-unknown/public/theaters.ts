import { find } from './lookup.ts';
import type { Reference } from './reference.ts';
import type { Theater } from './terms.ts';

export interface NamedTheater {
  id: Theater;
  name: string;
}

export const MAP_LIMITS = {
  theaters: 12,
  regions: 300,
  markets: 20,
  /** On a picture, the least that two regions may lie apart, in percent of its longer side. */
  gap: 2,
} as const;

export const EARTH_THEATERS: NamedTheater[] = [
  { id: 'north-america', name: 'North America' },
  { id: 'south-america', name: 'South America' },
  { id: 'europe', name: 'Europe' },
  { id: 'africa', name: 'Africa' },
  { id: 'asia', name: 'Asia' },
];

export function theatersOf({ theaters = EARTH_THEATERS }: Pick<Reference, 'theaters'>): NamedTheater[] {
  return theaters;
}

export function theaterName(reference: Reference, theater: Theater): string {
  return find(theatersOf(reference), theater)?.name ?? theater;
}
