import { z } from 'zod';
import { choiceControl } from '../../engine/controls.ts';
import { range } from '../../engine/lists.ts';
import { TURN_CLOCK, turnSecondsSchema } from '../../engine/turn-clock.ts';
import type { Setting } from '../../engine/types.ts';
import { plural } from '../../engine/words.ts';
import {
  AIMED_ORDERS,
  ASSETS,
  CARD_NAMES,
  type Deck,
  FACES,
  type Face,
  OPENING_HAND,
  RULEBOOK_DECK,
  RULEBOOK_WAR_LINE,
  sizeOf,
} from './public/cards.ts';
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

const WAR_LINE = { min: 2, max: 14 };
const COPIES = { min: 0, max: 24 };
/** The smallest deals the largest table its hands and two turns each. The largest is two of the rulebook's. */
const DECK_SIZE = { min: MOST_PLAYERS * (OPENING_HAND + 2), max: 2 * sizeOf(RULEBOOK_DECK) };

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
  z.strictObject({ type: z.enum(AIMED_ORDERS), spots: z.array(spot).max(DECK_SIZE.max) }),
  z.strictObject({ type: z.literal('pass') }),
]);

const copies = z.int().min(COPIES.min).max(COPIES.max);
const deckSchema: z.ZodType<Deck> = z
  .strictObject(Object.fromEntries(FACES.map((face) => [face, copies])) as Record<Face, z.ZodInt>)
  .superRefine((deck, context) => {
    const [size, { min, max }] = [sizeOf(deck), DECK_SIZE];
    if (size < min) context.addIssue(`The deck has ${size} cards, and needs ${min} to deal to ${MOST_PLAYERS} players`);
    if (size > max) context.addIssue(`The deck has ${size} cards, and may have at most ${max}`);
    if (sizeOf(deck, ASSETS) === 0) context.addIssue('The deck needs a Nuke or Money card, or nobody could score');
  });

export const contentSchema: z.ZodType<Content> = z
  .strictObject({
    firstPlayer: z.literal(['random', ...range(MOST_PLAYERS)]),
    turnSeconds: turnSecondsSchema,
    nukePoints: houseValue('nukePoints'),
    spyFlips: houseValue('spyFlips'),
    coverUpCards: houseValue('coverUpCards'),
    peaceCards: houseValue('peaceCards'),
    goingSecond: houseValue('goingSecond').default(GOING_SECOND),
    warLine: z.int().min(WAR_LINE.min).max(WAR_LINE.max).default(RULEBOOK_WAR_LINE),
    deck: deckSchema.default(RULEBOOK_DECK),
  })
  .superRefine(({ warLine, deck }, context) => {
    if (deck.war >= warLine || warLine > WAR_LINE.max) return;
    const message = `A War Line of ${warLine} could never fill, since the deck has ${plural(deck.war, 'War card')}`;
    context.addIssue({ code: 'custom', path: ['warLine'], message });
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
  {
    key: 'warLine',
    label: 'War Line',
    help: `How many War cards end the game. The rulebook has ${RULEBOOK_WAR_LINE}.`,
    variant: true,
    control: { type: 'number', ...WAR_LINE, unit: 'cards' },
  },
  ...FACES.map(
    (face): Setting => ({
      key: `deck.${face}`,
      label: `${CARD_NAMES[face]} cards`,
      help: `The rulebook’s deck has ${RULEBOOK_DECK[face]}.`,
      variant: true,
      control: { type: 'number', ...COPIES },
    }),
  ),
];

function houseSetting(key: keyof HouseValues, label: string, help: string, unit: string): Setting {
  return { key, label, help, house: true, control: { type: 'number', ...HOUSE_LIMITS[key], unit } };
}
