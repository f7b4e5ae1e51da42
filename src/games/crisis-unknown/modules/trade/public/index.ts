import type { DeskAsk } from '../../../public/actions.ts';
import { checkBegun, type PublicModule } from '../../../public/module.ts';
import { checkReason, describeReason } from '../../../public/reasons.ts';
import type { Reference } from '../../../public/reference.ts';
import { sayIn } from '../../../public/say.ts';
import { checkAcceptance, checkTrade, describePledge, describeTerms } from './terms.ts';
import type { TradeAction, TradeAsk, TradeEvent } from './types.ts';

const checkAtDesk = (ask: DeskAsk, action: TradeAction, reference: Reference): string | undefined =>
  checkBegun(ask) ?? checkTrade(ask, action, reference);

export const tradePublic: PublicModule<TradeAsk, TradeEvent> = {
  asks: {
    lobby: { answers: ['offer', 'withdraw'], check: checkTrade },
    offer: {
      answers: ['answer'],
      check(ask, { accept, reason, counter }, reference) {
        const say = sayIn(reference);
        if (accept) return reason || counter ? 'Either accept the offer or answer it.' : checkAcceptance(ask, say);
        return (
          (reason && checkReason(reason, ask)) ??
          (counter && checkTrade(ask, { type: 'offer', to: ask.offer.from, ...counter }, reference))
        );
      },
    },
  },
  errands: { offer: checkAtDesk, withdraw: checkAtDesk },
  narration: {
    offer({ offer: { from, to, give, want, status, counters, overtaken, reason } }, names) {
      const { team } = names.the;
      const terms = `${describeTerms(give, names)} for ${describeTerms(want, names)}`;
      if (status === 'open' && counters) return `${team(from)} makes ${team(to)} a counter-offer: ${terms}.`;
      if (overtaken) return `The offer from ${team(from)} to ${team(to)} lapses, since the contract is now promised.`;
      if (status === 'open') return `${team(from)} offers ${team(to)} ${terms}.`;
      if (status === 'withdrawn') return `The offer from ${team(from)} to ${team(to)} is off the table.`;
      const why = reason ? `: “${describeReason(reason, names, { listener: from })}”` : '.';
      return `${team(to)} ${status === 'accepted' ? 'accepts' : 'declines'} the offer from ${team(from)}${why}`;
    },
    promise: ({ promise: { by, to, pledge, kept } }, names) =>
      `${names.the.team(by)} ${kept === null ? 'is released from' : kept ? 'keeps' : 'breaks'} its promise to ${names.the.team(to)}: ${describePledge(pledge, names)}.`,
  },
};
