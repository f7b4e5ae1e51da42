import { isObject } from '../../engine/json.ts';
import { getOrMake } from '../../engine/memo.ts';
import type { Setting } from '../../engine/types.ts';
import { capitalised } from '../../engine/words.ts';
import type { StudioForm } from '../../protocol/studio.ts';
import type { Choices, Hints, Path, Studio } from '../kit/studio.ts';
import { type Part, partsOf, pathOf, patternOf, type Shape, shapeOf, valueAt } from './shape.ts';

export type Item = Readonly<Record<string, unknown>>;

/** A field of a draft, with all that its schema says of it. */
export interface Spot extends Partial<Omit<Part, 'key'>> {
  path: Path;
  shape: Shape;
  value: unknown;
}

/** The fields by which an item is known. */
export const NAMING = ['name', 'title'];
const LONGEST_TITLE = 60;
/** A sentence of a note that is only true of a workbook. */
const FOR_WORKBOOKS = /\$[a-z]|\b(ids?|rows?|cells?|columns?|Write|Written|hyphens|[A-Z]\w+ sheet)\b/;

/** Knows one game's content: its shape, and what to call every part of it. */
export class Guide {
  readonly game: string;
  readonly form: StudioForm;
  readonly studio: Studio<unknown>;
  readonly shape: Shape;
  #known: { content?: unknown; hints: Map<string, Hints<unknown>> } = { hints: new Map() };

  constructor(game: string, form: StudioForm, studio: Studio<unknown> = {}) {
    this.game = game;
    this.form = form;
    this.studio = studio;
    this.shape = shapeOf(form.schema);
  }

  /** A path that leaves the schema has no control. */
  spot(content: unknown, path: Path): Spot {
    let [part, value]: [Partial<Part> & { shape: Shape }, unknown] = [{ shape: this.shape }, content];
    for (const step of path) {
      const { shape }: { shape: Shape } = part;
      if (shape.kind === 'list') part = { shape: shape.item };
      else part = partsOf(shape, value).find(({ key }) => key === step) ?? { shape: { kind: 'other' } };
      value = valueAt(value, [step]);
    }
    const { key: _key, ...known } = part;
    return { ...known, path, value };
  }

  /** A form asks about each of its fields many times over, so those of the latest content are kept. */
  hints(content: unknown, path: Path): Hints<unknown> {
    if (this.#known.content !== content) this.#known = { content, hints: new Map() };
    return getOrMake(this.#known.hints, path.join('.'), () => this.#ask(content, path));
  }

  #ask(content: unknown, path: Path): Hints<unknown> {
    const last = path.findLastIndex((step) => typeof step === 'string');
    const type = valueAt(content, [...path.slice(0, last), 'type']);
    const field = { content, path, pattern: patternOf(path), key: `${path[last] ?? ''}` };
    return this.studio.hints?.({ ...field, type: typeof type === 'string' ? type : undefined }) ?? {};
  }

  label(content: unknown, path: Path): string {
    const key = path.at(-1) ?? '';
    if (typeof key === 'number') return this.title(content, path);
    const pattern = patternOf(path);
    const setting = this.form.settings.find((one) => one.key === pattern);
    const sheet = this.form.sheets.find((one) => one.path === pattern);
    const { label = this.spot(content, path).title ?? setting?.label ?? sheet?.name } = this.hints(content, path);
    return label ?? (key === 'id' ? 'Kind' : inWords(key));
  }

  help(content: unknown, path: Path): string {
    const pattern = patternOf(path);
    const { settings, sheets, notes } = this.form;
    const sheet = sheets.find((one) => one.path === pattern);
    const { help, control } = settings.find(({ key }) => key === pattern) ?? {};
    const isStepped = this.spot(content, path).shape.kind === 'number';
    const own = this.hints(content, path).help ?? (help && isStepped ? `${help}${scaleOf(control)}` : help);
    const sentences = [notes[pattern] ?? sheet?.about, notes[`${pattern}.*`]].join(' ').match(/.+?(\.( |$)|$)/g) ?? [];
    return (
      own ??
      sentences
        .filter((sentence) => !FOR_WORKBOOKS.test(sentence))
        .join('')
        .trim()
    );
  }

  /** What one item of a list is called. */
  noun(content: unknown, list: Path): string {
    const label = (): string => this.label(content, list).toLowerCase();
    return this.hints(content, list).noun ?? label().replace(/ies$/, 'y').replace(/s$/, '');
  }

  title(content: unknown, path: Path): string {
    const item = valueAt(content, path);
    const numbered = (): string => `${capitalised(this.noun(content, path.slice(0, -1)))} ${Number(path.at(-1)) + 1}`;
    if (!isObject(item) || 'type' in item) return numbered();
    const known = (): string | undefined => this.choices(content, [...path, 'id'])?.find(([id]) => id === item.id)?.[1];
    return nameOf(item) || known() || shortened(item.text) || numbered();
  }

  /** Where a field is, as in "Crises › The Long Dark › Threat". */
  trail(content: unknown, path: Path): string {
    const steps = path.map((_, index) => path.slice(0, index + 1));
    const named = steps.filter((step, index) => index === 0 || typeof path[index + 1] !== 'number' || step.length < 3);
    return named.map((step) => this.label(content, step)).join(' › ') || 'The scenario';
  }

  /** What a field may hold, if it is one of a few things or refers to another item. */
  choices(content: unknown, path: Path): Choices | undefined {
    const { refers, extras = [], offers = () => true, names } = this.hints(content, path);
    if (refers) {
      const items = refers.flatMap((list) => itemsAt(content, pathOf(list))).filter(offers);
      const named = items.map((item) => [`${item.id}`, nameOf(item) || shortened(item.text) || 'Unnamed'] as const);
      return [...extras, ...named.toSorted(([, a], [, b]) => a.localeCompare(b))];
    }
    const { shape } = this.spot(content, path);
    if (shape.kind !== 'choice' && shape.kind !== 'term') return undefined;
    const { control } = this.form.settings.find(({ key }) => key === patternOf(path)) ?? {};
    const labelled = control?.type === 'choice' ? control.choices : [];
    return (shape.kind === 'term' ? [...shape.types.keys()] : shape.choices).map((choice) => [
      `${choice}`,
      names?.[choice] ?? labelled.find(({ value }) => value === choice)?.label ?? inWords(`${choice}`),
    ]);
  }

  /** For a list with one item for each of some other things, as each team has a brief: those that have none. */
  vacancies(content: unknown, list: Path): string[] | undefined {
    const items = itemsAt(content, list);
    const id = [...list, 0, 'id'];
    if (this.spot(content, id).shape.kind !== 'text' || !this.hints(content, id).refers) return undefined;
    return this.choices(content, id)?.flatMap(([one]) => (items.some((item) => item?.id === one) ? [] : one));
  }

  /** An id is the studio's business, unless it is chosen from a menu. */
  isHidden(content: unknown, { path, shape }: Pick<Spot, 'path' | 'shape'>): boolean {
    const { hidden, refers, Editor } = this.hints(content, path);
    return hidden ?? (shape.kind === 'other' ? !Editor : path.at(-1) === 'id' && shape.kind === 'text' && !refers);
  }

  /** A problem as the server words it, with names in place of the ids that it quotes. */
  reword(content: unknown, message: string): string {
    const words = new Map(Object.entries(this.studio.words?.(content) ?? {}));
    const lists = Object.values(content as object).filter(Array.isArray);
    return message.replace(/"([^"]+)"/g, (_, word: string) => {
      const item = lists.flat().find((one) => isObject(one) && one.id === word && nameOf(one));
      return `“${words.get(word) ?? (item ? nameOf(item) : word)}”`;
    });
  }
}

export function itemsAt(content: unknown, list: Path): Item[] {
  const items = valueAt(content, list);
  return Array.isArray(items) ? items : [];
}

export function nameOf({ name, title }: Item): string {
  return `${name ?? title ?? ''}`.trim();
}

/** A number that the host's form offers by name, as it does a clock, shows no unit in a stepper. */
function scaleOf(control: Setting['control'] | undefined): string {
  const choices = control?.type === 'choice' ? control.choices : [];
  const named = choices.filter(({ value, label }) => `${value}` !== label).slice(0, 2);
  return named.length > 0 ? ` ${named.map(({ value, label }) => `${value} is “${label}”`).join(', and ')}.` : '';
}

function shortened(text: unknown): string {
  const letters = [...`${text ?? ''}`.trim()];
  return letters.length > LONGEST_TITLE ? `${letters.slice(0, LONGEST_TITLE).join('')}…` : letters.join('');
}

/** `baseSupport` and `base-support` are "Base support". */
function inWords(key: string): string {
  return capitalised(key.replace(/([a-z])(?:-|(?=[A-Z]))/g, '$1 ').toLowerCase());
}
