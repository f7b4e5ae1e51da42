import { plural } from '../../../engine/words.ts';
import { RULES, type Rule } from './numbers.ts';

interface Change {
  /** Whom it is for, or nothing when it is for everyone. */
  who: string | undefined;
  /** " in Hanoi", or nothing. */
  where: string;
  size: number;
  up: boolean;
}

type Wording = (change: Change) => string;

const NATIONS = 'every nation';
const CORPORATIONS = 'every corporation';

/** "China pays 1 Military more for a base". */
const pays =
  (everyone: string, currency: string, what: string): Wording =>
  ({ who = everyone, where, size, up }) =>
    `${who} pays ${size} ${currency} ${up ? 'more' : 'less'} for ${what}${where}`;

/** "China gets 2 more vote cards each round". */
const counts =
  (everyone: string, verb: string, thing: string, rest: string): Wording =>
  ({ who = everyone, size, up }) =>
    `${who} ${verb} ${plural(size, `${up ? 'more' : 'fewer'} ${thing}`)} ${rest}`;

/** "China gets 2 more Support each round". */
const gets =
  (everyone: string, stuff: string): Wording =>
  ({ who = everyone, size, up }) =>
    `${who} gets ${size} ${up ? 'more' : 'less'} ${stuff}`;

/** "Espionage by China counts for 1 more". */
const worth =
  (what: string): Wording =>
  ({ who = 'any nation', where, size, up }) =>
    `${what} by ${who}${where} counts for ${size} ${up ? 'more' : 'less'}`;

const moves =
  (unit: string): Wording =>
  ({ who, size, up }) =>
    `each ${unit}${who ? ` of ${who}` : ''} moves ${plural(size, `${up ? 'more' : 'fewer'} region`)} in a pulse`;

/** The rules whose labels would not make a sentence with "rises" or "falls". */
const WORDINGS: Partial<Record<Rule, Wording>> = {
  supportIncome: gets(NATIONS, 'Support each round'),
  capitalIncome: gets(CORPORATIONS, 'Capital each round'),
  contractCapital: gets(CORPORATIONS, 'Capital for each contract'),
  governmentBonus: gets(NATIONS, 'stability from its sheet'),
  espionageBonus: worth('Espionage'),
  bidBonus: worth('each city bid'),
  largestBidBonus: worth('the largest city bid'),
  unrestAt: ({ who = NATIONS, size, up }) =>
    `${who} falls into unrest ${plural(size, 'point')} of stability ${up ? 'sooner' : 'later'}`,
  upheavalRounds: counts(NATIONS, 'holds out', 'round', 'before upheaval'),
  secondVoteCost: pays(NATIONS, 'Diplomacy', 'the second vote'),
  extraVotes: counts(NATIONS, 'is dealt', 'vote card', 'as Play starts'),
  securityVotes: counts(NATIONS, 'is dealt', 'vote card', 'for security resolutions'),
  tabledResolutions: counts('the Council', 'takes up', 'resolution', 'each round'),
  proposals: counts(NATIONS, 'may make', 'proposal', 'each round'),
  pulses: counts(NATIONS, 'has', 'pulse', 'of orders each round'),
  powerCost: pays(NATIONS, 'Military', 'a point of power'),
  moveCost: pays(NATIONS, 'Military', 'entering a region'),
  ruggedCost: pays(NATIONS, 'Military', 'entering a rugged region'),
  rebuildCost: pays(NATIONS, 'Military', 'rebuilding an army or cruiser'),
  carrierCost: pays(NATIONS, 'Military', 'rebuilding a carrier'),
  baseCost: pays(NATIONS, 'Military', 'a base'),
  strikeCost: pays(NATIONS, 'Military', 'a nuclear strike'),
  armyRange: moves('army'),
  shipRange: moves('ship'),
  mostFerried: ({ who = NATIONS, size, up }) =>
    `${who} can ferry ${size} ${up ? 'more' : 'fewer'} ${size === 1 ? 'army' : 'armies'} on each ship`,
  combatBonus: gets(NATIONS, 'strength in battle'),
  sharesPerCapital: counts(CORPORATIONS, 'needs', 'share', 'for each Capital of income'),
  supportCards: counts(CORPORATIONS, 'gets', 'Support card', 'each round'),
  eventCards: counts(CORPORATIONS, 'draws', 'event card', 'each round'),
  capitalCarried: ({ who = 'every team', size, up }) =>
    `${who} may carry ${size} ${up ? 'more' : 'less'} Capital into the next round`,
  shareCost: pays(CORPORATIONS, 'Capital', 'a share'),
  projectSteps: counts('every pair', 'needs', 'step', 'to complete a project'),
  headStart: ({ who = 'every pair', where, size, up }) =>
    `${who} starts ${plural(size, 'step')} ${up ? 'further along' : 'further back'}${where || ' in a new project'}`,
  partnershipGames: counts('every pair', 'may play', 'game', 'of Partnerships each round'),
  operationOdds: ({ who = 'any nation', size, up }) =>
    `operations by ${who} are ${plural(size, 'point')} ${up ? 'more' : 'less'} likely to succeed`,
  operationCost: pays(NATIONS, 'Support', 'an operation'),
  guardPenalty: ({ who = 'a nation', size, up }) =>
    `a guard gives ${who} ${plural(size, 'point')} ${up ? 'more' : 'less'} protection against operations`,
};

/** A change to a rule, as a clause. */
export function describeRuleChange(rule: Rule, amount: number, who: string | undefined, where: string): string {
  const [size, up] = [Math.abs(amount), amount > 0];
  const wording = WORDINGS[rule];
  if (wording) return wording({ who, where, size, up });
  const label = RULES[rule].label.replace(/^(?!Capital|Base )./, (first) => first.toLowerCase());
  return `the ${label}${where} ${up ? 'rises' : 'falls'} by ${size}${who ? ` for ${who}` : ''}`;
}
