import { z } from 'zod';
import { copy } from '../../../engine/json.ts';
import { pictureSchema } from '../../../engine/picture-schema.ts';
import { LONGEST_NAME } from '../public/terms.ts';
import { EARTH_THEATERS, MAP_LIMITS } from '../public/theaters.ts';
import { countSchema as count, idSchema as id, titleSchema as title } from './vocabulary-schema.ts';

const LONGEST_LIST = 300;

const name = z.string().trim().min(1).max(LONGEST_NAME);
/** Its limits depend on whether the map is Earth or a picture. */
const anchor = z.tuple([z.number(), z.number()]);

const region = z.strictObject({
  id,
  name,
  theater: id,
  terrain: z.enum(['land', 'sea']),
  rugged: z.boolean(),
  anchor,
  countries: z.array(title).max(LONGEST_LIST).default([]),
  neighbours: z.array(id).max(LONGEST_LIST),
});

const city = z.strictObject({
  id,
  name,
  region: id,
  anchor: anchor.optional(),
  nations: z.array(id).max(LONGEST_LIST).default([]),
  start: z.strictObject({ garrison: count }),
});

const market = z.strictObject({
  id,
  name,
  theater: id,
  anchor,
  baseCost: z.int().min(1).max(20),
  start: z.strictObject({ shares: z.int().min(1).max(20) }),
});

/** The fields of a scenario that make its map. */
export const MAP_FIELDS = {
  mapPicture: pictureSchema.optional(),
  theaters: z
    .array(z.strictObject({ id, name }))
    .min(1)
    .max(MAP_LIMITS.theaters)
    .default(() => copy(EARTH_THEATERS)),
  regions: z.array(region).min(2).max(MAP_LIMITS.regions),
  cities: z.array(city).min(1).max(MAP_LIMITS.regions),
  markets: z.array(market).min(1).max(MAP_LIMITS.markets),
};
