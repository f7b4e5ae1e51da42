import { capitalised, listed, plural } from '../../../engine/words.ts';
import { BACKING_NAMES } from '../../partnerships/public/cards.ts';
import { possessive } from './articles.ts';
import { describeCondition, markText, wordFor } from './describe-conditions.ts';
import { describeRuleChange } from './describe-rules.ts';
import { find } from './lookup.ts';
import type { Names } from './names.ts';
import { type EventCard, isWordsAlone } from './reference.ts';
import type { Say } from './say.ts';
import { MODULE_NAMES, type UnitKind } from './terms.ts';
import type { Effect, Scope, SecretKind, Targets } from './vocabulary.ts';

const SECRET_WORDS: Record<SecretKind, (team: string, say: Say) => string> = {
  sheet: (team) => `read ${possessive(team)} sheet for this round`,
  objective: (team) => `learn a secret objective of ${team}`,
  spies: (team) => `learn who has spied on ${team} in this round and the last`,
  forces: (team) => `learn the power of every unit of ${team}`,
  holdings: (team, say) => say`see the Capital and cards of ${team}`,
  omens: () => 'learn what the omens mean, and give the world a start on it',
};

/** An effect, and the words for those of its parts that many effects have. */
interface Parts<Described> extends Record<'who' | 'city' | 'market' | 'gains' | 'otherwise', string> {
  effect: Described;
  names: Names;
  say: Say;
  scope: Scope;
  amount: number;
  size: number;
  all(effects: Effect[]): string;
}

const CLAUSES: { [Type in Effect['type']]: (parts: Parts<Effect & { type: Type }>) => string } = {
  stability: ({ who, size, gains, say }) => say`${who} ${gains} ${size} stability`,
  support: ({ who, size, gains, say }) => say`${who} ${gains} ${size} Support at the next income`,
  'base-support': ({ who, size, gains, say }) => say`${who} ${gains} ${size} base Support for good`,
  capital: ({ who, size, gains, say }) => say`${who} ${gains} ${size} Capital`,
  votes: ({ who, size, gains }) => `${who} ${gains} ${plural(size, 'vote card')} this round`,
  draw: ({ who, size }) => `${who} draws ${plural(size, 'event card')}`,
  power: ({ who, size, gains }) => `each unit of ${who} ${gains} ${size} power`,
  air: ({ who, size, gains, say }) => `${who} ${gains} ${plural(size, say`air power card`)}`,
  warheads: ({ who, size, gains, say }) => `${who} ${gains} ${plural(size, say`warhead`, say`warheads`)}`,
  'project-steps': ({ who, size, gains }) => `the most advanced project of ${who} ${gains} ${plural(size, 'step')}`,
  influence: ({ who, city, size, gains, say }) => say`${who} ${gains} ${size} influence in ${city}`,
  garrison: ({ city, size, gains }) => `the garrison of ${city} ${gains} ${size} strength`,
  unalign: ({ city, say }) => say`all influence in ${city} is wiped out`,
  liberate: ({ city }) => `any occupation of ${city} ends`,
  ruin: ({ city }) => `${city} is ruined`,
  rebuild: ({ city, say }) => say`${city} is rebuilt, and returns to any nation that held it`,
  disarm: ({ who, say }) => say`every armed warhead of ${who} is stood down`,
  'clean-up': ({ size }) => `${size} of the threat that strikes added to the crisis is worked off`,
  shares: ({ who, market, amount, size }) =>
    `${who} ${amount < 0 ? 'loses' : 'takes'} ${plural(size, amount < 0 ? 'share' : 'empty share')} in ${market}`,
  'market-size': ({ market, size, gains }) => `${market} ${gains} ${plural(size, 'share')}`,
  card: ({ effect, who, names }) => `${who} gains the card “${names.card(effect.card)}”`,
  backing: ({ effect, who }) => `${who} gains ${BACKING_NAMES[effect.backing]} backing`,
  steal: ({ who }) => `take a random event card from ${who}`,
  discard: ({ who }) => `${who} discards a random event card`,
  sabotage: ({ who }) => `the strongest unit of ${who} loses all its power`,
  guard: ({ who }) => `${who} is guarded against operations until the end of next round`,
  unit({ effect, names, scope }) {
    const where = effect.region ? `in ${names.the.region(effect.region)}` : 'at home';
    return `${aUnit(effect.kind)} ${effect.power > 0 ? `of power ${effect.power} ` : ''}appears ${where} for ${wordFor(effect.owner, names.the.team, scope, names.say)}`;
  },
  base: ({ who, city }) => `${who} gains a base in ${city} if it controls the city`,
  pact: ({ effect, who, names, scope }) =>
    `${who} and ${wordFor(effect.with, names.the.team, scope, names.say)} become allies`,
  rule({ effect, who, amount, names, scope }) {
    const place = effect.place
      ? ` in ${wordFor(effect.place, (id) => describePlace(id, names), scope, names.say)}`
      : '';
    return `${describeRuleChange(effect.rule, amount, who || undefined, place, names.say)}${duration(effect.rounds)}`;
  },
  table: ({ effect, names }) =>
    names.say`“${find(names.reference.resolutions, effect.resolution)?.title ?? effect.resolution}” goes before the Council`,
  track: ({ effect, amount, size, names }) =>
    `“${find(names.reference.storylines, effect.storyline)?.title}” goes ${amount < 0 ? 'back' : 'forward'} ${plural(size, 'step')}`,
  mark: ({ effect, city, names }) => `${city && `${city} is now `}${markText(effect.mark, names)}`,
  unmark: ({ effect, city, names }) =>
    `${city ? `${city} is no longer` : 'it is no longer true that'} ${markText(effect.mark, names)}`,
  reveal: ({ effect, who, say }) => SECRET_WORDS[effect.secret](who, say),
  aid: ({ effect, amount, size, say }) =>
    `the ${say(MODULE_NAMES[effect.front])} front against the crisis ${amount < 0 ? 'falls back' : 'advances'} by ${size}`,
  threat: ({ amount, size }) => `the threat of the crisis ${amount < 0 ? 'falls' : 'rises'} by ${size}`,
  headline: ({ effect }) => `the news reads “${effect.text}”`,
  chance: ({ effect, all, otherwise }) => `with a ${effect.percent}% chance, ${all(effect.effects)}${otherwise}`,
  if: ({ effect, all, otherwise, names, scope }) =>
    `if ${describeCondition(effect.condition, names, scope)}, then ${all(effect.effects)}${otherwise}`,
};

export function aUnit(kind: UnitKind): string {
  return kind === 'army' ? 'an army' : `a ${kind}`;
}

/** What a card does, or for one of words alone, its words. */
export function describeCard(card: EventCard, names: Names): { does: string; flavour: string } {
  if (isWordsAlone(card)) return { does: card.text, flavour: 'A facilitator rules on it.' };
  return { does: describeEffects(card.effects, names).join(' '), flavour: card.text };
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
  const who = 'who' in effect && effect.who ? wordFor(effect.who, names.the.team, scope, names.say) : '';
  const city = 'city' in effect && effect.city ? wordFor(effect.city, names.city, scope, names.say) : '';
  const market = 'market' in effect ? wordFor(effect.market, names.the.market, scope, names.say) : '';
  const amount = 'amount' in effect ? effect.amount : 0;
  const size = Math.abs(amount);
  const gains = amount < 0 ? 'loses' : 'gains';
  const all = (effects: Effect[]): string =>
    listed(effects.map((part) => clauseOf(part, names, scope))) || 'nothing happens';
  const otherwise = 'otherwise' in effect && effect.otherwise.length > 0 ? `; otherwise ${all(effect.otherwise)}` : '';
  const clause = CLAUSES[effect.type] as (parts: Parts<Effect>) => string;
  return clause({ effect, names, say: names.say, scope, who, city, market, amount, size, gains, all, otherwise });
}

function duration(rounds: number | undefined): string {
  if (rounds === undefined) return '';
  return rounds === 0 ? ', this round' : `, in this round and the next${rounds > 1 ? ` ${rounds}` : ''}`;
}

/** " (Japan)", to follow the title of whatever was aimed. */
export function aimedAt(targets: Targets, names: Names): string {
  return describeTargets(targets, names).replace(/.+/, ' ($&)');
}
