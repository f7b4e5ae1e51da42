import { capitalised, listed, plural } from '../../../engine/words.ts';
import { BACKING_NAMES } from '../../partnerships/public/cards.ts';
import { possessive } from './articles.ts';
import { describeCondition, markText, wordFor } from './describe-conditions.ts';
import { describeRuleChange } from './describe-rules.ts';
import { find } from './lookup.ts';
import type { Names } from './names.ts';
import { MODULE_NAMES, type UnitKind } from './terms.ts';
import type { Effect, Scope, SecretKind, Targets } from './vocabulary.ts';

const SECRET_WORDS: Record<SecretKind, (team: string) => string> = {
  sheet: (team) => `read ${possessive(team)} sheet for this round`,
  objective: (team) => `learn a secret objective of ${team}`,
  spies: (team) => `learn who has spied on ${team} in this round and the last`,
  forces: (team) => `learn the power of every unit of ${team}`,
  holdings: (team) => `see the Capital and cards of ${team}`,
  omens: () => 'learn what the omens mean, and give the world a start on it',
};

export function aUnit(kind: UnitKind): string {
  return kind === 'army' ? 'an army' : `a ${kind}`;
}

/** A sentence for each effect. */
export function describeEffects(effects: readonly Effect[], names: Names, scope: Scope = {}): string[] {
  return effects.map((effect) => describeEffect(effect, names, scope));
}

export function describeEffect(effect: Effect, names: Names, scope: Scope = {}): string {
  return `${capitalised(clauseOf(effect, names, scope))}.`;
}

/** "China and Hanoi", or nothing when nothing was chosen. */
export function describeTargets({ nation, corporation, city, market }: Targets, names: Names): string {
  const chosen = [
    nation && names.team(nation),
    corporation && names.team(corporation),
    city && names.city(city),
    market && names.market(market),
  ];
  return listed(chosen.filter((name) => name !== undefined));
}

/** The city, market or field of projects that a modifier is limited to. */
export function describePlace(place: string, names: Names): string {
  const { cities, markets } = names.reference;
  return find(markets, place) ? names.the.market(place) : (find(cities, place)?.name ?? `${place} projects`);
}

function clauseOf(effect: Effect, names: Names, scope: Scope): string {
  const who = 'who' in effect && effect.who ? wordFor(effect.who, names.the.team, scope) : '';
  const city = 'city' in effect && effect.city ? wordFor(effect.city, names.city, scope) : '';
  const market = 'market' in effect ? wordFor(effect.market, names.the.market, scope) : '';
  const amount = 'amount' in effect ? effect.amount : 0;
  const size = Math.abs(amount);
  const gains = amount < 0 ? 'loses' : 'gains';
  const all = (effects: Effect[]): string =>
    listed(effects.map((part) => clauseOf(part, names, scope))) || 'nothing happens';
  const otherwise = 'otherwise' in effect && effect.otherwise.length > 0 ? `; otherwise ${all(effect.otherwise)}` : '';
  switch (effect.type) {
    case 'stability':
      return `${who} ${gains} ${size} stability`;
    case 'support':
      return `${who} ${gains} ${size} Support at the next income`;
    case 'base-support':
      return `${who} ${gains} ${size} base Support for good`;
    case 'capital':
      return `${who} ${gains} ${size} Capital`;
    case 'votes':
      return `${who} ${gains} ${plural(size, 'vote card')} this round`;
    case 'draw':
      return `${who} draws ${plural(size, 'event card')}`;
    case 'power':
      return `each unit of ${who} ${gains} ${size} power`;
    case 'air':
      return `${who} ${gains} ${plural(size, 'air power card')}`;
    case 'warheads':
      return `${who} ${gains} ${plural(size, 'warhead')}`;
    case 'project-steps':
      return `the most advanced project of ${who} ${gains} ${plural(size, 'step')}`;
    case 'influence':
      return `${who} ${gains} ${size} influence in ${city}`;
    case 'garrison':
      return `the garrison of ${city} ${gains} ${size} strength`;
    case 'unalign':
      return `all influence in ${city} is wiped out`;
    case 'liberate':
      return `any occupation of ${city} ends`;
    case 'ruin':
      return `${city} is ruined`;
    case 'shares':
      return `${who} ${amount < 0 ? 'loses' : 'takes'} ${plural(size, amount < 0 ? 'share' : 'empty share')} in ${market}`;
    case 'market-size':
      return `${market} ${gains} ${plural(size, 'share')}`;
    case 'card':
      return `${who} gains the card “${names.card(effect.card)}”`;
    case 'backing':
      return `${who} gains ${BACKING_NAMES[effect.backing]} backing`;
    case 'steal':
      return `take a random event card from ${who}`;
    case 'discard':
      return `${who} discards a random event card`;
    case 'sabotage':
      return `the strongest unit of ${who} loses all its power`;
    case 'guard':
      return `${who} is guarded against operations until the end of next round`;
    case 'unit': {
      const where = effect.region ? `in ${names.the.region(effect.region)}` : 'at home';
      return `${aUnit(effect.kind)} ${effect.power > 0 ? `of power ${effect.power} ` : ''}appears ${where} for ${wordFor(effect.owner, names.the.team, scope)}`;
    }
    case 'base':
      return `${who} gains a base in ${city} if it holds the city`;
    case 'pact':
      return `${who} and ${wordFor(effect.with, names.the.team, scope)} become allies`;
    case 'rule': {
      const place = effect.place ? ` in ${wordFor(effect.place, (id) => describePlace(id, names), scope)}` : '';
      return `${describeRuleChange(effect.rule, amount, who || undefined, place)}${duration(effect.rounds)}`;
    }
    case 'table':
      return `“${find(names.reference.resolutions, effect.resolution)?.title}” goes before the Council`;
    case 'track':
      return `“${find(names.reference.storylines, effect.storyline)?.title}” goes ${amount < 0 ? 'back' : 'forward'} ${plural(size, 'step')}`;
    case 'mark':
      return `${city && `${city} is now `}${markText(effect.mark, names)}`;
    case 'unmark':
      return `${city ? `${city} is no longer` : 'it is no longer true that'} ${markText(effect.mark, names)}`;
    case 'reveal':
      return SECRET_WORDS[effect.secret](who);
    case 'aid':
      return `the ${MODULE_NAMES[effect.front]} front against the crisis ${amount < 0 ? 'falls back' : 'advances'} by ${size}`;
    case 'threat':
      return `the threat of the crisis ${amount < 0 ? 'falls' : 'rises'} by ${size}`;
    case 'headline':
      return `the news reads “${effect.text}”`;
    case 'chance':
      return `with a ${effect.percent}% chance, ${all(effect.effects)}${otherwise}`;
    case 'if':
      return `if ${describeCondition(effect.condition, names, scope)}, then ${all(effect.effects)}${otherwise}`;
  }
}

function duration(rounds: number | undefined): string {
  if (rounds === undefined) return '';
  return rounds === 0 ? ', this round' : `, in this round and the next${rounds > 1 ? ` ${rounds}` : ''}`;
}

/** " (Japan)", to follow the title of whatever was aimed. */
export function aimedAt(targets: Targets, names: Names): string {
  return describeTargets(targets, names).replace(/.+/, ' ($&)');
}
