import { plural } from '../../../../../engine/words.ts';
import { BACKING_NAMES } from '../../../../partnerships/public/cards.ts';
import { phaseOf } from '../../../phases.ts';
import type { DeskAsk } from '../../../public/actions.ts';
import { samePartners } from '../../../public/board.ts';
import { aimedAt } from '../../../public/describe-effects.ts';
import type { EventOf } from '../../../public/events.ts';
import { get } from '../../../public/lookup.ts';
import { checkBegun, news, type PublicModule, unless } from '../../../public/module.ts';
import type { Names } from '../../../public/names.ts';
import { type Say, sayIn } from '../../../public/say.ts';
import { checkTargets } from '../../../public/targets.ts';
import type { BackingUse, CardsEvent } from './types.ts';
export const cardsPublic: PublicModule<never, CardsEvent> = {
  asks: {},
  errands: {
    'play-card': (ask, { card, targets }, reference) =>
      checkBegun(ask) ??
      unless(ask.goods.events.includes(card), 'Your team does not hold that card.') ??
      checkTargets(get(reference.events, card).targets, targets, ask, reference),
    'play-backing': (ask, { use }, reference) => checkBegun(ask) ?? checkBacking(ask, use, sayIn(reference)),
    'spend-support': (ask, { amount }, reference) =>
      checkBegun(ask) ??
      unless(spendsSupport(ask), sayIn(reference)`Only a nation spends Support cards this way, and only in Play.`) ??
      unless(amount <= ask.goods.supportCards, sayIn(reference)`You do not have that many Support cards.`),
  },
  unspentAtDesk(ask, _board, say) {
    const cards = spendsSupport(ask) ? ask.goods.supportCards : 0;
    return [cards > 0 && `Your team’s ${plural(cards, say`Support card`)} will expire with the round.`];
  },
  narration: {
    hand: ({ team, change, card }, names) =>
      `${names.the.team(team)} ${change === 'gained' ? 'gains' : 'loses'} the card “${names.card(card)}”.`,
    card: ({ team, card, targets }, names) =>
      `${names.the.team(team)} plays “${names.card(card)}”${aimedAt(targets, names)}.`,
    backing: (event, names) =>
      `${names.the.team(event.team)} uses ${BACKING_NAMES[event.use.backing]} backing ${describeUse(event, names)}.`,
  },
  headlines: {
    card: ({ card, team }, names) => news('world', 1, `${names.card(card)}: ${names.the.team(team)} makes its move`),
  },
};

export function spendsSupport(ask: DeskAsk): boolean {
  return ask.nations.includes(ask.team) && phaseOf(ask).inPlay;
}

function checkBacking(ask: DeskAsk, use: BackingUse, say: Say): string | undefined {
  if (ask.goods.backing[use.backing] === 0) return 'Your team does not hold that backing.';
  if (use.backing === 'business') return undefined;
  if (use.backing !== 'expert') return unless(ask.nations.includes(use.nation), say`That nation is not in the game.`);
  const { venture } = use;
  if (venture === null) return unless(ask.crisisBroken, 'There is no crisis to research yet.');
  const isOwn = ask.ventures.some((own) => samePartners(own, venture));
  return unless(isOwn, 'That is not one of your projects.');
}

function describeUse({ team, use }: EventOf<'backing'>, names: Names): string {
  const whom = (nation: string): string => (nation === team ? 'itself' : names.the.team(nation));
  if (use.backing === 'political') return `to give ${whom(use.nation)} a vote card`;
  if (use.backing === 'media') return `to ${use.direction === 'up' ? 'steady' : 'shake'} ${whom(use.nation)}`;
  if (use.backing === 'business') return names.say`to raise Capital`;
  return use.venture ? 'to advance a project' : 'to research the crisis';
}
