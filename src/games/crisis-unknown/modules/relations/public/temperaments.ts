/** Each from 0 to 1. */
export interface Traits {
  trusting: number;
  vengeful: number;
  greedy: number;
  bold: number;
  dutiful: number;
}

export const TEMPERAMENT_IDS = ['idealist', 'merchant', 'hawk', 'sceptic', 'opportunist'] as const;
export type TemperamentId = (typeof TEMPERAMENT_IDS)[number];

export const TEMPERAMENTS: Record<TemperamentId, { name: string; text: string; traits: Traits }> = {
  idealist: {
    name: 'Idealist',
    text: 'Takes you at your word, forgives quickly and gives most to the crisis.',
    traits: { trusting: 0.9, vengeful: 0.1, greedy: 0.15, bold: 0.3, dutiful: 0.95 },
  },
  merchant: {
    name: 'Merchant',
    text: 'Asks the highest prices, and would sooner deal than quarrel.',
    traits: { trusting: 0.6, vengeful: 0.25, greedy: 0.9, bold: 0.25, dutiful: 0.55 },
  },
  hawk: {
    name: 'Hawk',
    text: 'Quick to fight, and repays every injury.',
    traits: { trusting: 0.4, vengeful: 0.95, greedy: 0.4, bold: 0.9, dutiful: 0.5 },
  },
  sceptic: {
    name: 'Sceptic',
    text: 'Slow to believe a promise and slow to forget a wrong, but starts no trouble.',
    traits: { trusting: 0.05, vengeful: 0.7, greedy: 0.4, bold: 0.1, dutiful: 0.65 },
  },
  opportunist: {
    name: 'Opportunist',
    text: 'Bears few grudges, and is the likeliest to shirk or go back on its word.',
    traits: { trusting: 0.5, vengeful: 0.3, greedy: 0.7, bold: 0.75, dutiful: 0.1 },
  },
};

/** For weighing a record with no temperament at all. */
export const EVEN_TRAITS: Traits = { trusting: 0.5, vengeful: 0.5, greedy: 0.5, bold: 0.5, dutiful: 0.5 };
