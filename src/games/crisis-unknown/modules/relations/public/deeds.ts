import { phrase, type Wording } from '../../../public/say.ts';

/** What a deed counts for while it is fresh and at its full weight. */
export interface DeedRules {
  /** It follows the name of the team that did it. */
  words: Wording;
  /** Evidence that the team keeps its word or, below 0, that it does not. The benefit of the doubt counts for 1. */
  trust: number;
  goodwill: number;
  /** The part of its weight that is left after a round. */
  lasts: number;
  /** A proven lie wipes out the credit of all the promises that were kept until then. */
  isLie?: true;
  /** Only the weightiest of a round counts, so that a heap of trifles is worth no more than one. */
  once?: true;
  /** The same act may be reported again, so only a report of a later round is news. */
  retold?: true;
}

const TABLE = {
  'kept-promise': { words: 'kept a promise to us', trust: 1, goodwill: 0.15, lasts: 0.9, once: true },
  'broke-promise': { words: 'broke a promise to us', trust: -12, goodwill: -0.5, lasts: 0.8, isLie: true },
  denounced: { words: 'was denounced for breaking its word', trust: -10, goodwill: -0.1, lasts: 0.8, isLie: true },
  'denounced-us': { words: 'denounced us', trust: 0, goodwill: -0.1, lasts: 0.5 },
  'we-denounced': { words: 'was denounced by us', trust: 0, goodwill: 0, lasts: 0.5 },
  gift: { words: 'made us a gift', trust: 0, goodwill: 0.3, lasts: 0.6 },
  attacked: { words: 'attacked our forces', trust: -0.8, goodwill: -0.6, lasts: 0.7 },
  occupied: { words: 'seized a city of ours', trust: -0.8, goodwill: -0.6, lasts: 0.75 },
  'attacked-ally': { words: 'attacked our ally', trust: -0.2, goodwill: -0.3, lasts: 0.6 },
  'we-attacked': { words: 'was attacked by us', trust: 0, goodwill: 0, lasts: 0.5 },
  allied: { words: 'made a pact with us', trust: 0.2, goodwill: 0.15, lasts: 0.7, once: true },
  'left-pact': { words: 'left our pact', trust: -0.6, goodwill: -0.35, lasts: 0.7 },
  'aimed-at-us': { words: phrase`aimed a warhead at us`, trust: -0.8, goodwill: -0.6, lasts: 0.7 },
  aimed: { words: phrase`aimed a warhead`, trust: -0.1, goodwill: -0.1, lasts: 0.6 },
  'struck-us': { words: phrase`fired a warhead at us`, trust: -6, goodwill: -1.5, lasts: 0.9 },
  struck: { words: phrase`fired a warhead`, trust: -1, goodwill: -0.45, lasts: 0.85 },
  'voted-for': { words: 'voted our way', trust: 0.15, goodwill: 0.2, lasts: 0.6 },
  'voted-against': { words: 'voted against us', trust: -0.2, goodwill: -0.35, lasts: 0.6 },
  favoured: { words: 'did us a favour', trust: 0, goodwill: 0.2, lasts: 0.6 },
  harmed: { words: phrase`used its influence against us`, trust: -0.15, goodwill: -0.35, lasts: 0.6 },
  ousted: { words: 'took over our shares', trust: 0, goodwill: -0.2, lasts: 0.5 },
  outbid: { words: 'won a city away from us', trust: 0, goodwill: -0.15, lasts: 0.5 },
  partnered: { words: 'worked well with us', trust: 0.1, goodwill: 0.1, lasts: 0.6, once: true },
  spied: { words: 'was caught spying on us', trust: -0.6, goodwill: -0.35, lasts: 0.7, retold: true },
  helped: { words: 'did more than its share in the crisis', trust: 0.3, goodwill: 0.12, lasts: 0.6 },
  shirked: { words: 'shirked the crisis', trust: -0.2, goodwill: -0.35, lasts: 0.6 },
  exposed: { words: 'was exposed as a spy', trust: -0.25, goodwill: -0.05, lasts: 0.7 },
  'exposed-spy': { words: 'was exposed as spying on us', trust: -0.6, goodwill: -0.35, lasts: 0.7 },
  'exposed-liar': { words: 'was exposed for breaking a promise', trust: -10, goodwill: -0.1, lasts: 0.8, isLie: true },
  'false-denial': { words: 'made a denial that was proved false', trust: -3, goodwill: -0.1, lasts: 0.7 },
} as const;

export type Deed = keyof typeof TABLE;

export const DEEDS: Record<Deed, DeedRules> = TABLE;
