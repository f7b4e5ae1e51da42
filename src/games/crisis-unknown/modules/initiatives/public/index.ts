import { aimedAt } from '../../../public/describe-effects.ts';
import type { EventOf } from '../../../public/events.ts';
import { find } from '../../../public/lookup.ts';
import { news, type PublicModule, unless } from '../../../public/module.ts';
import type { Names } from '../../../public/names.ts';
import { sayIn } from '../../../public/say.ts';
import { checkTargets } from '../../../public/targets.ts';
import { checkMeans, partnerOf, scopeOf } from './terms.ts';
import type { InitiativesAsk, InitiativesEvent } from './types.ts';

export const initiativesPublic: PublicModule<InitiativesAsk, InitiativesEvent> = {
  asks: {
    initiative: {
      answers: ['take-initiative', 'withdraw-accord'],
      check(ask, action, reference) {
        const say = sayIn(reference);
        if (action.type === 'withdraw-accord') return unless(ask.withdrawable !== null, 'You have no proposal open.');
        const { targets } = action;
        const { team } = ask.means;
        const initiative = ask.menu.find(({ id }) => id === action.initiative);
        if (!initiative) return 'That initiative is not open to you now.';
        return (
          checkTargets(initiative.targets, targets, ask, reference) ??
          unless(targets.nation !== team && targets.corporation !== team, 'Choose another team than your own.') ??
          (initiative.kind === 'forecast'
            ? undefined
            : checkMeans(ask.means, initiative.effects, scopeOf({ team, targets }), say))
        );
      },
    },
    accord: {
      answers: ['answer-accord'],
      check: ({ means, accord, proposal }, { accept }, reference) =>
        accept ? checkMeans(means, accord.effects, scopeOf(proposal), sayIn(reference)) : undefined,
      unspent: ({ accord }, { daily }) => [`The accord “${accord.title}” will ${daily ? 'go' : 'lapse'} unanswered.`],
    },
  },
  narration: { initiative: (event, names) => `${tell(event, names)}.` },
  headlines: {
    initiative(event, names) {
      const isNews = event.status === 'signed' || event.goal !== undefined;
      return isNews ? news('world', 1, tell(event, names)) : undefined;
    },
  },
};

function tell(event: EventOf<'initiative'>, names: Names): string {
  const { nation, corporation, ...places } = event.targets;
  const initiative = find(names.reference.initiatives, event.initiative);
  const title = `“${initiative?.title ?? event.initiative}”`;
  const [team, aimed] = [names.the.team(event.team), `${title}${aimedAt(event.targets, names)}`];
  const partner = (): string => names.the.team(partnerOf(event));
  const accord = `${title}${aimedAt(places, names)}`;
  switch (event.status) {
    case 'done':
      return `${team} takes ${initiative?.kind === 'secret' ? 'a secret' : 'an'} initiative: ${aimed}`;
    case 'proposed':
      return `${team} proposes an accord to ${partner()}: ${accord}`;
    case 'signed':
      return `${team} and ${partner()} sign an accord: ${accord}`;
    case 'declined':
      return `${partner()} declines the accord ${accord} with ${team}`;
    case 'withdrawn':
      return `the accord ${accord} between ${team} and ${partner()} is off the table`;
    case 'forecast':
      return `${team} makes a forecast: ${aimed}`;
    default:
      return `${team} ${event.status === 'met' ? 'meets' : 'misses'} its forecast: ${aimed}`;
  }
}
