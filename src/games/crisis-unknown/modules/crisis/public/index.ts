import { listed } from '../../../../../engine/words.ts';
import { hasBegun, phaseOf } from '../../../phases.ts';
import { news, type PublicModule, unless } from '../../../public/module.ts';
import type { CrisisEvent } from './types.ts';

const FLOODS = {
  forecast: 'The next surge will reach',
  held: 'The sea is held back in',
  drowned: 'The sea breaks through in',
};

export const crisisPublic: PublicModule<never, CrisisEvent> = {
  asks: {},
  errands: {
    profiteer: (ask) => unless(ask.mayProfiteer, 'A team can profiteer once, in Planning, while the crisis lasts.'),
  },
  rulings: {
    'break-crisis'(ask) {
      if (ask.crisisBroken) return 'The crisis has already broken.';
      if (phaseOf(ask).afterPlay) return 'This round is over. Publish it, and break the crisis in the next.';
      return unless(hasBegun(ask), 'Start the first round before the crisis.');
    },
  },
  narration: {
    omen: ({ text }) => text,
    crisis: ({ title, text }) => `${title}. ${text}`,
    aid: ({ team, amount, front }, { the }) => `${team ? the.team(team) : 'The world'} adds ${amount} to “${front}”.`,
    profiteered: ({ threat }) =>
      `Somebody is profiteering from the crisis${threat > 0 ? `, and the threat rises by ${threat}` : ''}.`,
    reckoning: ({ forecast, threat }) => `The threat was forecast at ${forecast}, and proves to be ${threat}.`,
    flood: ({ status, regions }, { the }) => `${FLOODS[status]} ${listed(regions.map(the.region))}.`,
    outbreak: ({ status, regions }, { the }) =>
      `The outbreak ${status === 'spread' ? 'reaches' : 'is contained in'} ${listed(regions.map(the.region))}.`,
  },
  headlines: {
    omen: ({ text }) => news('crisis', 2, text),
    crisis: ({ title }) => news('crisis', 3, title),
    profiteered: () => news('crisis', 2, 'Somebody is making a fortune out of the crisis'),
    flood: ({ status, regions }, { the }) => news('crisis', 1, `${FLOODS[status]} ${listed(regions.map(the.region))}`),
    outbreak({ status, regions }, { the }) {
      const where = regions.map(the.region).join(', ');
      return news('crisis', 1, `Outbreak ${status === 'spread' ? 'reaches' : 'halted in'} ${where}`);
    },
  },
};
