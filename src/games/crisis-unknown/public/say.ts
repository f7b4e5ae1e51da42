import { getOrMake } from '../../../engine/memo.ts';
import { capitalised, isolated } from '../../../engine/words.ts';
import { changesIn, type Glossary, HOUSE_WORDS, isRenamed, type Noun, TERMS, type Term } from './glossary.ts';

// The game's sentences are written in the rulebook's words, and tagged: say`Only a nation can spend ${amount} Support`.
// The tag rewords what is written in the source and never a value, so names and typed text pass through untouched.
// `say.test.ts` finds any sentence that has such a word and no tag.

/**
 * The game's own words, in a table that is made before any scenario is known. It is a symbol, which the compiler allows
 * in no string and on no screen, so that only a `Say` can make text of it.
 */
export type Phrase = symbol;
export type Wording = string | Phrase;

/** A tag, or a function of one wording. Of the values that it is given, it rewords only phrases. */
export type Say = (parts: TemplateStringsArray | Wording, ...values: (Wording | number)[]) => string;

/** In the rulebook's words. */
export const plainly: Say = (parts, ...values) => {
  if (!isTemplate(parts)) return textOf(parts);
  let text = `${parts[0]}`;
  for (let index = 0; index < values.length; index++) text += `${textOf(values[index])}${parts[index + 1]}`;
  return text;
};

export function phrase(parts: TemplateStringsArray, ...values: (Wording | number)[]): Phrase {
  return Symbol(plainly(parts, ...values));
}

function textOf(value: Wording | number = ''): string {
  return typeof value === 'symbol' ? (value.description ?? '') : `${value}`;
}

function isTemplate(parts: TemplateStringsArray | Wording): parts is TemplateStringsArray {
  return Array.isArray(parts);
}

const sayers = new WeakMap<Glossary, Say>();

export function sayIn({ words }: { words?: Glossary }): Say {
  return words ? getOrMake(sayers, words, () => (changesIn(words) ? rewording(words) : plainly)) : plainly;
}

/** How each term is spelled in the game's sentences. Where two overlap, the earlier is tried first. */
const SPELLINGS: Record<Term, string> = {
  representative: '(?:UNSC )?[Rr]epresentatives?',
  intelligence: 'Intelligence(?: Officers?)?',
  commander: '(?:Military )?[Cc]ommanders?',
  'corporate-partnerships': 'Corporate Partnerships Officers?',
  markets: 'Markets Officers?',
  lobbyist: '[Ll]obbyists?',
  'government-partnerships': 'Government Partnerships Officers?',
  'head-of-government': 'Heads? of Government',
  'chief-executive': 'Chief Executives?',
  'foreign-minister': 'Foreign Ministers?',
  reporter: '[Rr]eporters?',
  nation: '[Nn]ations?',
  corporation: '[Cc]orporations?',
  council: '(?:Security )?Council',
  capital: 'Capital',
  support: 'Support',
  stability: '[Ss]tability',
  influence: '[Ii]nfluence',
  warhead: '[Nn]uclear(?: warheads?| weapons?)?|[Ww]arheads?',
  air: '[Aa]ir power',
  military: 'Military',
  diplomacy: 'Diplomacy',
  government: 'Government',
  espionage: 'Espionage',
};

const ORDER = Object.keys(SPELLINGS) as Term[];
/** Any word that a scenario can change. */
export const RENAMEABLE = `\\b(?:${ORDER.map((term) => SPELLINGS[term]).join('|')})\\b`;

/** For an uncountable word that becomes a plural: "Capital carries over", but "Credits carry over". */
const PLURAL_VERBS: Record<string, string> = {
  is: 'are',
  has: 'have',
  does: 'do',
  goes: 'go',
  carries: 'carry',
  runs: 'run',
  stops: 'stop',
  falls: 'fall',
  stays: 'stay',
  adds: 'add',
  takes: 'take',
  pays: 'pay',
};

const MENTION = new RegExp(
  `(\\b(?:[Aa]n?|much) )?(${RENAMEABLE})(’s\\b|’| (?:${Object.keys(PLURAL_VERBS).join('|')})\\b)?`,
  'g',
);
const AFTER_ONE = /(?:^|[^\d.,])1 (?:more |less |fewer |base )?$/;
const AS_AN_ADJECTIVE = /^ (?:cards?|income|bids|contract)\b/;
const AS_AN_OBJECT = /\b(?:of|for|to|with|in|from|on) (?:your |the |its )?$/;

function rewording(glossary: Glossary): Say {
  const spellings = TERMS.map((term) => [term, new RegExp(`^(?:${SPELLINGS[term]})$`)] as const);
  const reword = (told: string, part: string): string =>
    part.replace(MENTION, (whole, lead = '', found: string, tail = '', at: number) => {
      const term = spellings.find(([, spelling]) => spelling.test(found))?.[0];
      const noun = term && isRenamed(glossary, term) && glossary[term];
      if (!noun) return whole;
      const before = (told + part.slice(0, at)).slice(-20);
      const isMany = !/^a/i.test(lead) && isPlural(term, found, before, part.slice(at + lead.length + found.length));
      const written = isMany ? noun.many : noun.one;
      const word = isolated(/^[A-Z]/.test(found) ? capitalised(written) : written);
      const agrees = isMany && isUncountable(term) && noun.many !== noun.one;
      if (tail.startsWith('’'))
        return `${leadFor(lead, noun, agrees)}${word}${isMany && written.endsWith('s') ? '’' : '’s'}`;
      const verb = tail && agrees && !AS_AN_OBJECT.test(before) ? ` ${PLURAL_VERBS[tail.trim()]}` : tail;
      return `${leadFor(lead, noun, agrees)}${word}${verb}`;
    });
  return (parts, ...values) => {
    if (!isTemplate(parts)) return typeof parts === 'symbol' ? reword('', textOf(parts)) : parts;
    let [told, own] = ['', ''];
    for (const [index, part] of parts.entries()) {
      const value = values[index] ?? '';
      own += part;
      if (typeof value === 'symbol') own += textOf(value);
      else [told, own] = [`${told}${reword(told, own)}${value}`, ''];
    }
    return told;
  };
}

function isUncountable(term: Term): boolean {
  return HOUSE_WORDS[term].one === HOUSE_WORDS[term].many;
}

function isPlural(term: Term, found: string, before: string, after: string): boolean {
  if (isUncountable(term)) return !AFTER_ONE.test(before) && !AS_AN_ADJECTIVE.test(after);
  return /s$|^Heads|^Intelligence$/.test(found);
}

function leadFor(lead: string, noun: Noun, isCounted: boolean): string {
  if (lead === 'much ') return isCounted ? 'many ' : lead;
  const article = lead && `${noun.article ?? articleOf(noun.one)} `;
  return lead.startsWith('A') ? capitalised(article) : article;
}

/** By its first sound, as far as spelling tells: "an heir", "a union", "an MP". */
export function articleOf(word: string): 'a' | 'an' {
  const letters = word.normalize('NFD');
  if (/^[A-Z]{1,3}(?![\p{L}\p{M}])/u.test(letters)) return /^[AEFHILMNORSX]/.test(letters) ? 'an' : 'a';
  if (/^(?:heir|hono|honest|hour|8|1[18]\b)/i.test(letters)) return 'an';
  return /^(?!eu|ewe|one\b|once|uni(?![dmn])|u[bkrst][aeiou])[aeiou]/i.test(letters) ? 'an' : 'a';
}
