import type { ComponentType, FunctionComponent } from 'react';

/**
 * What a game may add to the studio, which otherwise builds every form from its schema and its workbook's notes. The
 * game exports it as `studio` from `ui/studio/index.tsx`. Only the studio loads it, and it must hold no secret.
 */
export interface Studio<Content> {
  /** The pages under each heading of the menu, by their paths in the content or the ids of `pages`. */
  menu?: Readonly<Record<string, readonly string[]>>;
  /** Editors that have a whole page. Whatever they `cover` is left off the other pages. */
  pages?: readonly OwnPage<Content>[];
  hints?(field: FieldAt<Content>): Hints<Content> | undefined;
  /** Adds whatever must come with an item that has just been added, such as a team's brief. */
  complete?(content: Content): Content;
  /** With this, an item's id follows its name, and never becomes one of these. */
  reservedIds?: readonly string[];
  /** What to call the special words that a problem may quote. */
  words?(content: Content): Readonly<Record<string, string>>;
}

export interface OwnPage<Content> {
  id: string;
  title: string;
  covers: readonly string[];
  Editor: FunctionComponent<Editing<Content>>;
}

/** An item of a list is named by its index. */
export type Path = readonly (string | number)[];

/** Each value with what it is called. */
export type Choices = readonly (readonly [string, string])[];

export interface FieldAt<Content> {
  content: Content;
  path: Path;
  /** The path with a star for each index, as in `crises.*.title`. */
  pattern: string;
  /** The last step of the path that is no index. */
  key: string;
  /** The `type` of the effect, condition or the like that it is a field of. */
  type: string | undefined;
}

/** How one field, or one item of a list, is shown. */
export interface Hints<Content> {
  label?: string | undefined;
  help?: string | undefined;
  hidden?: boolean | undefined;
  /** It goes above each run of fields that have it. */
  heading?: string | undefined;
  /** What one item of a list is called, as in "Add a card". */
  noun?: string | undefined;
  /** What its choices, or its types, are called. */
  names?: Readonly<Record<string, string>> | undefined;
  /** It holds the id of an item in one of these lists. Renaming or removing that item follows it here. */
  refers?: readonly string[] | undefined;
  /** What it may hold besides. */
  extras?: Choices | undefined;
  /** Which of the items that it refers to are offered. */
  offers?(item: Readonly<Record<string, unknown>>): boolean;
  /** For a picture: the most pixels that a side needs. */
  side?: number | undefined;
  /** A list of choices holds each at most once. */
  distinct?: boolean | undefined;
  /** An item of this list is never removed along with something that it refers to. */
  lasting?: boolean | undefined;
  /** For an item: what tells it from others of the same name. */
  caption?: string | undefined;
  /** A new value. What it leaves out is filled in from the schema. */
  blank?(): unknown;
  /** Takes the place of its control. */
  Editor?: ComponentType<EditorProps<Content>> | undefined;
  /** For an item: how a player will read it, and more to edit below its own fields. */
  Preview?: ComponentType<EditorProps<Content>> | undefined;
  More?: ComponentType<EditorProps<Content>> | undefined;
}

export interface Problem {
  path: Path;
  message: string;
}

/** The draft, and the ways to change it. It has its schema's shape, but may break any limit or refer to what is not there. */
export interface Editing<Content> {
  content: Content;
  problems: readonly Problem[];
  /** `undefined` takes a field out. A run of changes to one field is undone as one, but for any that is made `apart`. */
  set(path: Path, value: unknown, apart?: boolean): void;
  /** Changes any part, as one step. A run of changes with the same `gesture`, such as a drag's, is undone as one. */
  change(update: (content: Content) => Content, gesture?: string): void;
  /** Adds a blank item with these fields and a fresh id, and gives its index. */
  add(list: Path, fields?: object): number;
  /** Removes an item of a list. If anything hangs on it, it says what and asks first. */
  remove(item: Path): void;
  /** The studio's own control for a field, with its problems and, unless it is `bare`, its label and help. */
  Field: ComponentType<{ path: Path; bare?: boolean }>;
  /** The same for all of an item's fields. */
  Fields: ComponentType<{ path: Path; except?: readonly string[] }>;
  /** The problems at a path or, if `deep`, anywhere inside it. */
  Problems: ComponentType<{ path: Path; deep?: boolean }>;
}

export interface EditorProps<Content> extends Editing<Content> {
  path: Path;
  value: unknown;
  label: string;
}
