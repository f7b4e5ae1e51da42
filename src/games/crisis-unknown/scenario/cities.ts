import type { Anchor, City } from '../public/reference.ts';
import type { CityId, NationId, RegionId } from '../public/terms.ts';

/** The cities that each nation's objectives and storylines cannot do without. */
const INTERESTS: Record<NationId, CityId[]> = {
  usa: ['mexico-city', 'panama-city', 'havana', 'brasilia', 'riyadh'],
  china: ['islamabad', 'nairobi', 'tehran', 'astana', 'taipei'],
  eu: ['kyiv', 'minsk', 'belgrade', 'lagos', 'cairo'],
  russia: ['kyiv', 'minsk', 'tbilisi', 'tehran', 'cairo'],
  uk: ['lagos', 'nairobi', 'new-delhi', 'cairo', 'islamabad'],
  japan: ['taipei', 'manila', 'hanoi', 'new-delhi'],
  korea: ['pyongyang', 'hanoi', 'jakarta', 'bangkok'],
  australia: ['jakarta', 'manila', 'wellington', 'new-delhi'],
};

const city = (id: CityId, name: string, region: RegionId, anchor: Anchor, garrison: number): City => ({
  id,
  name,
  region,
  anchor,
  nations: Object.keys(INTERESTS).filter((nation) => INTERESTS[nation]?.includes(id)),
  start: { garrison },
});

export const CITIES: City[] = [
  city('ottawa', 'Ottawa', 'eastern-canada', [-75.7, 45.4], 3),
  city('mexico-city', 'Mexico City', 'mexico', [-99.1, 19.4], 3),
  city('havana', 'Havana', 'antilles', [-82.4, 23.1], 2),
  city('panama-city', 'Panama City', 'central-america', [-79.5, 9], 2),

  city('bogota', 'Bogotá', 'colombia', [-74.1, 4.7], 3),
  city('caracas', 'Caracas', 'venezuela', [-66.9, 10.5], 2),
  city('lima', 'Lima', 'peru', [-77, -12], 2),
  city('brasilia', 'Brasília', 'brazil', [-47.9, -15.8], 4),
  city('buenos-aires', 'Buenos Aires', 'southern-cone', [-58.4, -34.6], 3),

  city('oslo', 'Oslo', 'norway', [10.8, 59.9], 3),
  city('kyiv', 'Kyiv', 'ukraine', [30.5, 50.5], 4),
  city('minsk', 'Minsk', 'belarus', [27.6, 53.9], 3),
  city('belgrade', 'Belgrade', 'balkans', [20.5, 44.8], 2),
  city('ankara', 'Ankara', 'turkey', [32.9, 39.9], 4),
  city('tbilisi', 'Tbilisi', 'caucasus', [44.8, 41.7], 2),

  city('cairo', 'Cairo', 'egypt', [31.2, 30], 4),
  city('algiers', 'Algiers', 'maghreb', [3.1, 36.8], 3),
  city('dakar', 'Dakar', 'west-africa', [-17.4, 14.7], 2),
  city('lagos', 'Lagos', 'nigeria', [3.4, 6.5], 3),
  city('addis-ababa', 'Addis Ababa', 'horn-of-africa', [38.7, 9], 3),
  city('nairobi', 'Nairobi', 'east-africa', [36.8, -1.3], 2),
  city('cape-town', 'Cape Town', 'southern-africa', [18.4, -33.9], 2),

  city('riyadh', 'Riyadh', 'arabia', [46.7, 24.7], 3),
  city('tehran', 'Tehran', 'iran', [51.4, 35.7], 4),
  city('astana', 'Astana', 'central-asia', [71.4, 51.2], 2),
  city('islamabad', 'Islamabad', 'pakistan', [73, 33.7], 4),
  city('new-delhi', 'New Delhi', 'india', [77.2, 28.6], 4),
  city('bangkok', 'Bangkok', 'thailand', [100.5, 13.8], 3),
  city('hanoi', 'Hanoi', 'vietnam', [105.8, 21], 4),
  city('manila', 'Manila', 'philippines', [121, 14.6], 2),
  city('jakarta', 'Jakarta', 'java', [106.8, -6.2], 3),
  city('taipei', 'Taipei', 'taiwan', [121.6, 25], 4),
  city('pyongyang', 'Pyongyang', 'north-korea', [125.8, 39], 4),
  city('wellington', 'Wellington', 'new-zealand', [174.8, -41.3], 2),
];

/** The cities that PATO can admit. */
export const PACIFIC_CITIES = ['bangkok', 'hanoi', 'manila', 'jakarta', 'taipei', 'wellington'];
export const BORDERLANDS = ['kyiv', 'minsk', 'belgrade', 'tbilisi'];
export const AFRICAN_CITIES = ['cairo', 'algiers', 'dakar', 'lagos', 'addis-ababa', 'nairobi', 'cape-town'];
export const LATIN_CITIES = [
  'mexico-city',
  'havana',
  'panama-city',
  'bogota',
  'caracas',
  'lima',
  'brasilia',
  'buenos-aires',
];
export const MIDDLE_EAST = ['ankara', 'cairo', 'riyadh', 'tehran'];
export const SILK_ROAD = ['astana', 'islamabad', 'tehran', 'addis-ababa', 'nairobi', 'lagos'];
export const COMMONWEALTH = ['ottawa', 'lagos', 'nairobi', 'cape-town', 'islamabad', 'new-delhi', 'wellington'];
