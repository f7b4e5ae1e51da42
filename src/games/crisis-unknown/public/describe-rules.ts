import { plural } from '../../../engine/words.ts';
import { RULES, type Rule } from './numbers.ts';
import { phrase, plainly, type Say, type Wording } from './say.ts';

interface Change {
  /** Whom it is for, or nothing when it is for everyone. */
  who: string | undefined;
  /** " in Hanoi", or nothing. */
  where: string;
  size: number;
  up: boolean;
  say: Say;
}

type Teller = (change: Change) => string;

const NATIONS = phrase`every nation`;
const CORPORATIONS = phrase`every corporation`;

/** "China pays 1 Military more for a base". */
const pays =
  (everyone: Wording, currency: Wording, what: Wording): Teller =>
  ({ who = everyone, where, size, up, say }) =>
    say`${who} pays ${size} ${currency} ${up ? 'more' : 'less'} for ${what}${where}`;

/** "China gets 2 more vote cards each round". */
const counts =
  (everyone: Wording, verb: string, thing: Wording, rest: Wording): Teller =>
  ({ who = everyone, size, up, say }) =>
    say`${who} ${verb} ${plural(size, `${up ? 'more' : 'fewer'} ${say(thing)}`)} ${rest}`;

/** "China gets 2 more Support each round". */
const gets =
  (everyone: Wording, stuff: Wording): Teller =>
  ({ who = everyone, size, up, say }) =>
    say`${who} gets ${size} ${up ? 'more' : 'less'} ${stuff}`;

/** "Espionage by China counts for 1 more". */
const worth =
  (what: Wording): Teller =>
  ({ who = phrase`any nation`, where, size, up, say }) =>
    say`${what} by ${who}${where} counts for ${size} ${up ? 'more' : 'less'}`;

const moves =
  (unit: string): Teller =>
  ({ who, size, up }) =>
    `each ${unit}${who ? ` of ${who}` : ''} moves ${plural(size, `${up ? 'more' : 'fewer'} region`)} in a pulse`;

/** The rules whose labels would not make a sentence with "rises" or "falls". */
const WORDINGS: Partial<Record<Rule, Teller>> = {
  supportIncome: gets(NATIONS, phrase`Support each round`),
  capitalIncome: gets(CORPORATIONS, phrase`Capital each round`),
  contractCapital: gets(CORPORATIONS, phrase`Capital for each contract`),
  governmentBonus: gets(NATIONS, phrase`stability from its sheet`),
  espionageBonus: worth(phrase`Espionage`),
  bidBonus: worth('each city bid'),
  largestBidBonus: worth('the largest city bid'),
  unrestAt: ({ who = NATIONS, size, up, say }) =>
    say`${who} falls into unrest ${plural(size, 'point')} of stability ${up ? 'sooner' : 'later'}`,
  upheavalRounds: counts(NATIONS, 'holds out', 'round', 'before upheaval'),
  secondVoteCost: pays(NATIONS, phrase`Diplomacy`, 'the second vote'),
  extraVotes: counts(NATIONS, 'is dealt', 'vote card', 'as Play starts'),
  securityVotes: counts(NATIONS, 'is dealt', 'vote card', 'for security resolutions'),
  tabledResolutions: counts(phrase`the Council`, 'takes up', 'resolution', 'each round'),
  proposals: counts(NATIONS, 'may make', 'proposal', 'each round'),
  pulses: counts(NATIONS, 'has', 'pulse', 'of orders each round'),
  powerCost: pays(NATIONS, phrase`Military`, 'a point of power'),
  moveCost: pays(NATIONS, phrase`Military`, 'entering a region'),
  ruggedCost: pays(NATIONS, phrase`Military`, 'entering a rugged region'),
  rebuildCost: pays(NATIONS, phrase`Military`, 'rebuilding an army or cruiser'),
  carrierCost: pays(NATIONS, phrase`Military`, 'rebuilding a carrier'),
  baseCost: pays(NATIONS, phrase`Military`, 'a base'),
  strikeCost: pays(NATIONS, phrase`Military`, phrase`a nuclear strike`),
  armyRange: moves('army'),
  shipRange: moves('ship'),
  mostFerried: ({ who = NATIONS, size, up, say }) =>
    say`${who} can ferry ${size} ${up ? 'more' : 'fewer'} ${size === 1 ? 'army' : 'armies'} on each ship`,
  combatBonus: gets(NATIONS, 'strength in battle'),
  sharesPerCapital: counts(CORPORATIONS, 'needs', 'share', phrase`for each Capital of income`),
  supportCards: counts(CORPORATIONS, 'gets', phrase`Support card`, 'each round'),
  eventCards: counts(CORPORATIONS, 'draws', 'event card', 'each round'),
  capitalCarried: ({ who = 'every team', size, up, say }) =>
    say`${who} may carry ${size} ${up ? 'more' : 'less'} Capital into the next round`,
  shareCost: pays(CORPORATIONS, phrase`Capital`, 'a share'),
  projectSteps: counts('every pair', 'needs', 'step', 'to complete a project'),
  headStart: ({ who = 'every pair', where, size, up, say }) =>
    say`${who} starts ${plural(size, 'step')} ${up ? 'further along' : 'further back'}${where || ' in a new project'}`,
  partnershipGames: counts('every pair', 'may play', 'game', 'of Partnerships each round'),
  operationOdds: ({ who = phrase`any nation`, size, up, say }) =>
    say`operations by ${who} are ${plural(size, 'point')} ${up ? 'more' : 'less'} likely to succeed`,
  operationCost: pays(NATIONS, phrase`Support`, 'an operation'),
  guardPenalty: ({ who = phrase`a nation`, size, up, say }) =>
    say`a guard gives ${who} ${plural(size, 'point')} ${up ? 'more' : 'less'} protection against operations`,
};

/** A change to a rule, as a clause. */
export function describeRuleChange(
  rule: Rule,
  amount: number,
  who: string | undefined,
  where: string,
  say: Say,
): string {
  const [size, up] = [Math.abs(amount), amount > 0];
  const wording = WORDINGS[rule];
  if (wording) return wording({ who, where, size, up, say });
  const label = phrase`${plainly(RULES[rule].label).replace(/^(?!Capital|Base )./, (first) => first.toLowerCase())}`;
  return say`the ${label}${where} ${up ? 'rises' : 'falls'} by ${size}${who ? ` for ${who}` : ''}`;
}
