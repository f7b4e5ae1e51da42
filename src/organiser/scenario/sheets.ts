import type { Game } from '../../engine/game.ts';
import { must } from '../../engine/lists.ts';
import { capitalised } from '../../engine/words.ts';
import type { SheetNotes, WorkbookNotes } from './notes.ts';
import { type Field, type Shape, shapeOf } from './shape.ts';

/** Only Vite can find each game's `paper/`, so `all-notes.ts` is loaded as it was bundled. */
const BUNDLE = new URL('../../../dist/paper/all-notes.js', import.meta.url);
const { notesOf }: { notesOf(game: string): WorkbookNotes | undefined } = await import(BUNDLE.href);

/** Its `key` is a dotted path from the sheet's own, or empty for the whole item. */
export interface Column extends Field {
  heading: string;
  note: string;
}

export interface SheetLayout extends SheetNotes {
  /** A row for each item of a list, or else a row for each of `columns`. */
  isList: boolean;
  columns: Column[];
  /** What it holds has a default. */
  defaulted: boolean;
}

export const SETTINGS_SHEET = 'Settings';
export const VALUE_HEADINGS = ['Setting', 'Value', 'Note'] as const;
/** The row of the Settings sheet that says whose workbook it is. */
export const GAME_ROW = 'game';

/** Whatever no sheet claims goes on the Settings sheet, so a field that is added to a schema is never left out. */
export function layoutsOf(game: Game): SheetLayout[] {
  const { settings = {}, sheets } = notesOf(game.id) ?? { sheets: listsIn(shapeOf(game.schemas.content)) };
  const root: SheetNotes = {
    name: SETTINGS_SHEET,
    path: '',
    about: 'Options, and values that stand alone.',
    notes: settings,
  };
  const claimed = new Set(sheets.map(({ path }) => path));
  return [root, ...sheets].map((declared) => {
    const { shape, defaulted = false } = fieldAt(shapeOf(game.schemas.content), declared.path);
    const isList = shape.kind === 'list';
    const base = isList ? `${declared.path}.*` : declared.path;
    const leaves = (field: Field): Field[] => {
      if (field.key && claimed.has(joined(base, field.key))) return [];
      if (field.shape.kind !== 'record') return [field];
      return field.shape.fields.flatMap(({ key, shape: inner, optional, defaulted: own }) =>
        leaves({
          key: joined(field.key, key),
          shape: inner,
          optional: optional || field.optional,
          defaulted: own || field.defaulted,
        }),
      );
    };
    const columns = leaves({ key: '', shape: isList ? shape.item : shape, optional: false }).map((field) => {
      const setting = game.settings.find(({ key }) => key === joined(base, field.key));
      const note = declared.notes?.[field.key] ?? (setting ? `${setting.label}. ${setting.help}` : '');
      return { ...field, note, heading: isList ? headingOf(field.key || must(declared.item)) : field.key };
    });
    return { ...declared, isList, columns, defaulted };
  });
}

function listsIn(content: Shape): SheetNotes[] {
  return (content.kind === 'record' ? content.fields : [])
    .filter(({ shape, optional }) => !optional && shape.kind === 'list' && shape.item.kind === 'record')
    .map(({ key }) => ({ name: headingOf(key), path: key, about: 'A row for each.' }));
}

export function stepsOf(path: string): string[] {
  return path === '' ? [] : path.split('.');
}

function joined(...parts: string[]): string {
  return parts.filter(Boolean).join('.');
}

function fieldAt(root: Shape, path: string): Pick<Field, 'shape' | 'defaulted'> {
  return stepsOf(path).reduce<Pick<Field, 'shape' | 'defaulted'>>(
    ({ shape, defaulted }, step) => {
      if (shape.kind === 'list') return { shape: shape.item, defaulted };
      return must(shape.kind === 'record' ? shape.fields.find(({ key }) => key === step) : undefined, path);
    },
    { shape: root },
  );
}

/** `start.baseSupport` is "Start base support". */
function headingOf(key: string): string {
  return capitalised(key.replace(/\.|(?=[A-Z])/g, ' ').toLowerCase());
}
