import { must } from '../../../../../engine/lists.ts';
import { capitalised, plural } from '../../../../../engine/words.ts';
import { meant } from '../../../public/conditions.ts';
import { describeMeasure, wordFor } from '../../../public/describe-conditions.ts';
import { describeEffect } from '../../../public/describe-effects.ts';
import type { Names } from '../../../public/names.ts';
import { PAID_WITH_INCOME } from '../../../public/numbers.ts';
import type { Say } from '../../../public/say.ts';
import type { TeamId } from '../../../public/terms.ts';
import type { Effect, Scope } from '../../../public/vocabulary.ts';
import type { Initiative, InitiativeKind, Means, Undertaking } from './types.ts';

/** In each phase a role may make one choice of each sort that it has. */
export const CHOICES = ['forecast', 'accord', 'action'] as const;
export type Choice = (typeof CHOICES)[number];

export function choiceOf({ kind }: { kind: InitiativeKind }): Choice {
  return kind === 'public' || kind === 'secret' ? 'action' : kind;
}

/** Whether it uses up its role's choice. */
export function stands({ status }: Undertaking): boolean {
  return status !== 'declined' && status !== 'withdrawn';
}

export function scopeOf({ team, targets }: Pick<Undertaking, 'team' | 'targets'>): Scope {
  return { ...targets, self: team };
}

/** The team whose consent an accord needs. */
export function partnerOf({ targets }: Pick<Undertaking, 'targets'>): TeamId {
  return must(targets.nation ?? targets.corporation, 'partner');
}

/** Such an initiative is not offered in the last round, when part of its price or its gain would never come. */
export function reachesNextRound({ effects, otherwise = [] }: Pick<Initiative, 'effects' | 'otherwise'>): boolean {
  return [...effects, ...otherwise].some((effect) => {
    if (effect.type === 'chance' || effect.type === 'if') return reachesNextRound(effect);
    return effect.type === 'support' || (effect.type === 'rule' && (effect.rounds ?? 0) > 0);
  });
}

/** Why a team cannot pay its part. What the scope leaves unchosen is passed over. */
export function checkMeans(means: Means, effects: readonly Effect[], scope: Scope, say: Say): string | undefined {
  for (const effect of effects) {
    if (!('amount' in effect && 'who' in effect) || effect.amount >= 0) continue;
    const lack = meant(effect.who ?? '', scope) === means.team && lackFor(means, effect, -effect.amount, scope, say);
    if (lack) return lack;
  }
  return undefined;
}

function lackFor(
  { capital, votes, influence, shares }: Means,
  effect: Effect,
  price: number,
  scope: Scope,
  say: Say,
): string | false {
  const isShort = (held: Record<string, number>, word: string): boolean => {
    const place = meant(word, scope);
    return place !== undefined && (held[place] ?? 0) < price;
  };
  switch (effect.type) {
    case 'capital':
      return capital < price && say`It costs ${price} Capital, and your team has ${capital}.`;
    case 'votes':
      return votes !== null && votes < price && `Your team needs ${plural(price, 'vote card')} to give.`;
    case 'influence':
      return isShort(influence, effect.city) && say`Your team needs ${price} influence there.`;
    case 'shares':
      return isShort(shares, effect.market) && `Your team needs ${plural(price, 'share')} there.`;
    default:
      return false;
  }
}

/** This round's income has been paid before any initiative, so a change to it "in this round and the next" comes once. */
function describe(effect: Effect, names: Names, scope: Scope): string {
  const isOnce = effect.type === 'rule' && effect.rounds === 1 && PAID_WITH_INCOME.includes(effect.rule);
  if (!isOnce || !effect.who) return describeEffect(effect, names, scope);
  const size = Math.abs(effect.amount);
  const what = effect.rule === 'supportCards' ? plural(size, names.say`Support card`) : names.say`${size} Capital`;
  const who = capitalised(wordFor(effect.who, names.the.team, scope, names.say));
  return `${who} ${effect.amount < 0 ? 'loses' : 'gains'} ${what} at the next income.`;
}

/** What it does, a sentence a line. */
export function describeInitiative(initiative: Initiative, names: Names, scope: Scope = {}): string[] {
  const { effects, measure, rise, otherwise = [] } = initiative;
  const lines = effects.map((effect) => describe(effect, names, scope));
  const missed = otherwise.map((effect) => describe(effect, names, scope));
  if (!measure) return lines;
  return [
    `The forecast: ${describeMeasure(measure, names, scope)} will be up by ${rise} as this round ends.`,
    `If it is met: ${lines.join(' ')}`,
    `If it is missed: ${missed.join(' ') || 'Nothing happens.'}`,
  ];
}
