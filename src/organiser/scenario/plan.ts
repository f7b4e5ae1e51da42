import type { Game } from '../../engine/game.ts';
import { must } from '../../engine/lists.ts';
import { type Field, type Form, formOf } from './form.ts';
import type { Topic } from './topic.ts';
import { TOPICS } from './topics.ts';

/** Its `key` is a dotted path from the sheet's own, or empty for the whole item. */
export interface Column extends Field {
  heading: string;
  note: string;
}

export interface SheetPlan extends Topic {
  /** A row for each item of a list, or else a row for each of `columns`. */
  isList: boolean;
  columns: Column[];
}

export const SETTINGS_SHEET = 'Settings';
export const VALUE_HEADINGS = ['Setting', 'Value', 'Note'] as const;
/** The row of the Settings sheet that says whose workbook it is. */
export const GAME_ROW = 'game';

/** Whatever no topic claims goes on the Settings sheet, so a field that is added to a schema is never left out. */
export function planOf(game: Game): SheetPlan[] {
  const { settings = {}, topics = [] } = TOPICS[game.id] ?? {};
  const root: Topic = {
    name: SETTINGS_SHEET,
    path: '',
    about: 'Options, and values that stand alone.',
    notes: settings,
  };
  const claimed = new Set(topics.map(({ path }) => path));
  return [root, ...topics].map((topic) => {
    const form = formAt(formOf(game.schemas.content), topic.path);
    const isList = form.kind === 'list';
    const base = isList ? `${topic.path}.*` : topic.path;
    const leaves = (field: Field): Field[] => {
      if (field.key && claimed.has(joined(base, field.key))) return [];
      if (field.form.kind !== 'record') return [field];
      return field.form.fields.flatMap(({ key, form: inner, optional }) =>
        leaves({ key: joined(field.key, key), form: inner, optional: optional || field.optional }),
      );
    };
    const columns = leaves({ key: '', form: isList ? form.item : form, optional: false }).map((field) => {
      const setting = game.settings.find(({ key }) => key === joined(base, field.key));
      const note = topic.notes?.[field.key] ?? (setting ? `${setting.label}. ${setting.help}` : '');
      return { ...field, note, heading: isList ? headingOf(field.key || must(topic.item)) : field.key };
    });
    return { ...topic, isList, columns };
  });
}

export function stepsOf(path: string): string[] {
  return path === '' ? [] : path.split('.');
}

function joined(...parts: string[]): string {
  return parts.filter(Boolean).join('.');
}

function formAt(root: Form, path: string): Form {
  return stepsOf(path).reduce((form, step) => {
    if (form.kind === 'list') return form.item;
    return must(form.kind === 'record' ? form.fields.find(({ key }) => key === step)?.form : undefined, path);
  }, root);
}

/** `start.baseSupport` is "Start base support". */
function headingOf(key: string): string {
  const words = key.replace(/\.|(?=[A-Z])/g, ' ').toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
}
