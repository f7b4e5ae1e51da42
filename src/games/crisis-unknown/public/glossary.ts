/** What a scenario may call by another name. `say.ts` puts its words into the game's sentences. */

export interface Noun {
  one: string;
  many: string;
  /** For a word whose spelling misleads. */
  article?: 'a' | 'an';
}

const noun = (one: string, many = `${one}s`): Noun => ({ one, many });
const mass = (word: string): Noun => noun(word, word);

/** The rulebook's words. A role's key is its id. */
export const HOUSE_WORDS = {
  nation: noun('nation'),
  corporation: noun('corporation'),
  council: noun('Security Council'),
  capital: mass('Capital'),
  support: mass('Support'),
  stability: mass('stability'),
  influence: mass('influence'),
  warhead: noun('warhead'),
  air: mass('air power'),
  military: mass('Military'),
  diplomacy: mass('Diplomacy'),
  government: mass('Government'),
  espionage: mass('Espionage'),
  representative: noun('UNSC Representative'),
  intelligence: noun('Intelligence Officer'),
  commander: noun('Military Commander'),
  'corporate-partnerships': noun('Corporate Partnerships Officer'),
  markets: noun('Markets Officer'),
  lobbyist: noun('Lobbyist'),
  'government-partnerships': noun('Government Partnerships Officer'),
  'head-of-government': noun('Head of Government', 'Heads of Government'),
  'chief-executive': noun('Chief Executive'),
  'foreign-minister': noun('Foreign Minister'),
  reporter: noun('Reporter'),
} as const;

export type Term = keyof typeof HOUSE_WORDS;
export const TERMS = Object.keys(HOUSE_WORDS) as Term[];

/** A term that is absent has the rulebook's word. */
export type Glossary = Partial<Record<Term, Noun>>;

export const LONGEST_WORD = 40;

export function isRenamed(glossary: Glossary | undefined, term: Term): boolean {
  const { one, many } = glossary?.[term] ?? HOUSE_WORDS[term];
  return one !== HOUSE_WORDS[term].one || many !== HOUSE_WORDS[term].many;
}

/** Only the words that differ from the rulebook's, or nothing if none does. */
export function changesIn(glossary: Glossary | undefined): Glossary | undefined {
  const changed = TERMS.filter((term) => isRenamed(glossary, term));
  return changed.length > 0 ? Object.fromEntries(changed.map((term) => [term, glossary?.[term]])) : undefined;
}
