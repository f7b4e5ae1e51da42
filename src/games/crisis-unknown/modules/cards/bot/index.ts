import { best, sum } from '../../../../../engine/lists.ts';
import { stabilityWorth, VOTE } from '../../../bots/holdings.ts';
import type { Mind } from '../../../bots/mind.ts';
import { favoured } from '../../../bots/wants.ts';
import { stepWorth, venturesOf, worthOf } from '../../../bots/worth.ts';
import type { Action, BackingUse, DeskAsk } from '../../../public/actions.ts';
import { holds } from '../../../public/conditions.ts';
import { zealFor } from '../../crisis/bot/index.ts';
import { bestPlay, sellCapital } from '../../trade/bot/index.ts';

/** A card or backing that is worth less than this is kept for a better moment, while there is one to come. */
const WORTH_PLAYING = 0.8;
const RESEARCH = 4;

export function hasBusiness({ phase, choices, bets, goods, nations, team }: DeskAsk): boolean {
  if (phase !== 'planning' && phase !== 'play') return false;
  const backing = sum(Object.values(goods.backing));
  const spare = !nations.includes(team) ? 0 : phase === 'planning' ? goods.capital : goods.supportCards;
  return goods.events.length + backing + spare + (phase === 'play' ? choices.length + bets.length : 0) > 0;
}

/** What any member may do for the team: declare, bet, play cards and backing, and put spare goods to use. */
export function manage(mind: Mind, ask: DeskAsk): Action | undefined {
  const action = declare(mind, ask) ?? bet(mind, ask) ?? playCard(mind, ask) ?? playBacking(mind, ask);
  if (action || !mind.isNation) return action;
  const { supportCards } = ask.goods;
  const hasOrdersToGive = ask.phase === 'play' && mind.board.map.pulse > 0;
  return hasOrdersToGive && supportCards > 0
    ? { type: 'spend-support', on: 'orders', amount: supportCards }
    : sellCapital(mind, ask);
}

/** It keeps its options open until one is made good, pays for declaring, or time is short. */
function declare(mind: Mind, { choices, phase }: DeskAsk): Action | undefined {
  for (const objective of phase === 'play' ? mind.team.objectives : []) {
    if (objective.goal.type !== 'choice' || !choices.some((open) => open.objective === objective.id)) continue;
    const { id, condition, effects } = favoured(mind, objective, objective.goal.options);
    const scope = { self: mind.id };
    const isDue =
      mind.incomesLeft === 0 ||
      (mind.board.round > mind.board.rounds / 2 &&
        (worthOf(mind, effects, scope) > 0 || holds(mind, condition, scope)));
    if (isDue) return { type: 'declare', objective: objective.id, option: id };
  }
  return undefined;
}

/** As late as it may, on whoever has made the best start. */
function bet(mind: Mind, { bets, phase }: DeskAsk): Action | undefined {
  if (
    bets.length === 0 ||
    phase !== 'play' ||
    mind.board.round < Math.min(mind.board.rounds, mind.number('lastBettingRound'))
  )
    return undefined;
  const form = (team: string): number =>
    (mind.board.objectives.find((objective) => objective.team === team)?.completion ?? 0) +
    mind.leaning(`bet ${team}`) / 2 +
    mind.regard(team);
  const on = best(bets, form);
  return on ? { type: 'bet', on } : undefined;
}

function playCard(mind: Mind, { goods, phase }: DeskAsk): Action | undefined {
  // In Planning a corporation can get a contract for a card instead.
  const isForSale = !mind.isNation && phase === 'planning';
  const least = isForSale ? mind.number('contractCapital') : threshold(mind);
  for (const card of new Set(goods.events)) {
    const { aim, worth } = bestPlay(mind, card);
    if (worth >= least) return { type: 'play-card', card, targets: aim };
  }
  return undefined;
}

function playBacking(mind: Mind, ask: DeskAsk): Action | undefined {
  const { backing } = ask.goods;
  const uses: { use: BackingUse; worth: number }[] = [];
  const nations = (): string[] => mind.concerns.filter((team) => ask.nations.includes(team));
  if (backing.business > 0) uses.push({ use: { backing: 'business' }, worth: mind.number('businessCapital') });
  if (backing.political > 0 && ask.phase === 'play') {
    for (const nation of nations())
      uses.push({ use: { backing: 'political', nation }, worth: 2 * VOTE * Math.sign(mind.regard(nation)) });
  }
  for (const nation of backing.media > 0 ? nations() : []) {
    for (const [direction, sign] of [
      ['up', 1],
      ['down', -1],
    ] as const) {
      uses.push({
        use: { backing: 'media', nation, direction },
        worth: stabilityWorth(mind, nation, sign * mind.number('mediaSwing')),
      });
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
  return mind.incomesLeft === 0 && mind.board.phase === 'play' ? 0.01 : WORTH_PLAYING;
}
