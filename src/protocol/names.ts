import unhomoglyph from 'unhomoglyph';

/** What takes no ink. The Braille blank is the one such character that Unicode does not list as ignorable. */
const UNSEEN = /[\p{Default_Ignorable_Code_Point}\u2800]/gu;

/** A name without its case, its invisible characters, or its choice among ways to encode one letter. */
export function spellingOf(name: string): string {
  return plain(name).toUpperCase().toLowerCase().normalize('NFKC');
}

/** A reader could take two names for each other if they share one: a spelling, or a shape, as of a Cyrillic and a Latin A. */
export function readingsOf(name: string): string[] {
  const shapeOf = (text: string): string => spellingOf(unhomoglyph(text.normalize('NFD')));
  return [`spelt ${spellingOf(name)}`, `shaped ${shapeOf(plain(name))}`, `lower ${shapeOf(spellingOf(name))}`];
}

export function readsAsNothing(name: string): boolean {
  return !/[\p{L}\p{N}\p{S}\p{P}]/u.test(plain(name));
}

function plain(name: string): string {
  return name.replace(UNSEEN, '').normalize('NFKC').replace(/\s+/g, ' ').trim();
}
