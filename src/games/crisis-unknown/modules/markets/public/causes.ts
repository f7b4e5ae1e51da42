import type { Wordings } from '../../../public/wordings.ts';
export const MARKETS_CAUSES = {
  bid: 'Bid for turn order',
  'bid-returned': 'Bid returned',
  given: 'Given to the crisis',
  donation: 'Donation',
  'taken-over': 'Taken over',
  bought: 'Bought',
  'shares-bought': 'Shares bought',
} satisfies Wordings;
