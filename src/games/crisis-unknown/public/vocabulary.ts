import type { Backing } from '../../partnerships/public/cards.ts';
import type { ResolutionKind } from '../modules/council/public/types.ts';
import type { Rule } from './numbers.ts';
import { phrase, type Wording } from './say.ts';
import type {
  Area,
  CityId,
  CorporationId,
  Feat,
  Field,
  FrontId,
  MarketId,
  NationId,
  RegionId,
  TeamId,
  UnitKind,
} from './terms.ts';

/** What cards, resolutions, operations, projects, unrest, crises and rulings do, and what objectives and triggers ask. */

export const TARGET_KINDS = ['nation', 'corporation', 'city', 'market'] as const;
export type TargetKind = (typeof TARGET_KINDS)[number];

export const TARGET_NAMES: Record<TargetKind, Wording> = {
  nation: phrase`nation`,
  corporation: phrase`corporation`,
  city: 'city',
  market: 'market',
};

/** What a player chose. An effect names a choice as `$nation`, `$corporation`, `$city` or `$market`. */
export type Targets = { nation?: NationId; corporation?: CorporationId; city?: CityId; market?: MarketId };

/** Whom and what the `$` words stand for. */
export interface Scope extends Targets {
  self?: TeamId;
  /** The nations whose cards passed a resolution. */
  backers?: NationId[];
}

export const GROUPS = ['$self', '$nation', '$corporation', '$nations', '$corporations', '$backers'] as const;
/** A team's id, or one of `GROUPS`. A team that is not in the game is passed over. */
export type Who = string;

export const AMOUNTS = [
  'stability',
  'support',
  'base-support',
  'capital',
  'votes',
  'draw',
  'power',
  'air',
  'warheads',
  'project-steps',
] as const;
export const SECRETS = ['sheet', 'objective', 'spies', 'forces', 'holdings', 'omens'] as const;
export type SecretKind = (typeof SECRETS)[number];

export type Effect =
  /** `support` arrives with the next income, and `power` goes to or from each of the nation's units. */
  | { type: (typeof AMOUNTS)[number]; who: Who; amount: number }
  | { type: 'influence'; who: Who; city: CityId; amount: number }
  | { type: 'garrison'; city: CityId; amount: number }
  /** Wipes out all influence in a city, or sends its occupier home, or ruins it, or rebuilds it. */
  | { type: 'unalign' | 'liberate' | 'ruin' | 'rebuild'; city: CityId }
  /** Gives empty shares, as far as there are any, or takes shares away. */
  | { type: 'shares'; who: Who; market: MarketId; amount: number }
  /** Adds empty shares, or removes shares: empty ones first, then the largest holder's. */
  | { type: 'market-size'; market: MarketId; amount: number }
  | { type: 'card'; who: Who; card: string }
  | { type: 'backing'; who: Who; backing: Backing }
  /** `steal` moves a random event card to `$self`; `sabotage` strips the power of the strongest unit; `disarm` stands down armed warheads. */
  | { type: 'steal' | 'discard' | 'sabotage' | 'guard' | 'disarm'; who: Who }
  /** The owner may also be `rebels` or `rogue`. With no region, a nation's unit appears at home. */
  | { type: 'unit'; owner: Who; kind: UnitKind; power: number; region?: RegionId }
  | { type: 'base'; who: Who; city: CityId }
  | { type: 'pact'; who: Who; with: Who }
  /** It lasts this round and `rounds` more, or for good. `place` is a city, a market or a field of projects. */
  | { type: 'rule'; rule: Rule; amount: number; who?: Who; place?: string; rounds?: number }
  | { type: 'table'; resolution: string }
  | { type: 'track'; storyline: string; amount: number }
  /** Records a public fact, about the world or about one city, for conditions to read. */
  | { type: 'mark' | 'unmark'; mark: string; city?: CityId }
  /** Tells `$self` a secret of `who`. */
  | { type: 'reveal'; secret: SecretKind; who: Who }
  | { type: 'aid'; front: FrontId; amount: number }
  /** `clean-up` takes off threat that strikes have added. */
  | { type: 'threat' | 'clean-up'; amount: number }
  | { type: 'headline'; text: string }
  | { type: 'chance'; percent: number; effects: Effect[]; otherwise: Effect[] }
  | { type: 'if'; condition: Condition; effects: Effect[]; otherwise: Effect[] };

/** A number that anyone can read off the board. With several teams in `of`, theirs are added. A list narrows it. */
export type Measure =
  | { type: 'stability' | 'warheads' | 'allies'; of: Who[] }
  /** Cities controlled: occupied, or aligned and not occupied by another. */
  | { type: 'cities'; of: Who[]; cities?: CityId[] }
  /** Regions with a base, seas controlled, and regions with a unit. */
  | { type: 'bases' | 'seas' | 'presence'; of: Who[]; regions?: RegionId[] }
  /** Shares held, and markets in which nobody has as many. */
  | { type: 'shares' | 'leads'; of: Who[]; markets?: MarketId[] }
  /** Markets with at least this many shares. */
  | { type: 'stakes'; of: Who[]; shares: number; markets?: MarketId[] }
  /** Contracts in the latest awards, and the nations that awarded any. */
  | { type: 'contracts' | 'clients'; of: Who[]; areas?: Area[]; nations?: NationId[] }
  | { type: 'projects'; of: Who[]; fields?: Field[] }
  /** Resolutions passed with these teams' cards on them. */
  | { type: 'resolutions'; of: Who[]; kinds?: ResolutionKind[] }
  | { type: 'feats'; of: Who[]; feat: Feat }
  | { type: 'track'; storyline: string }
  /** How often a fact is recorded: once for the world, or once for each city. */
  | { type: 'marks'; mark: string; cities?: CityId[] }
  /** `margin` is the response less the threat, and `beaten` is 1 while the world is beating the crisis. */
  | { type: 'round' | 'margin' | 'beaten' };

export type Condition =
  | { type: 'at-least' | 'at-most'; measure: Measure; amount: number }
  | { type: 'more'; measure: Measure; than: Measure }
  | { type: 'all' | 'any'; conditions: Condition[] };

export interface Option {
  id: string;
  title: string;
  /** What must then be true at the end. */
  condition: Condition;
  /** What declaring it does at once. */
  effects: Effect[];
}

export type Goal =
  | { type: 'all-or-nothing'; condition: Condition }
  | { type: 'degrees'; measure: Measure; target: number }
  /** By degrees: the rounds at whose end the condition held. */
  | { type: 'rounds'; condition: Condition; target: number }
  | { type: 'choice'; options: Option[] }
  /** Words alone, for a facilitator to rule on. */
  | { type: 'words'; text: string }
  /** One bet for each entry, on the public objective of another team of that kind. */
  | { type: 'bets'; on: ('nation' | 'corporation')[] };
