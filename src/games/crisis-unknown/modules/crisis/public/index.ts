import { listed } from '../../../../../engine/words.ts';
import { hasBegun, phaseOf } from '../../../phases.ts';
import { news, type PublicModule, unless } from '../../../public/module.ts';
import type { CrisisEvent } from './types.ts';
export const crisisPublic: PublicModule<never, CrisisEvent> = {
  asks: {},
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
    outbreak: ({ status, regions }, { the }) =>
      `The outbreak ${status === 'spread' ? 'reaches' : 'is contained in'} ${listed(regions.map(the.region))}.`,
  },
  headlines: {
    omen: ({ text }) => news('crisis', 2, text),
    crisis: ({ title }) => news('crisis', 3, title),
    outbreak({ status, regions }, { the }) {
      const where = regions.map(the.region).join(', ');
      return news('crisis', 1, `Outbreak ${status === 'spread' ? 'reaches' : 'halted in'} ${where}`);
    },
  },
};
