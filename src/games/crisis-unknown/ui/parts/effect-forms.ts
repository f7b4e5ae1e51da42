import { capitalised } from '../../../../engine/words.ts';
import { type Options, optionsOf } from '../../../../megagame/ui/fields.tsx';
import { BACKING_NAMES } from '../../../partnerships/public/cards.ts';
import { RULE_KEYS, RULES } from '../../public/numbers.ts';
import { phrase, type Wording } from '../../public/say.ts';
import { FIELDS, FRONTS, MODULE_NAMES, REBELS, ROGUE, type TeamId, UNIT_KINDS } from '../../public/terms.ts';
import type { Effect, SecretKind } from '../../public/vocabulary.ts';
import { SECRETS } from '../../public/vocabulary.ts';
import type { PublicFacts } from './facts.tsx';

/** A facilitator decides conditions and chances for themselves, so those two have no form. */
type EffectType = Exclude<Effect['type'], 'if' | 'chance'>;

type Input =
  { options: Options; isNumber?: true } | { limits: readonly [number, number]; usual: number } | { text: true };

/** One part of an effect. A choice of the empty string leaves it out. */
export type Field = Input & { key: string; label: string };

export interface EffectForm {
  name: string;
  fields: Field[];
  /** What a new one has besides its fields. */
  usual?: Effect;
}

/** As much of a game as its effects can name. */
type World = Omit<PublicFacts, 'board' | 'events'> & {
  board: Pick<PublicFacts['board'], 'nations' | 'corporations' | 'numbers' | 'rounds' | 'tracks'>;
};

/** Who the effects are being written for. */
export interface EffectScope {
  /** The team that asked, which some effects act for. */
  self?: TeamId | undefined;
  /** Whether they are a resolution's, and so may reward its backers. */
  motion?: boolean;
}

const SECRET_NAMES: Record<SecretKind, Wording> = {
  sheet: 'Its sheet for this round',
  objective: 'One of its secret objectives',
  spies: 'Who has spied on it',
  forces: 'The power of its units',
  holdings: phrase`Its Capital and cards`,
  omens: 'What the omens mean',
};

export function effectForms(
  { board, reference, names, say }: World,
  { self, motion }: EffectScope,
): Map<EffectType, EffectForm> {
  const menu = (key: string, label: string, options: Options): Field => ({ key, label, options });
  const titled = (items: readonly { id: string; title: string }[]): Options =>
    items.map(({ id, title }) => [id, title]);
  const named = (items: readonly { id: string; name: string }[]): Options => items.map(({ id, name }) => [id, name]);
  const allNations: Options = [
    ['$nations', say`Every nation`],
    ...(motion ? [['$backers', 'Its backers'] as const] : []),
  ];
  const allCorporations: Options = [['$corporations', say`Every corporation`]];
  const nations = optionsOf(board.nations, names.team);
  const teams: Options = [
    ...optionsOf([...board.nations, ...board.corporations], names.team),
    ...allNations,
    ...allCorporations,
  ];
  const cities = named(reference.cities).toSorted(([, a], [, b]) => a.localeCompare(b));
  const marks: Options = reference.marks.map(({ id, text }) => [id, capitalised(text)]);
  const rules = optionsOf(RULE_KEYS, (id) => say(RULES[id].label));
  const fronts = optionsOf(FRONTS, (id) => say(MODULE_NAMES[id]));

  const nation = menu('who', say`Nation`, [...nations, ...allNations]);
  const corporation = menu('who', say`Corporation`, [...optionsOf(board.corporations, names.team), ...allCorporations]);
  const team = menu('who', 'Team', teams);
  const city = menu('city', 'City', cities);
  const market = menu('market', 'Market', named(reference.markets));
  const amount: Field = { key: 'amount', label: 'Amount', limits: [-99, 99], usual: 1 };
  const mark = [menu('mark', 'Fact', marks), menu('city', 'City', [['', 'The world'], ...cities])];

  const forms: Record<EffectType, [string, ...Field[]]> = {
    stability: [say`Stability`, nation, amount],
    support: [say`Support with the next income`, nation, amount],
    'base-support': [say`Base Support`, nation, amount],
    capital: [say`Capital`, team, amount],
    influence: [say`Influence in a city`, nation, city, amount],
    votes: ['Vote cards', nation, amount],
    card: ['Give an event card', team, menu('card', 'Card', titled(reference.events))],
    draw: ['Draw event cards', team, { ...amount, limits: [1, 99] }],
    backing: ['Give a backing card', team, menu('backing', 'Backing', Object.entries(BACKING_NAMES))],
    discard: ['Discard an event card', team],
    steal: ['Steal an event card', team],
    reveal: [
      'Reveal a secret',
      menu(
        'secret',
        'Secret',
        optionsOf(SECRETS, (id) => say(SECRET_NAMES[id])),
      ),
      team,
    ],
    guard: ['Guard against operations', nation],
    table: [
      'Table a resolution',
      menu('resolution', 'Resolution', titled(reference.resolutions.filter(({ targets }) => targets.length === 0))),
    ],
    unit: [
      'Place a unit',
      menu('owner', 'Owner', optionsOf([...board.nations, REBELS, ROGUE], names.team)),
      menu('kind', 'Kind', optionsOf(UNIT_KINDS, capitalised)),
      menu('region', 'Region', [
        ['', 'At home'],
        ...named(reference.regions).toSorted(([, a], [, b]) => a.localeCompare(b)),
      ]),
      { key: 'power', label: 'Power', limits: [0, board.numbers.mostPower], usual: 0 },
    ],
    power: ['Power of every unit', nation, amount],
    sabotage: ['Sabotage the strongest unit', nation],
    air: [say`Air power cards`, nation, amount],
    warheads: [say`Warheads`, nation, amount],
    base: ['Build a base', nation, city],
    pact: ['Make a pact', nation, menu('with', 'With', nations.toReversed())],
    garrison: ['A city’s garrison', city, amount],
    unalign: [say`Wipe out a city’s influence`, city],
    liberate: ['End an occupation', city],
    ruin: ['Ruin a city', city],
    rebuild: ['Rebuild a city', city],
    disarm: [say`Stand down armed warheads`, nation],
    'clean-up': ['Work off fallout', amount],
    shares: ['Shares', corporation, market, amount],
    'market-size': ['A market’s size', market, amount],
    'project-steps': ['Project steps', team, amount],
    rule: [
      'Bend a rule',
      menu('rule', 'Rule', rules),
      amount,
      menu('who', 'For', [['', 'Everyone'], ...teams]),
      menu('place', 'In', [
        ['', 'Every place'],
        ...cities,
        ...named(reference.markets).map(([id, name]) => [id, `${name} market`] as const),
        ...optionsOf(FIELDS, (id) => `${capitalised(id)} projects`),
      ]),
      { key: 'rounds', label: 'Rounds after this one', limits: [0, board.rounds], usual: 0 },
    ],
    track: [
      'Move a storyline',
      menu('storyline', 'Storyline', titled(reference.storylines.filter(({ id }) => id in board.tracks))),
      amount,
    ],
    mark: ['Record a fact', ...mark],
    unmark: ['Strike out a fact', ...mark],
    aid: ['Help against the crisis', menu('front', 'Front', fronts), amount],
    threat: ['The crisis’s threat', amount],
    headline: ['Make a headline', { key: 'text', label: 'Headline', text: true }],
  };
  const isPossible = (type: string, fields: Field[]): boolean =>
    (self !== undefined || (type !== 'steal' && type !== 'reveal')) &&
    fields.every((field) => !('options' in field) || field.options.length > 0);
  return new Map(
    Object.entries(forms).flatMap(([type, [name, ...fields]]) =>
      isPossible(type, fields) ? [[type as EffectType, { name, fields }]] : [],
    ),
  );
}

/** An effect with the first of every choice, but for the team that asked where it is one of them. */
export function usualEffect(type: Effect['type'], form: EffectForm, self: TeamId | undefined): Effect {
  const usual = (field: Field): string | number => {
    if ('limits' in field) return field.usual;
    if ('text' in field) return '';
    const own = field.key === 'who' && field.options.find(([id]) => id === self);
    return (own || field.options[0])?.[0] ?? '';
  };
  return form.fields.reduce(
    (effect, field) => withField(effect, field, usual(field)),
    form.usual ?? ({ type } as Effect),
  );
}

export function valueIn(effect: Effect, { key }: Field): unknown {
  return (effect as Record<string, unknown>)[key];
}

export function withField(effect: Effect, field: Field, value: string | number): Effect {
  if (!('options' in field)) return { ...effect, [field.key]: value };
  return { ...effect, [field.key]: value === '' ? undefined : field.isNumber ? Number(value) : value };
}
