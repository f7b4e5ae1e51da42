import { plural, signed } from '../../../../../engine/words.ts';
import { phrase } from '../../../public/say.ts';
import { titled, type Wordings } from '../../../public/wordings.ts';
export const PLANNING_CAUSES = {
  income: 'Income',
  'round-ended': 'The round ended',
  'not-carried': 'Over the limit that carries over',
  sheets: 'The sheets',
  government: phrase`Government and Espionage`,
  diplomacy: phrase`Diplomacy`,
  relief: 'Relief',
  'base-support': phrase`Base Support`,
  won: 'Won last round',
  lost: 'Lost last round',
  stability: ({ number = 0 }, { say }) => say`Stability of ${signed(number)}`,
  contracts: ({ number = 0 }) => plural(number, 'contract'),
  shares: ({ number = 0 }) => plural(number, 'share'),
  unrest: titled,
  obligation: titled,
} satisfies Wordings;
