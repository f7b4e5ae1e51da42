import { range } from '../../../../engine/lists.ts';

/** How much likelier a partner is to do something with a card that the watcher or they need, than with any other. */
export interface Habit {
  mine: number;
  theirs: number;
}

/** What a player cares for, in units of one card in its right place. None depends on a position, so none is a signal. */
export const AIMS = [
  'own',
  'partner',
  'deal',
  'looking',
  'checking',
  'certainty',
  'replacing',
  'swapping',
  'meddling',
  'overruling',
  'declaring',
  'misleading',
  'openness',
  'offering',
  'giving',
  'givingMover',
  'holdingUseful',
  'holdingSwap',
  'holdingInspect',
  'holdingExchange',
  'holdingUnknown',
] as const;

export type Aims = Record<(typeof AIMS)[number], number>;

/** Only a player with another turn to come gains from these. */
const FOR_LATER: readonly string[] = AIMS.filter((aim) => /^(looking|checking|certainty|holding)/.test(aim));
const MOST_TURNS_LEFT = 8;

/** A way of playing, as it is written down. An aim moves from its first weight to its second as the game goes on. */
export interface Style {
  aims: Partial<Record<keyof Aims, readonly [early: number, late: number]>>;
  /** How they read their partner's handling of a card. */
  reading: Record<'places' | 'removes' | 'spares' | 'keeps' | 'discards', Habit>;
  /** Whether the partner's requirement matters to them. */
  regard: 0 | 1;
}

export interface Manner extends Omit<Style, 'aims'> {
  /** By the number of turns left after this one. */
  aims: Aims[];
}

export function mannerOf(style: Style): Manner {
  const aimsWith = (turnsLeft: number): Aims => {
    const weightOf = (aim: keyof Aims): number => {
      if (turnsLeft === 0) return aim === (style.regard ? 'deal' : 'own') ? 1 : aim === 'meddling' ? -0.01 : 0;
      if (turnsLeft === 1 && FOR_LATER.includes(aim)) return 0;
      const [early, late] = style.aims[aim] ?? [0, 0];
      return late + ((early - late) * (turnsLeft - 1)) / (MOST_TURNS_LEFT - 1);
    };
    return Object.fromEntries(AIMS.map((aim) => [aim, weightOf(aim)])) as Aims;
  };
  return { aims: range(MOST_TURNS_LEFT + 1).map(aimsWith), reading: style.reading, regard: style.regard };
}

const steady = (weight: number): [number, number] => [weight, weight];

/** Looks one move ahead for both partners, much as the standard bot does. */
export const PLAIN: Style = {
  aims: {
    own: steady(1.1),
    partner: steady(1),
    deal: steady(1),
    looking: steady(0.6),
    checking: steady(0.6),
    certainty: steady(0.6),
    replacing: steady(-0.4),
    holdingUseful: steady(0.1),
    holdingSwap: steady(0.1),
    holdingExchange: steady(0.3),
  },
  reading: {
    places: { mine: 6, theirs: 20 },
    removes: { mine: 0.25, theirs: 0.06 },
    spares: { mine: 1, theirs: 1 },
    keeps: { mine: 1.55, theirs: 2.2 },
    discards: { mine: 1, theirs: 0.8 },
  },
  regard: 1,
};

/** Looks after their own requirement alone. */
export const SELFISH: Style = {
  aims: { ...PLAIN.aims, partner: steady(0), deal: steady(0), certainty: steady(0), meddling: steady(-0.05) },
  reading: PLAIN.reading,
  regard: 0,
};
