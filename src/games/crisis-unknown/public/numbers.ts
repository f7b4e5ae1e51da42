import { signed } from '../../../engine/words.ts';
import { spend } from '../../../engine/work.ts';
import type { Cause } from './causes.ts';
import { clamp } from './lookup.ts';
import { phrase, type Wording } from './say.ts';
import type { FrontId, TeamId } from './terms.ts';

export interface RuleInfo {
  label: Wording;
  module: FrontId;
  min: number;
  max: number;
  /** Whether a team would like more of it. */
  good: boolean;
}

function benefit(module: FrontId, label: Wording, min: number, max: number): RuleInfo {
  return { label, module, min, max, good: true };
}

const burden: typeof benefit = (...info) => ({ ...benefit(...info), good: false });

/** Every house number that play can change: the lines of the reference sheet. */
export const RULES = {
  stabilityFloor: benefit('planning', phrase`Lowest stability`, -30, 0),
  stabilityCeiling: benefit('planning', phrase`Highest stability`, 0, 30),
  stabilityPerSupport: burden('planning', phrase`Stability for each point of Support income`, 1, 12),
  supportIncome: benefit('planning', phrase`Extra Support each round`, -20, 20),
  nationCapital: benefit('planning', phrase`Capital that a nation gets each round`, 0, 20),
  unrestAt: burden('planning', phrase`Stability at which unrest starts`, -30, 0),
  upheavalAt: burden('planning', phrase`Stability that leads to upheaval`, -30, 0),
  upheavalRounds: benefit('planning', 'Rounds running before upheaval', 1, 8),
  governmentBonus: benefit('planning', phrase`Extra Government each round`, -10, 10),
  espionageBonus: benefit('planning', phrase`Bonus to Espionage`, -10, 10),
  bidBonus: benefit('planning', 'Bonus to a city bid', -10, 10),
  largestBidBonus: benefit('planning', 'Bonus to the largest city bid', -10, 10),
  crisisForfeit: burden('planning', 'Percent of every team’s result lost if the crisis is not beaten', 0, 100),
  extraThreat: burden('planning', 'Change to the threat with which the crisis breaks', -50, 50),

  secondVoteCost: burden('council', phrase`Diplomacy for the second vote`, 0, 20),
  extraVotes: benefit('council', 'Extra vote cards each round', -5, 10),
  securityVotes: benefit('council', 'Extra vote cards for security resolutions', 0, 10),
  tabledResolutions: benefit('council', 'Resolutions tabled each round', 0, 6),
  proposals: benefit('council', phrase`Proposals by a representative each round`, 0, 5),

  pulses: benefit('map', 'Pulses of orders each round', 1, 4),
  powerCost: burden('map', phrase`Military for a point of power`, 0, 10),
  mostPower: benefit('map', 'Most power on one unit', 0, 12),
  moveCost: burden('map', phrase`Military to enter a region`, 0, 10),
  ruggedCost: burden('map', phrase`Military to enter a rugged region`, 0, 12),
  armyRange: benefit('map', 'Regions that an army moves in a pulse', 1, 5),
  shipRange: benefit('map', 'Regions that a ship moves in a pulse', 1, 6),
  mostFerried: benefit('map', 'Armies that a ship can ferry', 0, 4),
  rebuildCost: burden('map', phrase`Military to rebuild an army or cruiser`, 0, 20),
  carrierCost: burden('map', phrase`Military to rebuild a carrier`, 0, 20),
  baseCost: burden('map', phrase`Military for a base`, 0, 20),
  airBonus: benefit('map', phrase`Strength of an air power card`, 0, 10),
  combatBonus: benefit('map', 'Bonus in battle', -10, 10),
  ruggedDefence: benefit('map', 'Defender’s bonus in rugged ground', 0, 10),
  routMargin: benefit('map', 'Margin of defeat that costs two units', 1, 20),
  carrierLoss: burden('map', phrase`Stability lost with a carrier`, 0, 10),
  occupationCost: burden('map', phrase`Stability lost on occupying a city`, 0, 10),
  strikeCost: burden('map', phrase`Military for a nuclear strike`, 0, 30),
  strikeStability: burden('map', phrase`Stability lost by a nuclear attacker`, 0, 20),
  strikeSupport: burden('map', phrase`Base Support lost by a nuclear attacker`, 0, 20),
  homelandHit: burden('map', phrase`Stability lost when a homeland is struck`, 0, 20),
  fallout: burden('map', phrase`Stability lost by every nation to a strike`, 0, 10),
  strikeThreat: burden('map', 'Threat that a strike adds to the crisis', 0, 50),

  startingCapital: benefit('markets', phrase`Capital that a corporation starts with`, 0, 60),
  contractCapital: benefit('markets', phrase`Capital for each contract`, 0, 12),
  sharesPerCapital: burden('markets', phrase`Shares for each point of Capital income`, 1, 12),
  capitalIncome: benefit('markets', phrase`Extra Capital each round`, -20, 20),
  supportCards: benefit('markets', phrase`Support cards for a corporation each round`, 0, 12),
  eventCards: benefit('markets', phrase`Event cards for a corporation each round`, 0, 4),
  capitalCarried: benefit('markets', phrase`Most Capital carried into the next round`, 0, 99),
  shareCost: burden('markets', 'Change to the cost of a share', -10, 10),
  warShareCost: burden('markets', 'Rise in a market’s cost after a battle in its theater', 0, 5),
  lastBettingRound: benefit('markets', 'Last round for placing bets', 1, 8),

  projectSteps: burden('partnerships', 'Steps to complete a project', 1, 8),
  headStart: benefit('partnerships', 'Steps that a new project starts with', 0, 4),
  partnershipGames: benefit('partnerships', 'Games that a pair may play each round', 1, 4),
  mediaSwing: benefit('partnerships', phrase`Stability moved by Media backing`, 0, 8),
  businessCapital: benefit('partnerships', phrase`Capital for Business backing`, 0, 20),

  operationOdds: benefit('operations', 'Change to an operation’s odds, in points', -100, 100),
  operationCost: burden('operations', 'Change to an operation’s cost', -5, 5),
  guardPenalty: benefit('operations', phrase`Odds taken from an operation against a guarded nation`, 0, 100),
} as const satisfies Record<string, RuleInfo>;

export type Rule = keyof typeof RULES;
export type Numbers = Record<Rule, number>;
export const RULE_KEYS = Object.keys(RULES) as Rule[];

/** A corporation's, read only as a round opens. */
export const PAID_WITH_INCOME: readonly Rule[] = ['capitalIncome', 'supportCards'];

/** A change to a number, for everyone or for one team, everywhere or in one city, market or field of projects. */
export interface Modifier {
  rule: Rule;
  amount: number;
  team: TeamId | null;
  place: string | null;
  /** The last round in which it applies. Null is for good. */
  until: number | null;
  cause: Cause;
}

export interface Law {
  numbers: Numbers;
  modifiers: Modifier[];
}

/** A line of a sum that may be stored, and is worded where it is shown. */
export interface Term {
  cause: Cause;
  amount: number;
}

export type Line = Term | { label: Wording; amount: number };

/** With a true minus sign. */
export function figure(amount: number): string {
  return amount < 0 ? signed(amount) : String(amount);
}

export function total(lines: readonly Line[]): number {
  return lines.reduce((amount, line) => amount + line.amount, 0);
}

export function inForce(law: Law, rule: Rule, team?: TeamId | null, place?: string | null): number {
  return clamp(unlimited(law, rule, team, place), RULES[rule].min, RULES[rule].max);
}

/** The standard value and its modifiers, before the number's limits are applied. */
export function unlimited(law: Law, rule: Rule, team?: TeamId | null, place?: string | null): number {
  spend(law.modifiers.length >> 3);
  let value = law.numbers[rule];
  for (const modifier of law.modifiers) if (applies(modifier, rule, team, place)) value += modifier.amount;
  return value;
}

/** The lines that add up to `inForce`. A standard value of zero has no line. */
export function explain(law: Law, rule: Rule, team?: TeamId | null, place?: string | null): Term[] {
  const lines: Term[] = law.modifiers
    .filter((modifier) => applies(modifier, rule, team, place))
    .map(({ cause, amount }) => ({ cause, amount }));
  if (law.numbers[rule] !== 0) lines.unshift({ cause: { id: 'standard', rule }, amount: law.numbers[rule] });
  return limited(lines, inForce(law, rule, team, place));
}

/** Adds the line that brings a sum to the limit that it ran into, if it ran into one. */
export function limited<Kind extends Line>(lines: Kind[], value: number): (Kind | Term)[] {
  const excess = value - total(lines);
  return excess === 0 ? lines : [...lines, { cause: { id: 'at-limit' }, amount: excess }];
}

function applies(modifier: Modifier, rule: Rule, team?: TeamId | null, place?: string | null): boolean {
  return (
    modifier.rule === rule &&
    (modifier.team === null || modifier.team === team) &&
    (modifier.place === null || modifier.place === place)
  );
}
