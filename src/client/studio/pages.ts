import type { OwnPage, Path } from '../kit/studio.ts';
import type { Guide } from './guide.ts';
import { pathOf, startsWith } from './shape.ts';

export interface Page {
  id: string;
  title: string;
  /** The parts of the content that it edits. */
  paths: Path[];
  own?: OwnPage<unknown>;
}

export const GENERAL = 'general';
export const FIND = 'find';
export const TRY = 'try';
export const USE = 'use';

/** A page for each sheet of the game's workbook that is not inside another, under the headings of the game's menu. */
export function menuOf(guide: Guide, content: unknown): [heading: string, pages: Page[]][] {
  const { menu = {}, pages: own = [] } = guide.studio;
  const covered = own.flatMap(({ covers }) => covers.map(pathOf));
  const sheets = guide.form.sheets
    .map(({ path }) => ({ id: path, path: pathOf(path) }))
    .filter(({ id, path }) => id !== '' && !id.includes('*') && !covered.some((other) => startsWith(path, other)));
  const pages: Page[] = [
    { id: GENERAL, title: 'General', paths: [[]] },
    ...own.map((page) => ({ id: page.id, title: page.title, paths: page.covers.map(pathOf), own: page })),
    // An address with a dot in it is taken for a file's.
    ...sheets.map(({ id, path }) => ({
      id: id.replaceAll('.', '-'),
      title: guide.label(content, path),
      paths: [path],
    })),
  ];
  // Content that is all on one page has nothing to search for.
  if (pages.length > 1) pages.push({ id: FIND, title: 'Find and replace', paths: [] });
  const listed = Object.entries(menu).map(([heading, ids]): [string, Page[]] => [
    heading,
    ids.flatMap((id) => pages.find((page) => page.id === id.replaceAll('.', '-')) ?? []),
  ]);
  const rest = pages.filter((page) => !listed.some(([, some]) => some.includes(page)));
  const last: Page[] = [
    { id: TRY, title: 'Try it', paths: [] },
    { id: USE, title: 'Host, print and save', paths: [] },
  ];
  const all: [string, Page[]][] = [...listed, [listed.length > 0 ? 'More' : 'Scenario', rest], ['Play', last]];
  return all.filter(([, some]) => some.length > 0);
}

/** The page that shows a field, and the index of its item there, if it is in one. */
export function placeOf(pages: readonly Page[], path: Path): { page: string; index: number | undefined } {
  const [holder] = pages
    .flatMap(({ id, paths }) => paths.filter((own) => startsWith(path, own)).map(({ length }) => ({ id, length })))
    .sort((a, b) => b.length - a.length);
  const index = path[holder?.length ?? 0];
  return { page: holder?.id ?? GENERAL, index: typeof index === 'number' ? index : undefined };
}
