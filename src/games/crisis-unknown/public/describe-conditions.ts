import { capitalised, listed, plural } from '../../../engine/words.ts';
import { meant } from './conditions.ts';
import { clamp, find } from './lookup.ts';
import type { Names } from './names.ts';
import { figure } from './numbers.ts';
import { phrase, type Say, type Wording } from './say.ts';
import { AREA_NAMES, type Feat } from './terms.ts';
import type { Condition, Goal, Measure, Scope, Who } from './vocabulary.ts';
import { TARGET_NAMES } from './vocabulary.ts';

const UNCHOSEN: Record<string, Wording> = {
  $self: 'your team',
  $nation: phrase`the chosen nation`,
  $corporation: phrase`the chosen corporation`,
  $city: 'the chosen city',
  $market: 'the chosen market',
  $nations: phrase`every nation`,
  $corporations: phrase`every corporation`,
  $backers: phrase`each nation that backs it`,
};

/** These stand for several teams, whose figures are added. */
const POOLED: Record<string, Wording> = {
  $nations: phrase`the nations`,
  $corporations: phrase`the corporations`,
  $backers: 'its backers',
};

/** The range that a condition allows a measure. */
interface Bounds {
  least?: number;
  most?: number;
}

const HELD = { stability: phrase`stability`, warheads: phrase`warheads`, allies: 'allies' };

const FEAT_WORDS: Record<Feat, Wording> = {
  battles: 'battles won',
  takeovers: 'shares taken over',
  deals: 'Partnerships games won',
  strikes: phrase`nuclear strikes made`,
  aid: 'points of help against the crisis given',
};

const FEAT_DEEDS: Record<Feat, [verb: string, thing: Wording, rest?: string]> = {
  battles: ['won', 'battle'],
  takeovers: ['taken over', 'share'],
  deals: ['won', 'game', ' of Partnerships'],
  strikes: ['made', phrase`nuclear strike`],
  aid: ['given', 'point', ' of help against the crisis'],
};

/** The name of what a word stands for, or a phrase for it while nothing is chosen. */
export function wordFor(word: string, name: (id: string) => string, scope: Scope, say: Say): string {
  const id = word === '$backers' ? undefined : meant(word, scope);
  return id === undefined ? say(UNCHOSEN[word] ?? word) : name(id);
}

/** A noun phrase, such as "cities controlled by Russia among Kyiv and Minsk". */
export function describeMeasure(measure: Measure, names: Names, scope: Scope = {}): string {
  const list = (words: string[], name: (id: string) => string, conjunction?: string): string =>
    listOf(words, name, scope, names.say, conjunction);
  const among = (words: string[] | undefined, name: (id: string) => string, link = 'among'): string =>
    words ? ` ${words.length === 1 ? 'in' : link} ${list(words, name)}` : '';
  const kinds = (words: string[] | undefined): string => (words ? `${listed(words, 'or')} ` : '');
  const teamOrAny = (who: Who): string => (who === '$nations' ? names.say`any nation` : who);
  const teams = (of: Who[]): string => list(of.map(teamOrAny), names.the.team, 'or');
  switch (measure.type) {
    case 'stability':
    case 'warheads':
    case 'allies':
      return names.say`${HELD[measure.type]} of ${list(measure.of, names.the.team)}`;
    case 'cities':
      return `cities controlled by ${teams(measure.of)}${measure.cities ? ` out of ${list(onMap(measure.cities, names), names.city)}` : ''}`;
    case 'bases':
      return `bases of ${teams(measure.of)}${among(measure.regions, names.the.region, 'in')}`;
    case 'seas':
      return `seas controlled by ${teams(measure.of)}${among(measure.regions, names.the.region)}`;
    case 'presence':
      return `regions with units of ${teams(measure.of)}${among(measure.regions, names.the.region)}`;
    case 'shares':
      return `shares held by ${teams(measure.of)}${among(measure.markets, names.the.market, 'in')}`;
    case 'leads':
      return `markets led outright by ${teams(measure.of)}${among(measure.markets, names.the.market)}`;
    case 'stakes':
      return `markets where ${teams(measure.of)} has ${plural(measure.shares, 'share')} or more${among(measure.markets, names.the.market)}`;
    case 'contracts':
    case 'clients': {
      const areas = kinds(measure.areas?.map((area) => names.say(AREA_NAMES[area])));
      const from = measure.nations ? ` from ${list(measure.nations, names.the.team, 'or')}` : '';
      return measure.type === 'contracts'
        ? `${areas}contracts held by ${teams(measure.of)}${from}`
        : names.say`nations with ${areas}contracts held by ${teams(measure.of)}${among(measure.nations, names.the.team)}`;
    }
    case 'projects':
      return `${kinds(measure.fields)}projects completed by ${teams(measure.of)}`;
    case 'resolutions':
      return `${kinds(measure.kinds)}resolutions passed with the votes of ${teams(measure.of)}`;
    case 'feats':
      return names.say`${FEAT_WORDS[measure.feat]} by ${teams(measure.of)}`;
    case 'track':
      return `stages reached in “${find(names.reference.storylines, measure.storyline)?.title}”`;
    case 'marks':
      return `cities that are ${markText(measure.mark, names)}${among(measure.cities, names.city)}`;
    case 'round':
      return 'rounds begun';
    case 'margin':
      return 'the response’s lead over the threat';
    case 'beaten':
      return 'crises beaten';
  }
}

/** A clause without a full stop. */
export function describeCondition(condition: Condition, names: Names, scope: Scope = {}): string {
  switch (condition.type) {
    case 'all':
    case 'any': {
      const { type, conditions } = condition;
      const clauses = conditions.flatMap((part, index) => {
        // A floor and a ceiling on one measure are said once, as a range.
        const [before, after] = [conditions[index - 1], conditions[index + 1]];
        if (type === 'all' && isRange(before, part)) return [];
        if (type === 'all' && isRange(part, after) && 'amount' in part && after && 'amount' in after) {
          return describeBounds(part.measure, { least: part.amount, most: after.amount }, names, scope);
        }
        const clause = describeCondition(part, names, scope);
        return part.type === 'any' && type === 'all' ? `either ${clause}` : clause;
      });
      return clauses.join(type === 'all' ? ', and ' : ', or ');
    }
    case 'more':
      return (
        describeLead(condition.measure, condition.than, names, scope) ??
        `the count of ${describeMeasure(condition.measure, names, scope)} is higher than that of ${describeMeasure(condition.than, names, scope)}`
      );
    default: {
      const { type, measure, amount } = condition;
      const yes = type === 'at-least';
      const plain = amount === (yes ? 1 : 0) ? describeFact(measure, yes, names, scope) : undefined;
      return plain ?? describeBounds(measure, yes ? { least: amount } : { most: amount }, names, scope);
    }
  }
}

export function describeGoal(goal: Goal, names: Names, scope: Scope = {}): string {
  const clause = (condition: Condition): string => describeCondition(condition, names, scope);
  switch (goal.type) {
    case 'all-or-nothing':
      return `All or nothing, at the end of the game. ${capitalised(clause(goal.condition))}.`;
    case 'degrees':
      return `By degrees, at the end of the game. Full marks if ${clause({ type: 'at-least', measure: goal.measure, amount: goal.target })}.`;
    case 'rounds':
      return `By degrees. Full marks if, as ${goal.target === 1 ? 'any one round ends' : `any ${goal.target} rounds end`}, ${clause(goal.condition)}.`;
    case 'choice':
      return `Declare one, and make it good by the end. ${goal.options.map((option) => `${option.title} (${clause(option.condition)}).`).join(' ')}`;
    case 'words':
      return `${goal.text} A facilitator rules on it at the end.`;
    case 'bets':
      return `Bet on ${listed(goal.on.map((kind) => names.say`a ${TARGET_NAMES[kind]}`))} to meet ${goal.on.length === 1 ? 'its public objective' : 'their public objectives'} in full.`;
  }
}

export function markText(mark: string, names: Names): string {
  return find(names.reference.marks, mark)?.text ?? mark;
}

/** "Cube Corp holds more shares than Helix Corp in the Gulf Market", when two teams are compared on one thing. */
function describeLead(measure: Measure, than: Measure, names: Names, scope: Scope): string | undefined {
  if (!('of' in measure && 'of' in than)) return undefined;
  const isTeam = ({ of }: { of: Who[] }): boolean => of.length === 1 && !of.some((who) => who in POOLED);
  if (!isTeam(measure) || !isTeam(than) || JSON.stringify({ ...measure, of: than.of }) !== JSON.stringify(than))
    return undefined;
  const [one, other] = [measure, than].map(({ of }) => listOf(of, names.the.team, scope, names.say));
  if (measure.type === 'cities') {
    const cities = measure.cities
      ? `of ${listOf(onMap(measure.cities, names), names.city, scope, names.say)}`
      : 'cities';
    return `${one} controls more ${cities} than ${other}`;
  }
  if (measure.type !== 'shares') return undefined;
  return `${one} holds more shares than ${other}${measure.markets ? ` in ${listOf(measure.markets, names.the.market, scope, names.say)}` : ''}`;
}

/** Without those that are out of play, unless all are. */
function onMap(cities: string[], { reference: { absentCities = [] } }: Names): string[] {
  const present = cities.filter((city) => !absentCities.some(({ id }) => id === city));
  return present.length > 0 ? present : cities;
}

function isRange(floor: Condition | undefined, ceiling: Condition | undefined): boolean {
  if (floor?.type !== 'at-least' || ceiling?.type !== 'at-most') return false;
  return JSON.stringify(floor.measure) === JSON.stringify(ceiling.measure);
}

/** "at least 2", "at most 3", "exactly 1", "between 1 and 3". */
function quantity({ least, most }: Bounds): string {
  if (most === undefined) return `at least ${figure(least ?? 0)}`;
  if (least === undefined) return `at most ${figure(most)}`;
  return least === most ? `exactly ${figure(most)}` : `between ${figure(least)} and ${figure(most)}`;
}

/** "at least 2 battles", "no battles". */
function counted(bounds: Bounds, one: string, many = `${one}s`): string {
  if (bounds.most === 0) return `no ${many}`;
  return `${quantity(bounds)} ${(bounds.most ?? bounds.least) === 1 ? one : many}`;
}

/** "Hanoi or Manila", "both Hanoi and Manila", "at least 2 of Hanoi, Manila and Taipei". */
function someOf(bounds: Bounds, places: string[]): string {
  const { least, most } = bounds;
  // A name such as "Egypt and Libya" needs a comma to end the one before it.
  const apart = places.some((place) => place.includes(' and '));
  const list = (conjunction: string): string =>
    apart && places.length > 1
      ? `${places.slice(0, -1).join(', ')}, ${conjunction} ${places.at(-1)}`
      : listed(places, conjunction);
  if (most === undefined && least === 1) return list('or');
  if (most === undefined && least === places.length) return `${least === 2 ? 'both' : 'all of'} ${list('and')}`;
  return `${most === 0 ? 'none' : quantity(bounds)} of ${list('and')}`;
}

function describeBounds(measure: Measure, bounds: Bounds, names: Names, scope: Scope): string {
  if ('of' in measure) return describeTeams(measure, bounds, names, scope);
  switch (measure.type) {
    case 'track':
      return describeStage(measure.storyline, bounds, names);
    case 'marks': {
      const cities = measure.cities?.map((city) => wordFor(city, names.city, scope, names.say));
      const verb = (bounds.most ?? bounds.least) === 1 ? 'is' : 'are';
      return `${cities ? someOf(bounds, cities) : counted(bounds, 'city', 'cities')} ${verb} ${markText(measure.mark, names)}`;
    }
    case 'round':
      return `the game has run for ${counted(bounds, 'round')}, counting this one`;
    case 'margin':
      if (bounds.most === undefined && (bounds.least ?? 0) < 0) {
        return `the response falls short of the threat by ${quantity({ most: -(bounds.least ?? 0) })}`;
      }
      return `the response leads the threat by ${quantity(bounds)}`;
    case 'beaten':
      return `the crisis is ${bounds.most === 0 ? 'not ' : ''}beaten`;
  }
}

/** A storyline's stages go by their names, as on its track. */
function describeStage(storyline: string, { least, most }: Bounds, names: Names): string {
  const { title, stages = [] } = find(names.reference.storylines, storyline) ?? {};
  const stage = (index = 0): string => `“${stages[clamp(index, 0, stages.length - 1)]}”`;
  if (most === undefined) return `“${title}” has reached ${stage(least)}`;
  if ((least ?? 0) === most) return `“${title}” stands at ${stage(most)}`;
  const limit = `gone beyond ${stage(most)}`;
  return `“${title}” has ${least ? `reached ${stage(least)} but not` : 'not'} ${limit}`;
}

/** "Japan controls at least 2 of Hanoi, Manila and Taipei". */
function describeTeams(measure: Extract<Measure, { of: Who[] }>, bounds: Bounds, names: Names, scope: Scope): string {
  const several = measure.of.length > 1 || measure.of.some((who) => who in POOLED);
  const teams = listed(
    measure.of.map((who) => names.say(POOLED[who] ?? wordFor(who, names.the.team, scope, names.say))),
  );
  const does = (verb: string): string =>
    several ? `${teams} together ${verb}` : `${teams} ${verb === 'have' ? 'has' : `${verb}s`}`;
  const named = (words: string[], name: (id: string) => string): string[] =>
    words.map((word) => wordFor(word, name, scope, names.say));
  const among = (words: string[] | undefined, name: (id: string) => string, one: string, many?: string): string =>
    words ? someOf(bounds, named(words, name)) : counted(bounds, one, many);
  const kind = (kinds: string[] | undefined, thing: string): string =>
    counted(bounds, kinds ? `${listed(kinds, 'or')} ${thing}` : thing);
  switch (measure.type) {
    case 'stability':
      return names.say`${does('have')} a stability of ${quantity(bounds)}`;
    case 'warheads':
      return `${does('have')} ${counted(bounds, names.say`warhead`, names.say`warheads`)}`;
    case 'allies':
      return `${does('have')} ${counted(bounds, 'ally', 'allies')}`;
    case 'cities':
      return `${does('control')} ${among(measure.cities && onMap(measure.cities, names), names.city, 'city', 'cities')}`;
    case 'seas':
      return `${does('control')} ${among(measure.regions, names.the.region, 'sea')}`;
    case 'bases':
    case 'presence':
      return `${does('have')} a ${measure.type === 'bases' ? 'base' : 'unit'} in ${among(measure.regions, names.the.region, 'region')}`;
    case 'leads':
      return `${does('lead')} outright in ${among(measure.markets, names.the.market, 'market')}`;
    case 'stakes':
      return `${does('have')} ${plural(measure.shares, 'share')} or more in ${among(measure.markets, names.the.market, 'market')}`;
    case 'shares': {
      const markets = measure.markets && named(measure.markets, names.the.market);
      return `${does('hold')} ${counted(bounds, 'share')}${markets ? ` ${markets.length > 1 ? 'across' : 'in'} ${listed(markets)}` : ''}`;
    }
    case 'contracts':
    case 'clients': {
      const areas = measure.areas?.map((area) => names.say(AREA_NAMES[area]));
      if (measure.type === 'clients') {
        return `${does('hold')} ${areas ? `${listed(areas, 'or')} ` : ''}contracts from ${among(measure.nations, names.the.team, names.say`nation`, names.say`nations`)}`;
      }
      const from = measure.nations ? ` from ${listed(named(measure.nations, names.the.team), 'or')}` : '';
      return `${does('hold')} ${kind(areas, 'contract')}${from}`;
    }
    case 'projects':
      return `${does('have')} completed ${kind(measure.fields, 'project')}`;
    case 'resolutions':
      return `${does('have')} helped to pass ${kind(measure.kinds, 'resolution')}`;
    case 'feats': {
      const [verb, thing, rest = ''] = FEAT_DEEDS[measure.feat];
      return `${does('have')} ${verb} ${counted(bounds, names.say(thing))}${rest}`;
    }
  }
}

/** Says in plain words that there is one of a thing, or none, where counting would read oddly. */
function describeFact(measure: Measure, yes: boolean, names: Names, scope: Scope): string | undefined {
  const is = yes ? 'is' : 'is not';
  const only = (words: string[] | undefined, name: (id: string) => string): string | undefined =>
    words?.length === 1 ? wordFor(words[0] as string, name, scope, names.say) : undefined;
  const teams = 'of' in measure ? listOf(measure.of, names.the.team, scope, names.say, 'or') : '';
  const about = (subject: string | undefined, rest: string): string | undefined =>
    subject && `${subject} ${is} ${rest}`;
  switch (measure.type) {
    case 'beaten':
      return `the crisis ${is} beaten`;
    case 'cities':
      return about(only(measure.cities, names.city), `controlled by ${teams}`);
    case 'seas':
      return about(only(measure.regions, names.the.region), `controlled by ${teams}`);
    case 'leads':
      return about(only(measure.markets, names.the.market), `led outright by ${teams}`);
    case 'marks':
      if (measure.cities) return about(only(measure.cities, names.city), markText(measure.mark, names));
      return yes ? markText(measure.mark, names) : denied(markText(measure.mark, names));
    default:
      return undefined;
  }
}

/** "Britain has not chosen", from "Britain has chosen". */
function denied(fact: string): string {
  const denial = fact.replace(/ (is|are|(?:has|have)(?= \w+e[dn]\b)) /, ' $1 not ');
  return denial === fact ? `it is not true that ${fact}` : denial;
}

function listOf(words: string[], name: (id: string) => string, scope: Scope, say: Say, conjunction?: string): string {
  const named = words.map((word) => wordFor(word, name, scope, say));
  return listed(named, conjunction);
}
