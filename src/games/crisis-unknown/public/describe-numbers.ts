import { copy, isObject } from '../../../engine/json.ts';
import { valueAt } from '../../../engine/paths.ts';
import { capitalised } from '../../../engine/words.ts';
import { describeMeasure, markText, wordFor } from './describe-conditions.ts';
import { aUnit, describePlace } from './describe-effects.ts';
import { find } from './lookup.ts';
import type { Names } from './names.ts';
import { RULES, type Rule } from './numbers.ts';
import type { Clocks } from './reference.ts';
import { phrase, type Wording } from './say.ts';
import { MODULE_NAMES, type TeamId } from './terms.ts';
import type { Condition, Effect, Goal, Measure, Scope } from './vocabulary.ts';

const CLOCK_NAMES: Record<keyof Clocks, string> = {
  briefing: 'Clock for the briefing',
  planning: 'Clock for Planning',
  play: 'Clock for Play',
  firstRoundExtra: 'Time added to each clock of the first round',
  lastRoundCut: 'Time taken off the clock for the last Planning',
  pulse: 'Clock for a pulse on the map',
  bid: 'Clock for the bids',
  place: 'Clock for a place in the queue',
  purchase: 'Clock for a purchase',
  project: 'Clock for choosing a project',
  partnershipTurn: 'Clock for a Partnerships turn',
};

/** What a thing with a title is called, by the field or list that holds it. */
const KINDS: Record<string, Wording> = {
  resolutions: 'resolution',
  events: 'event card',
  operations: 'operation',
  initiatives: 'initiative',
  projects: 'project',
  storylines: 'storyline',
  steps: 'step',
  endings: 'ending',
  edge: 'edge',
  obligations: 'obligation',
  unrest: 'unrest',
  upheaval: 'upheaval',
  objectives: 'objective',
  alternate: 'replaced by',
  options: 'choice',
  crises: 'crisis',
  fronts: 'front',
  motion: 'motion',
  sabotage: 'operation',
  rebuild: 'operation',
  cleanUp: 'operation',
  nation: phrase`a nation’s temptation`,
  corporation: phrase`a corporation’s temptation`,
};

/** When the effects in a list take place. */
const OCCASIONS: Record<string, string> = {
  otherwise: 'on failure',
  eachRound: 'as each round ends',
  stakes: 'if the world fails',
};

/** The numbers that mean the same whatever holds them. */
const FIELD_NAMES: Record<string, string> = {
  baseCost: 'base cost of a share',
  cost: 'cost',
  percent: 'chance in percent',
  threat: 'threat',
  leastPercent: 'least that every front must reach, in percent',
  doubt: 'most that the threat moves at the reckoning',
  windfall: 'windfall for each round of the crisis',
  cleared: 'threat taken off',
  need: 'help needed',
  rise: 'rise that is forecast',
  spread: 'spread each round',
  power: 'strength of its hazard',
};

const AMOUNT_NAMES: Record<Exclude<Extract<Effect, { amount: number }>['type'], 'rule' | 'track' | 'aid'>, Wording> = {
  stability: phrase`stability`,
  support: phrase`Support with the next income`,
  'base-support': phrase`base Support`,
  capital: phrase`Capital`,
  votes: 'vote cards',
  draw: 'event cards drawn',
  power: 'power of each unit',
  air: phrase`air power cards`,
  warheads: phrase`warheads`,
  'project-steps': 'project steps',
  influence: phrase`influence`,
  garrison: 'garrison',
  shares: 'shares',
  'market-size': 'number of shares',
  threat: 'change to the threat',
  'clean-up': 'fallout worked off',
};

/** These are named by their type alone, and what they hold is left out of a `NumberSubject`. */
const NAMED_BY_TYPE = ['rounds', 'stakes', 'chance'] as const;
type NamedByType = { type: (typeof NAMED_BY_TYPE)[number] };

/** Whatever has a number of its own and a type. */
type Holder = Exclude<Effect | Condition | Goal | Measure, NamedByType> | NamedByType;

/** As much of a scenario as it takes to name one of its numbers. */
export interface NumberSubject {
  team?: TeamId;
  /** The fields on the way to it that hold something with a title, or the effects of some occasion. */
  trail: { field: string; title?: string }[];
  holder?: Holder;
}

/** Nothing, if the number belongs to something that this root does not have. */
export function subjectOf(path: string, root: unknown): NumberSubject | undefined {
  const steps = path.split('.');
  const parts = steps.slice(0, -1).map((_, index) => valueAt(root, steps.slice(0, index + 1).join('.')));
  const [[section, id], [, owner], last] = [steps, parts, parts.at(-1)];
  if (owner === undefined) return undefined;
  const trail = parts.flatMap((part, index): NumberSubject['trail'] => {
    const field = steps[Array.isArray(parts[index - 1]) ? index - 1 : index] ?? '';
    if (Array.isArray(part)) return field in OCCASIONS ? [{ field }] : [];
    return isObject(part) && typeof part.title === 'string' ? [{ field, title: part.title }] : [];
  });
  const team = section === 'nations' ? id : isObject(owner) && owner.team;
  const subject = { ...(typeof team === 'string' && { team }), trail };
  if (!isObject(last) || !('type' in last)) return subject;
  const type = NAMED_BY_TYPE.find((one) => one === last.type);
  return { ...subject, holder: type ? { type } : (copy(last) as Holder) };
}

/** What the number at a dotted path is, as in "Event card “Coup”: stability for the chosen nation". A secret one needs its `subject`. */
export function describeNumber(path: string, names: Names, subject = subjectOf(path, names.reference)): string {
  const steps = path.split('.');
  const [section = '', id = ''] = steps;
  const field = steps.at(-1) ?? '';
  if (section === 'numbers') return names.say(RULES[id as Rule].label);
  if (section === 'clocks') return `${CLOCK_NAMES[id as keyof Clocks]}, in seconds`;
  if (!subject) return section === 'crises' ? 'A number of the crisis' : 'A number of an objective';
  const { team, holder } = subject;
  const trail = subject.trail.map(({ field: key, title }) =>
    title === undefined ? OCCASIONS[key] : names.say`${KINDS[key] ?? key} “${title}”`,
  );
  if (team) trail.unshift(names.team(team));
  if (section === 'markets') trail.unshift(names.market(id));
  if (section === 'bonuses') trail.unshift(`Bonus ${Number(id) + 1} for a won Partnerships game`);
  // A facilitator has no team.
  const what = holder
    ? describePart(holder, field, names, team ? { self: team } : {}).replaceAll('your team', 'the team that does it')
    : FIELD_NAMES[field];
  return capitalised(`${trail.join(', ')}: ${what}`);
}

function describePart(holder: Holder, field: string, names: Names, scope: Scope): string {
  switch (holder.type) {
    case 'at-least':
    case 'at-most':
      return `${counted(holder.measure, names, scope)}, ${holder.type === 'at-least' ? 'at least' : 'at most'}`;
    case 'degrees':
      return `${counted(holder.measure, names, scope)}, for full marks`;
    case 'rounds':
      return 'rounds for full marks';
    case 'stakes':
      return 'shares that count as a stake in a market';
    case 'chance':
      return 'chance of its gamble, in percent';
    case 'unit':
      return `power of ${aUnit(holder.kind)}${holder.region ? ` in ${names.the.region(holder.region)}` : ''} for ${wordFor(holder.owner, names.the.team, scope, names.say)}`;
    default:
      return describeAmount(holder as Extract<Effect, { amount: number }>, field, names, scope);
  }
}

/** A fact may be about cities or about the world, and only a list of cities says which. */
function counted(measure: Measure, names: Names, scope: Scope): string {
  if (measure.type !== 'marks' || measure.cities) return describeMeasure(measure, names, scope);
  return `times that “${markText(measure.mark, names)}” is on record`;
}

function describeAmount(
  effect: Extract<Effect, { amount: number }>,
  field: string,
  names: Names,
  scope: Scope,
): string {
  if (effect.type === 'aid') return `help on the ${names.say(MODULE_NAMES[effect.front])} front`;
  if (effect.type === 'track') return `steps in “${find(names.reference.storylines, effect.storyline)?.title}”`;
  const place = 'city' in effect ? effect.city : 'market' in effect ? effect.market : 'place' in effect && effect.place;
  const where = place ? ` in ${wordFor(place, (id) => describePlace(id, names), scope, names.say)}` : '';
  const whose = 'who' in effect && effect.who ? ` for ${wordFor(effect.who, names.the.team, scope, names.say)}` : '';
  if (effect.type !== 'rule') return names.say`${AMOUNT_NAMES[effect.type]}${where}${whose}`;
  return `${field === 'rounds' ? 'further rounds of its effect on' : 'amount added to'} “${names.say(RULES[effect.rule].label)}”${where}${whose}`;
}
