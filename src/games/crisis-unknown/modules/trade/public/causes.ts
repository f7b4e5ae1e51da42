import type { Wordings } from '../../../public/wordings.ts';
export const TRADE_CAUSES = {
  'offer-declined': 'Offer declined',
  'offer-carried': 'Out of escrow between rounds',
  'offer-withdrawn': 'Offer withdrawn',
  offered: ({ team = null }, { the }) => `Offered to ${the.team(team)}`,
  trade: ({ team = null }, { the }) => `Trade with ${the.team(team)}`,
} satisfies Wordings;
