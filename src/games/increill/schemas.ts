import { z } from 'zod';
import { choiceControl } from '../../engine/controls.ts';
import { TURN_CLOCK, turnSecondsSchema } from '../../engine/turn-clock.ts';
import type { Setting } from '../../engine/types.ts';
import { COLUMNS, TILE_ID } from './public/grid.ts';
import { COASTS, CONTINENTS, FAULTS, PARTY_SIZE, SHELTER_SITES, VOLCANOES } from './public/tables.ts';
import type { Action, Content, MapData } from './public/types.ts';
import { surveyMap } from './survey.ts';

const LIMITS = {
  injuryPenalty: { min: 0, max: PARTY_SIZE - 1 },
  hotSpotCost: { min: 1, max: PARTY_SIZE },
};

const SIDE = { min: 8, max: COLUMNS.length };
const MOST_FEATURES = 40;

const tile = z.string().regex(TILE_ID, {
  error: ({ input }) =>
    `"${String(input).slice(0, 20)}" is not a tile: write a column letter and a row number, like J7`,
});
const tiles = z
  .array(tile)
  .min(1)
  .max(SIDE.max * 4);
const name = z.string().min(1).max(40);
const areas = z.array(z.strictObject({ name, tiles })).max(MOST_FEATURES);
const passages = z.array(z.strictObject({ name, from: tile, to: tile })).max(MOST_FEATURES);
const coordinate = z
  .number()
  .min(-1)
  .max(SIDE.max + 1);

const mapSchema: z.ZodType<MapData> = z
  .strictObject({
    rows: z.array(z.string().min(SIDE.min).max(SIDE.max)).min(SIDE.min).max(SIDE.max),
    faults: z.record(z.enum(FAULTS), tiles.min(2, 'A fault is a line of at least two tiles')),
    volcanoes: z.record(z.enum(VOLCANOES), tile),
    coasts: z.record(z.enum(COASTS), tiles),
    ranges: areas.min(1, 'A map needs a mountain range'),
    shelters: z.array(z.strictObject({ name, tile })).length(SHELTER_SITES, `A map has ${SHELTER_SITES} shelter sites`),
    straits: passages.min(1, 'A map needs a strait'),
    crossings: passages,
    camps: z.record(z.enum(CONTINENTS), tile),
    forests: areas,
    lettering: z
      .array(
        z.strictObject({
          text: name,
          style: z.enum(['title', 'land', 'sea', 'fault', 'feature']),
          x: coordinate,
          y: coordinate,
          angle: z.number().min(-90).max(90),
        }),
      )
      .max(MOST_FEATURES * 2),
    ornaments: z.record(z.enum(['compass', 'ship', 'serpent']), z.strictObject({ x: coordinate, y: coordinate })),
  })
  .superRefine(
    (map, context) => {
      for (const message of surveyMap(map)) context.addIssue({ code: 'custom', message });
    },
    { when: ({ issues }) => issues.length === 0 },
  );

export const contentSchema: z.ZodType<Content> = z.strictObject({
  start: z.enum(['hold', 'rolled']),
  tsunamiDice: z.literal([1, 2]),
  lethality: z.enum(['member', 'party']),
  injuryPenalty: z.int().min(LIMITS.injuryPenalty.min).max(LIMITS.injuryPenalty.max),
  hotSpotCost: z.int().min(LIMITS.hotSpotCost.min).max(LIMITS.hotSpotCost.max),
  rescues: z.enum(['round', 'first']).default('round'),
  turnSeconds: turnSecondsSchema,
  map: mapSchema,
});

export const actionSchema: z.ZodType<Action> = z.strictObject({
  steps: z
    .array(
      z.discriminatedUnion('type', [
        z.strictObject({ type: z.literal('move'), to: tile }),
        z.strictObject({ type: z.literal('map') }),
        z.strictObject({ type: z.literal('rescue') }),
      ]),
    )
    .max(PARTY_SIZE, `A turn has at most ${PARTY_SIZE} steps`),
});

export const SETTINGS: readonly Setting[] = [
  {
    key: 'start',
    label: 'Start',
    help: 'Every party sets out from the Hold, or each rolls a die for its continent.',
    control: choiceControl(['hold', 'The Hold'], ['rolled', 'Rolled']),
  },
  {
    key: 'lethality',
    label: 'Earthquakes and eruptions kill',
    help: 'What a party loses where one is deadly. A tsunami always takes one member.',
    control: choiceControl(['member', 'One member'], ['party', 'The whole party']),
  },
  {
    key: 'tsunamiDice',
    label: 'Tsunami table',
    help: 'Two dice favour the east and north coasts. One die treats all four alike.',
    control: choiceControl([2, 'Two dice'], [1, 'One die']),
  },
  {
    key: 'injuryPenalty',
    label: 'Injury',
    help: 'The actions that an injured party loses on its next turn. It always keeps one.',
    house: true,
    control: { type: 'number', ...LIMITS.injuryPenalty, unit: 'actions' },
  },
  {
    key: 'hotSpotCost',
    label: 'Hot spots',
    help: 'The actions that it takes to climb onto a volcano.',
    house: true,
    control: { type: 'number', ...LIMITS.hotSpotCost, unit: 'actions' },
  },
  {
    key: 'rescues',
    label: 'A race for a shelter',
    help: 'Parties that get there in the same round all rescue, or the order of play decides between them.',
    house: true,
    control: choiceControl(['round', 'Same round ties'], ['first', 'One rescue only']),
  },
  TURN_CLOCK,
];
