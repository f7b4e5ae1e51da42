import { plural, signed } from '../../../../../engine/words.ts';
import { titled, type Wordings } from '../../../public/wordings.ts';
export const PLANNING_CAUSES = {
  income: 'Income',
  'round-ended': 'The round ended',
  'not-carried': 'Over the limit that carries over',
  sheets: 'The sheets',
  government: 'Government and Espionage',
  diplomacy: 'Diplomacy',
  relief: 'Relief',
  'base-support': 'Base Support',
  won: 'Won last round',
  lost: 'Lost last round',
  stability: ({ number = 0 }) => `Stability of ${signed(number)}`,
  contracts: ({ number = 0 }) => plural(number, 'contract'),
  shares: ({ number = 0 }) => plural(number, 'share'),
  unrest: titled,
  obligation: titled,
} satisfies Wordings;
