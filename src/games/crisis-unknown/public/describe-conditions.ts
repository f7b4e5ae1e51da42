import { capitalised, listed, plural } from '../../../engine/words.ts';
import { meant } from './conditions.ts';
import { find } from './lookup.ts';
import type { Names } from './names.ts';
import { figure } from './numbers.ts';
import { AREA_NAMES, type Feat } from './terms.ts';
import type { Condition, Goal, Measure, Scope, Who } from './vocabulary.ts';

const UNCHOSEN: Record<string, string> = {
  $self: 'your team',
  $nation: 'the chosen nation',
  $corporation: 'the chosen corporation',
  $city: 'the chosen city',
  $market: 'the chosen market',
  $nations: 'every nation',
  $corporations: 'every corporation',
  $backers: 'each nation that backs it',
};

/** These stand for several teams, whose figures are added. */
const POOLED = ['$nations', '$corporations', '$backers'];

const FEAT_WORDS: Record<Feat, string> = {
  battles: 'battles won',
  takeovers: 'shares taken over',
  deals: 'Partnerships games won',
  strikes: 'nuclear strikes made',
  aid: 'help given against the crisis',
};

/** The name of what a word stands for, or a phrase for it while nothing is chosen. */
export function wordFor(word: string, name: (id: string) => string, scope: Scope): string {
  const id = word === '$backers' ? undefined : meant(word, scope);
  return id === undefined ? (UNCHOSEN[word] ?? word) : name(id);
}

/** A noun phrase, such as "cities held by Russia among Kyiv and Minsk". */
export function describeMeasure(measure: Measure, names: Names, scope: Scope = {}): string {
  const list = (words: string[], name: (id: string) => string, conjunction?: string): string =>
    listed(
      words.map((word) => wordFor(word, name, scope)),
      conjunction,
    );
  const among = (words: string[] | undefined, name: (id: string) => string, link = 'among'): string =>
    words ? ` ${words.length === 1 ? 'in' : link} ${list(words, name)}` : '';
  const kinds = (words: string[] | undefined): string => (words ? `${listed(words, 'or')} ` : '');
  const teams = (of: Who[]): string =>
    list(
      of.map((who) => (who === '$nations' ? 'any nation' : who)),
      names.the.team,
      'or',
    );
  switch (measure.type) {
    case 'stability':
    case 'warheads':
    case 'allies':
      return `${measure.type} of ${list(measure.of, names.the.team)}`;
    case 'cities':
      return `cities held by ${teams(measure.of)}${measure.cities ? ` out of ${list(measure.cities, names.city)}` : ''}`;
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
      const areas = kinds(measure.areas?.map((area) => AREA_NAMES[area]));
      const from = measure.nations ? ` from ${list(measure.nations, names.the.team, 'or')}` : '';
      return measure.type === 'contracts'
        ? `${areas}contracts held by ${teams(measure.of)}${from}`
        : `nations with ${areas}contracts held by ${teams(measure.of)}${among(measure.nations, names.the.team)}`;
    }
    case 'projects':
      return `${kinds(measure.fields)}projects completed by ${teams(measure.of)}`;
    case 'resolutions':
      return `${kinds(measure.kinds)}resolutions passed with the votes of ${teams(measure.of)}`;
    case 'feats':
      return `${FEAT_WORDS[measure.feat]} by ${teams(measure.of)}`;
    case 'track':
      return `steps taken in “${find(names.reference.storylines, measure.storyline)?.title}”`;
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
    case 'any':
      return condition.conditions
        .map((part) => describeCondition(part, names, scope))
        .join(condition.type === 'all' ? '; and ' : '; or ');
    case 'more':
      return `${describeMeasure(condition.measure, names, scope)}: more than ${describeMeasure(condition.than, names, scope)}`;
    default: {
      const { type, measure, amount } = condition;
      const yes = type === 'at-least';
      const plain = amount === (yes ? 1 : 0) ? describeFact(measure, yes, names, scope) : undefined;
      const bound = `${yes ? 'at least' : 'at most'} ${figure(amount)}`;
      return (
        plain ?? describeBound(measure, bound, names, scope) ?? `${describeMeasure(measure, names, scope)}: ${bound}`
      );
    }
  }
}

export function describeGoal(goal: Goal, names: Names, scope: Scope = {}): string {
  const clause = (condition: Condition): string => describeCondition(condition, names, scope);
  switch (goal.type) {
    case 'all-or-nothing':
      return `All or nothing, at the end of the game. ${capitalised(clause(goal.condition))}.`;
    case 'degrees':
      return `By degrees, at the end of the game. ${capitalised(describeMeasure(goal.measure, names, scope))}: ${goal.target} for full marks.`;
    case 'rounds':
      return `By degrees, at the end of ${plural(goal.target, 'round')}. ${capitalised(clause(goal.condition))}.`;
    case 'choice':
      return `Declare one, and make it good by the end. ${goal.options.map((option) => `${option.title} (${clause(option.condition)}).`).join(' ')}`;
    case 'bets':
      return `Bet on ${listed(goal.on.map((kind) => `a ${kind}`))} to meet ${goal.on.length === 1 ? 'its public objective' : 'their public objectives'} in full.`;
  }
}

export function markText(mark: string, names: Names): string {
  return find(names.reference.marks, mark)?.text ?? mark;
}

/** "Japan holds at least 2 of Hanoi, Manila and Taipei", for the measures of one team that have a verb. */
function describeBound(measure: Measure, bound: string, names: Names, scope: Scope): string | undefined {
  const [who, ...others] = 'of' in measure ? measure.of : [];
  if (who === undefined || others.length > 0 || POOLED.includes(who)) return undefined;
  const team = wordFor(who, names.the.team, scope);
  const among = (verb: string, words: string[] | undefined, name: (id: string) => string): string | undefined => {
    const places = words?.map((word) => wordFor(word, name, scope)) ?? [];
    if (places.length === 0) return undefined;
    return `${team} ${verb} ${bound === 'at least 1' ? listed(places, 'or') : `${bound} of ${listed(places)}`}`;
  };
  switch (measure.type) {
    case 'stability':
      return `${team} has a stability of ${bound}`;
    case 'cities':
      return among('holds', measure.cities, names.city);
    case 'seas':
      return among('controls', measure.regions, names.the.region);
    case 'bases':
      return among('has a base in', measure.regions, names.the.region);
    case 'presence':
      return among('has a unit in', measure.regions, names.the.region);
    case 'leads':
      return among('leads outright in', measure.markets, names.the.market);
    default:
      return undefined;
  }
}

/** Says in plain words that there is one of a thing, or none, where counting would read oddly. */
function describeFact(measure: Measure, yes: boolean, names: Names, scope: Scope): string | undefined {
  const is = yes ? 'is' : 'is not';
  const only = (words: string[] | undefined, name: (id: string) => string): string | undefined =>
    words?.length === 1 ? wordFor(words[0] as string, name, scope) : undefined;
  const teams =
    'of' in measure
      ? listed(
          measure.of.map((who) => wordFor(who, names.the.team, scope)),
          'or',
        )
      : '';
  const about = (subject: string | undefined, rest: string): string | undefined =>
    subject && `${subject} ${is} ${rest}`;
  switch (measure.type) {
    case 'beaten':
      return `the crisis ${is} beaten`;
    case 'cities':
      return about(only(measure.cities, names.city), `held by ${teams}`);
    case 'seas':
      return about(only(measure.regions, names.the.region), `controlled by ${teams}`);
    case 'leads':
      return about(only(measure.markets, names.the.market), `led outright by ${teams}`);
    case 'marks':
      if (measure.cities) return about(only(measure.cities, names.city), markText(measure.mark, names));
      return `${yes ? '' : 'it is not yet so that '}${markText(measure.mark, names)}`;
    default:
      return undefined;
  }
}
