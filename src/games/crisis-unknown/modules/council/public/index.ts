import { listed, plural } from '../../../../../engine/words.ts';
import { checkEffects } from '../../../public/check-rulings.ts';
import { aimedAt } from '../../../public/describe-effects.ts';
import { news, type PublicModule } from '../../../public/module.ts';
import type { CouncilAsk, CouncilEvent, ProposalAsk } from './types.ts';
import { checkCouncil, handOf } from './votes.ts';
export const councilPublic: PublicModule<CouncilAsk | ProposalAsk, CouncilEvent> = {
  asks: {
    proposal: {
      answers: ['propose', 'propose-text'],
      check: checkCouncil,
      unspent: ({ mayPropose }) => [mayPropose && 'You may propose a resolution, in Planning only.'],
    },
    council: {
      answers: ['vote', 'propose', 'propose-text'],
      check: checkCouncil,
      unspent(ask, board) {
        const { ordinary, security } = handOf(board, ask.nation);
        const cards = ordinary + (ask.motions.some(({ kind }) => kind === 'security') ? security : 0);
        const usable = cards > 0 && (ask.motions.length > 0 || ask.mayPropose);
        return [usable && `You have ${plural(cards, 'vote card')} in hand, which will expire with the round.`];
      },
    },
  },
  rulings: { 'table-motion': (_ask, { effects }, reference) => checkEffects(effects, reference, ['$backers']) },
  narration: {
    tabled: ({ proposer, title, targets }, names) =>
      `${proposer ? `${names.the.team(proposer)} proposes` : names.say`The Council takes up`} “${title}”${aimedAt(targets, names)}.`,
    voted({ nation, from, to, cards: moved }, { the }) {
      const cards = plural(moved, 'card');
      if (to === null) return `${the.team(nation)} takes ${cards} back from “${from}”.`;
      if (from === to) return `${the.team(nation)} moves ${cards} between two motions called “${to}”.`;
      return `${the.team(nation)} ${from ? `moves ${cards} from “${from}” to` : `puts ${cards} on`} “${to}”.`;
    },
    fell: ({ title, targets, short }, names) =>
      `“${title}”${aimedAt(targets, names)} falls, ${plural(short, 'card')} short.`,
    passed: ({ title, targets, backers }, names) =>
      names.say`The Council passes “${title}”${aimedAt(targets, names)}, backed by ${listed(backers.map(names.the.team))}.`,
  },
  headlines: { passed: ({ title }, { say }) => news('council', 2, say`Security Council adopts “${title}”`) },
};
