import { listed } from '../../engine/words.ts';

/** A word with its case, accents, spaces and punctuation gone, so that "U.K." and "uk" are one. */
export function squash(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** Its words in lower case with a space between, so that "approval_status" and "Approval Status:" are one. */
export function wordsOf(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}

/** Someone's own words, kept short enough for a message. */
export function quoted(text: string): string {
  const line = text.replace(/[\s\p{Cc}]+/gu, ' ');
  return `"${line.length > 60 ? `${line.slice(0, 60)}…` : line}"`;
}

const MOST_LISTED = 60;

/** A list that is kept short enough for a message. */
export function some(items: readonly string[]): string {
  const more = items.length - MOST_LISTED;
  return listed(more > 1 ? [...items.slice(0, MOST_LISTED), `${more} more`] : items);
}
