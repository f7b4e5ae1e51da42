import { z } from 'zod';
import { choiceControl } from '../../engine/controls.ts';
import { range } from '../../engine/lists.ts';
import { TURN_CLOCK, turnSecondsSchema } from '../../engine/turn-clock.ts';
import type { Setting } from '../../engine/types.ts';
import { AIMED_ORDERS, ASSETS, DECK } from './public/cards.ts';
import type { Action, Content, HouseValues } from './public/types.ts';

export const MOST_PLAYERS = 4;
export const GOING_SECOND = 100;

/** Far above the limit on a name, so that `check` gets to explain that limit in a player's words. */
const LONGEST_TEXT = 500;

const HOUSE_LIMITS = {
  nukePoints: { min: 0, max: 1000 },
  spyFlips: { min: 1, max: 3 },
  coverUpCards: { min: 1, max: 3 },
  peaceCards: { min: 1, max: 3 },
  goingSecond: { min: 0, max: 500 },
} satisfies Record<keyof HouseValues, { min: number; max: number }>;

const seat = z
  .int()
  .min(0)
  .max(MOST_PLAYERS - 1);
const spot = z.strictObject({ seat, position: z.int().min(0) });
const houseValue = (key: keyof HouseValues): z.ZodInt => z.int().min(HOUSE_LIMITS[key].min).max(HOUSE_LIMITS[key].max);

export const actionSchema: z.ZodType<Action> = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('name'), country: z.string().max(LONGEST_TEXT) }),
  z.strictObject({ type: z.literal('stockpile'), card: z.enum(ASSETS) }),
  z.strictObject({ type: z.enum(['war', 'peace']) }),
  z.strictObject({ type: z.literal('civil-unrest'), target: seat }),
  z.strictObject({ type: z.enum(AIMED_ORDERS), spots: z.array(spot).max(DECK.length) }),
  z.strictObject({ type: z.literal('pass') }),
]);

export const contentSchema: z.ZodType<Content> = z.strictObject({
  firstPlayer: z.literal(['random', ...range(MOST_PLAYERS)]),
  turnSeconds: turnSecondsSchema,
  nukePoints: houseValue('nukePoints'),
  spyFlips: houseValue('spyFlips'),
  coverUpCards: houseValue('coverUpCards'),
  peaceCards: houseValue('peaceCards'),
  goingSecond: houseValue('goingSecond').default(GOING_SECOND),
});

export const SETTINGS: readonly Setting[] = [
  {
    key: 'firstPlayer',
    label: 'First player',
    help: 'By tradition, whoever has the next birthday.',
    control: choiceControl(
      ['random', 'Random'],
      ...range(MOST_PLAYERS).map((n): [number, string] => [n, `Seat ${n + 1}`]),
    ),
  },
  TURN_CLOCK,
  houseSetting('nukePoints', 'Nuke', 'What each Nuke in a stockpile scores.', 'points'),
  houseSetting('spyFlips', 'Spy', 'How many face-down cards a Spy flips.', 'cards'),
  houseSetting('coverUpCards', 'Political Cover-up', 'How many flipped cards it turns face down.', 'cards'),
  houseSetting('peaceCards', 'Peace', 'How many cards it takes off the War Line.', 'cards'),
  houseSetting('goingSecond', 'Going second', 'What the second player starts with in a game of two.', 'points'),
];

function houseSetting(key: keyof HouseValues, label: string, help: string, unit: string): Setting {
  return { key, label, help, house: true, control: { type: 'number', ...HOUSE_LIMITS[key], unit } };
}
