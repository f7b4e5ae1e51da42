import { best, sum } from '../../../../../engine/lists.ts';
import type { Rng } from '../../../../../engine/rng.ts';
import { hostilityTo, spiteIn } from '../../../bots/grudges.ts';
import { stabilityWorth, VOTE } from '../../../bots/holdings.ts';
import type { Mind } from '../../../bots/mind.ts';
import { bestAim, stepWorth, worthOf } from '../../../bots/worth.ts';
import type { ModuleBot } from '../../../module.ts';
import { allows, hasBegun, phaseOf } from '../../../phases.ts';
import type { Action, DeskAsk } from '../../../public/actions.ts';
import { venturesOf } from '../../../public/board.ts';
import { get } from '../../../public/lookup.ts';
import { isWordsAlone, type Reference } from '../../../public/reference.ts';
import { randomAim } from '../../../public/targets.ts';
import { AREAS } from '../../../public/terms.ts';
import type { Targets } from '../../../public/vocabulary.ts';
import { zealFor } from '../../crisis/bot/index.ts';
import { spendsSupport } from '../public/index.ts';
import type { BackingUse } from '../public/types.ts';

/** A card or backing that is worth less than this is kept for a better moment, while there is one to come. */
const WORTH_PLAYING = 0.8;
const RESEARCH = 4;

export const cardsBot: ModuleBot = {
  desk: {
    candidates: errands,
    choose: (mind, ask) => playCard(mind, ask) ?? playBacking(mind, ask) ?? spendSupport(mind, ask),
    isIdle(ask) {
      const { events, backing, supportCards } = ask.goods;
      const playable = events.length + sum(Object.values(backing)) + (spendsSupport(ask) ? supportCards : 0);
      return !hasBegun(ask) || playable === 0;
    },
    shared: true,
  },
};

function spendSupport({ board }: Mind, ask: DeskAsk): Action | undefined {
  const amount = spendsSupport(ask) && board.map.pulse > 0 ? ask.goods.supportCards : 0;
  return amount > 0 ? { type: 'spend-support', on: 'orders', amount } : undefined;
}

function playCard(mind: Mind, { goods }: DeskAsk): Action | undefined {
  // In Planning a corporation can get a contract for a card instead.
  const isForSale = !mind.isNation && allows(mind.board, 'sheet');
  const least = isForSale ? mind.number('contractCapital') : threshold(mind);
  for (const card of new Set(goods.events)) {
    const event = get(mind.reference.events, card);
    // It cannot tell what words would do.
    if (isWordsAlone(event)) continue;
    const { aim, worth } = bestAim(
      mind,
      event,
      (at) => worthOf(mind, event.effects, { self: mind.id, ...at }) + spiteIn(mind, event.effects, at),
    );
    if (worth >= least) return { type: 'play-card', card, targets: aim };
  }
  return undefined;
}

function playBacking(mind: Mind, ask: DeskAsk): Action | undefined {
  const { backing } = ask.goods;
  const uses: { use: BackingUse; worth: number }[] = [];
  const nations = (): string[] => ask.nations.filter((team) => mind.caresAbout(team) || hostilityTo(mind, team) > 0);
  if (backing.business > 0) uses.push({ use: { backing: 'business' }, worth: mind.number('businessCapital') });
  if (backing.political > 0 && allows(ask, 'council')) {
    for (const nation of nations())
      uses.push({ use: { backing: 'political', nation }, worth: 2 * VOTE * Math.sign(mind.regard(nation)) });
  }
  for (const nation of backing.media > 0 ? nations() : []) {
    for (const direction of ['up', 'down'] as const) {
      const swing = (direction === 'up' ? 1 : -1) * mind.number('mediaSwing');
      const worth = stabilityWorth(mind, nation, swing) + (direction === 'down' ? hostilityTo(mind, nation) : 0);
      uses.push({ use: { backing: 'media', nation, direction }, worth });
    }
  }
  if (backing.expert > 0) {
    for (const venture of venturesOf(mind.board, mind.id)) {
      const { nation, corporation } = venture;
      uses.push({ use: { backing: 'expert', venture: { nation, corporation } }, worth: stepWorth(mind, venture) });
    }
    if (ask.crisisBroken)
      uses.push({ use: { backing: 'expert', venture: null }, worth: RESEARCH * zealFor(mind, 'partnerships') });
  }
  const choice = best(uses, ({ worth }) => worth);
  return choice && choice.worth >= threshold(mind) ? { type: 'play-backing', use: choice.use } : undefined;
}

function threshold(mind: Mind): number {
  return mind.incomesLeft === 0 && phaseOf(mind.board).inPlay ? 0.01 : WORTH_PLAYING;
}

function errands(ask: DeskAsk, rng: Rng, reference: Reference): Action[] {
  const nation = rng.pick(ask.nations);
  const uses: BackingUse[] = [
    { backing: 'political', nation },
    { backing: 'media', nation, direction: rng.pick(['up', 'down'] as const) },
    { backing: 'business' },
    { backing: 'expert', venture: rng.pick([null, ...ask.ventures]) },
  ];
  const aimOf = (card: string): Targets => randomAim(get(reference.events, card).targets, ask, reference, rng);
  return [
    ...ask.goods.events.map((card): Action => ({ type: 'play-card', card, targets: aimOf(card) })),
    ...uses.map((use): Action => ({ type: 'play-backing', use })),
    { type: 'spend-support', on: rng.pick(['orders', ...AREAS] as const), amount: 1 },
  ];
}
