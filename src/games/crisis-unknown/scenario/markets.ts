import type { Anchor, Market } from '../public/reference.ts';
import type { MarketId, Theater } from '../public/terms.ts';

const market = (
  id: MarketId,
  name: string,
  theater: Theater,
  anchor: Anchor,
  shares: number,
  baseCost: number,
): Market => ({
  id,
  name,
  theater,
  anchor,
  baseCost,
  start: { shares },
});

export const MARKETS: Market[] = [
  market('north-america', 'North American Market', 'north-america', [-100, 46], 10, 4),
  market('south-america', 'South American Market', 'south-america', [-57, -22], 8, 2),
  market('europe', 'European Market', 'europe', [-14, 42], 10, 4),
  market('africa', 'African Market', 'africa', [17, 9], 8, 2),
  market('gulf', 'Gulf Market', 'asia', [55, 25], 6, 3),
  market('south-asia', 'South Asian Market', 'asia', [78, 2], 8, 3),
  market('east-asia', 'East Asian Market', 'asia', [150, 29], 10, 4),
  market('pacific', 'Pacific Market', 'asia', [165, 0], 6, 3),
];
