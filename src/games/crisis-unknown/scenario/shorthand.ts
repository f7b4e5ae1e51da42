import type { ResolutionKind } from '../modules/council/public/types.ts';
import type { Rule } from '../public/numbers.ts';
import type { Operation } from '../public/reference.ts';
import type { Area, CityId, Feat, Field, MarketId, RegionId, TeamId } from '../public/terms.ts';
import type { AMOUNTS, Condition, Effect, Goal, Measure, Option, Who } from '../public/vocabulary.ts';
import type { Objective, Template } from './types.ts';

/** Short ways to write the vocabulary. Each returns plain data. */

export const SELF = '$self';
export const THIS_ROUND = 0;
export const NEXT_ROUND_TOO = 1;

export const gain = (who: Who, amount: number, type: (typeof AMOUNTS)[number]): Effect => ({ type, who, amount });
export const lose = (who: Who, amount: number, type: (typeof AMOUNTS)[number]): Effect => gain(who, -amount, type);
export const influence = (who: Who, city: CityId, amount: number): Effect => ({ type: 'influence', who, city, amount });
export const garrison = (city: CityId, amount: number): Effect => ({ type: 'garrison', city, amount });
export const resize = (market: MarketId, amount: number): Effect => ({ type: 'market-size', market, amount });
export const grant = (who: Who, market: MarketId, amount: number): Effect => ({ type: 'shares', who, market, amount });
export const advance = (storyline: string, amount = 1): Effect => ({ type: 'track', storyline, amount });
export const threat = (amount: number): Effect => ({ type: 'threat', amount });
export const headline = (text: string): Effect => ({ type: 'headline', text });
export const mark = (fact: string, city?: CityId): Effect => ({ type: 'mark', mark: fact, ...(city && { city }) });

export function rule(name: Rule, amount: number, limits: { who?: Who; place?: string; rounds?: number } = {}): Effect {
  return { type: 'rule', rule: name, amount, ...limits };
}

export function rebels(region: RegionId, power: number): Effect {
  return { type: 'unit', owner: 'rebels', kind: 'army', power, region };
}

export function chance(percent: number, effects: Effect[], otherwise: Effect[] = []): Effect {
  return { type: 'chance', percent, effects, otherwise };
}

export function when(condition: Condition, effects: Effect[], otherwise: Effect[] = []): Effect {
  return { type: 'if', condition, effects, otherwise };
}

export const stability = (who: Who = SELF): Measure => ({ type: 'stability', of: [who] });
export const cities = (among?: CityId[]): Measure => ({
  type: 'cities',
  of: [SELF],
  ...(among && { cities: among }),
});
export const bases = (regions: RegionId[]): Measure => ({ type: 'bases', of: [SELF], regions });
export const seas = (regions: RegionId[]): Measure => ({ type: 'seas', of: [SELF], regions });
export const presence = (regions: RegionId[]): Measure => ({ type: 'presence', of: [SELF], regions });
export const shares = (markets: MarketId[]): Measure => ({ type: 'shares', of: [SELF], markets });
export const leads = (markets: MarketId[]): Measure => ({ type: 'leads', of: [SELF], markets });
export const contracts = (...areas: Area[]): Measure => ({ type: 'contracts', of: [SELF], areas });
export const passed = (...kinds: ResolutionKind[]): Measure => ({ type: 'resolutions', of: [SELF], kinds });
export const feats = (feat: Feat, who: Who = SELF): Measure => ({ type: 'feats', of: [who], feat });
export const track = (storyline: string): Measure => ({ type: 'track', storyline });
export const marks = (fact: string, among?: CityId[]): Measure => ({
  type: 'marks',
  mark: fact,
  ...(among && { cities: among }),
});

export function stakes(each: number, markets?: MarketId[]): Measure {
  return { type: 'stakes', of: [SELF], shares: each, ...(markets && { markets }) };
}

export function projects(...fields: Field[]): Measure {
  return { type: 'projects', of: [SELF], ...(fields.length > 0 && { fields }) };
}

export const atLeast = (amount: number, measure: Measure): Condition => ({ type: 'at-least', measure, amount });
export const atMost = (amount: number, measure: Measure): Condition => ({ type: 'at-most', measure, amount });
export const more = (measure: Measure, than: Measure): Condition => ({ type: 'more', measure, than });
export const all = (...conditions: Condition[]): Condition => ({ type: 'all', conditions });
export const controlling = (city: CityId): Condition => atLeast(1, cities([city]));
export const marked = (fact: string, city?: CityId): Condition => atLeast(1, marks(fact, city ? [city] : undefined));
export const unmarked = (fact: string, city?: CityId): Condition => atMost(0, marks(fact, city ? [city] : undefined));
export const BEATEN = atLeast(1, { type: 'beaten' });

export const atTheEnd = (condition: Condition): Goal => ({ type: 'all-or-nothing', condition });
export const byDegrees = (target: number, measure: Measure): Goal => ({ type: 'degrees', measure, target });
export const forRounds = (target: number, condition: Condition): Goal => ({ type: 'rounds', condition, target });
export const choice = (...options: Option[]): Goal => ({ type: 'choice', options });

export function option(id: string, title: string, condition: Condition, effects: Effect[] = []): Option {
  return { id, title, condition, effects };
}

/** A list that is written as a record, so that the compiler refuses an id that is used twice. */
export function byId<Item extends { id: string }>(items: Record<string, Omit<Item, 'id'>>): Item[] {
  return Object.entries(items).map(([id, item]) => ({ id, ...item }) as Item);
}

export type OwnObjective = Omit<Objective, 'id' | 'team' | 'public'>;

/** A team's objectives, of which the first is its public one. */
export function objectivesOf(team: TeamId, own: Record<string, OwnObjective>): Objective[] {
  return Object.entries(own).map(([id, aim], index) => ({ id: `${team}-${id}`, ...aim, team, public: index === 0 }));
}

/** Templates that only this team can be dealt. */
export function poolOf(team: TeamId, own: Record<string, Omit<Template, 'id' | 'teams'>>): Template[] {
  return Object.entries(own).map(([id, template]) => ({ id, teams: [team], ...template }));
}

export type OperationTerms = Omit<Operation, 'id' | 'targets' | 'otherwise'> & Partial<Operation>;

/** Unless it says otherwise, an operation has no target, and failing costs nothing more. */
export function operationsOf(operations: Record<string, OperationTerms>): Operation[] {
  return Object.entries(operations).map(([id, { title, text, targets = [], otherwise = [], ...terms }]) => {
    return { id, title, text, targets, ...terms, otherwise };
  });
}
