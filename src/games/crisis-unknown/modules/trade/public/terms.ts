import { count } from '../../../../../engine/lists.ts';
import { listed, plural } from '../../../../../engine/words.ts';
import { BACKING_NAMES, BACKINGS } from '../../../../partnerships/public/cards.ts';
import type { AskOf } from '../../../public/actions.ts';
import { find, remove } from '../../../public/lookup.ts';
import type { Names } from '../../../public/names.ts';
import type { Reference } from '../../../public/reference.ts';
import { type Say, sayIn } from '../../../public/say.ts';
import { AREA_NAMES, CRISIS, recordOf } from '../../../public/terms.ts';
import type { Goods } from '../../../public/views.ts';
import { checkPromises, MOST_PLEDGES } from './pledges.ts';
import type { Pledge, Terms, TradeAction, Trading } from './types.ts';

export function goodsOf(some: Partial<Goods> = {}): Goods {
  return { capital: 0, supportCards: 0, events: [], backing: recordOf(BACKINGS, () => 0), ...some };
}

export function termsOf(goods: Partial<Goods> = {}, pledges: Pledge[] = []): Terms {
  return { goods: goodsOf(goods), pledges };
}

export function covers(held: Goods, wanted: Goods): boolean {
  const copies = (goods: Goods, card: string): number => count(goods.events, (other) => other === card);
  return (
    held.capital >= wanted.capital &&
    held.supportCards >= wanted.supportCards &&
    BACKINGS.every((backing) => held.backing[backing] >= wanted.backing[backing]) &&
    wanted.events.every((card) => copies(held, card) >= copies(wanted, card))
  );
}

export function isEmpty({ goods, pledges }: Terms): boolean {
  return pledges.length === 0 && covers(goodsOf(), goods);
}

/** Terms that were written a while ago, less the goods that have gone since and the votes on motions that have closed. */
export function stillPossible({ goods, pledges }: Terms, motions: readonly string[], held = goods): Terms {
  const cards = [...held.events];
  return {
    goods: {
      capital: Math.min(goods.capital, held.capital),
      supportCards: Math.min(goods.supportCards, held.supportCards),
      events: goods.events.filter((card) => remove(cards, card)),
      backing: recordOf(BACKINGS, (backing) => Math.min(goods.backing[backing], held.backing[backing])),
    },
    pledges: pledges.filter((pledge) => pledge.type !== 'vote' || motions.includes(pledge.motion)),
  };
}

export function checkTrade(ask: Trading, action: TradeAction, reference: Reference): string | undefined {
  const say = sayIn(reference);
  if (action.type === 'withdraw')
    return ask.withdrawable.includes(action.offer) ? undefined : 'That offer is not open.';
  const { to, give, want } = action;
  if (ask.offersLeft <= 0) return 'Your team has made all the offers that it may in this phase.';
  if (to === ask.team || ![...ask.nations, ...ask.corporations].includes(to)) return 'Choose another team in the game.';
  if (isEmpty(give) && isEmpty(want)) return 'Put something in the offer.';
  if (Math.max(give.pledges.length, want.pledges.length) > MOST_PLEDGES)
    return `Each side can make ${MOST_PLEDGES} promises at most.`;
  if (!covers(ask.goods, give.goods)) return 'You do not have all of that to give.';
  if (want.goods.events.some((card) => !find(reference.events, card))) return 'There is no such event card.';
  return checkPromises(ask, { from: ask.team, to, give, want }, say);
}

/** Why an offer cannot be accepted. */
export function checkAcceptance(ask: AskOf<'offer'>, say: Say): string | undefined {
  return covers(ask.goods, ask.offer.want.goods)
    ? checkPromises(ask, ask.offer, say)
    : 'You do not have all that they ask for.';
}

export function describeGoods({ capital, supportCards, events, backing }: Goods, names: Names): string[] {
  return [
    ...(capital > 0 ? [names.say`${capital} Capital`] : []),
    ...(supportCards > 0 ? [plural(supportCards, names.say`Support card`)] : []),
    ...events.map((card) => `“${names.card(card)}”`),
    ...BACKINGS.filter((kind) => backing[kind] > 0).map((kind) => `${backing[kind]} ${BACKING_NAMES[kind]} backing`),
  ];
}

export function describePledge(pledge: Pledge, names: Names): string {
  if (pledge.type === 'words') return `“${pledge.text}”`;
  if (pledge.type === 'contract') return `the ${names.say(AREA_NAMES[pledge.area])} contract`;
  if (pledge.type === 'peace') return 'peace';
  if (pledge.type === 'target') return `a move against ${names.the.team(pledge.team)}`;
  if (pledge.motion === CRISIS) return 'a vote for the crisis’s motion';
  const title = find(names.reference.resolutions, pledge.motion.split(':')[0] ?? '')?.title;
  return `a vote for ${title ? `“${title}”` : 'a motion'}`;
}

export function describeTerms({ goods, pledges }: Terms, names: Names): string {
  const promised = pledges.map((pledge) => `a promise of ${describePledge(pledge, names)}`);
  return listed([...describeGoods(goods, names), ...promised]) || 'nothing';
}
