import type { z } from 'zod';
import type { Game } from '../../engine/game.ts';
import { isObject, nestsDeeperThan } from '../../engine/json.ts';
import { best, count, range } from '../../engine/lists.ts';
import { nearestFix, nearestWord } from '../../engine/nearest.ts';
import { slotAt, valueAt } from '../../engine/paths.ts';
import { picturesIn } from '../../engine/pictures.ts';
import { Refusal } from '../../engine/refusal.ts';
import { listed, plural } from '../../engine/words.ts';
import { FILE_LIMITS, type Flaw, tooLargeFor } from '../../protocol/files.ts';
import { decodeText } from '../files/encoding.ts';
import { type Grid, textOf } from '../files/grid.ts';
import { isJpeg, pixelsOf } from '../files/pixels.ts';
import { quoted, squash } from '../files/text.ts';
import { isWorkbook, readWorkbook } from '../files/xlsx.ts';
import { layoutsOf, SETTINGS_SHEET } from './sheets.ts';
import { oneOf } from './words.ts';
import { type Path, sheetCalled, WorkbookReader } from './workbook-reader.ts';

const DEEPEST_NESTING = 32;
/** Finding the nearest valid value checks the whole scenario again. */
const MOST_SUGGESTED = 3;
const MOST_NOTED = 4;
const TYPE_NAMES: Record<string, string> = {
  int: 'a whole number',
  number: 'a number',
  string: 'text',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
};

type FlawAt = (path: Path, cause: string) => Flaw;

/** With any flaw, it has no content. */
export interface ScenarioReading {
  game: Game;
  content: unknown;
  /** What was read, flaws and all, if it could be put together. */
  draft?: unknown;
  flaws: Flaw[];
  notes: string[];
}

type SchemaOf = (game: Game) => z.ZodType;

/** What a check and the studio hold an author to. */
export const strictSchemaOf: SchemaOf = ({ schemas }) => schemas.strictContent ?? schemas.content;

/**
 * Reads a workbook or JSON as the content of whichever game it is for, which must be `wanted` if that is given. What
 * only a check would refuse is told in its notes.
 */
export async function readScenario(bytes: Uint8Array, games: readonly Game[], wanted?: Game): Promise<ScenarioReading> {
  const readBy = await readerOf(bytes, games, wanted);
  const strict = readBy(strictSchemaOf);
  if (strict.flaws.length === 0 || !strict.game.schemas.strictContent) return strict;
  const reading = readBy(({ schemas }) => schemas.content);
  if (reading.flaws.length > 0) return reading;
  const lapses = strict.flaws.slice(0, MOST_NOTED).map(({ where, cause }) => `${where}: ${cause}`);
  const news = `It can be played, but has ${plural(strict.flaws.length, 'problem')} that the studio can help to mend.`;
  return { ...reading, notes: [news, ...lapses, ...reading.notes] };
}

/** The same, with all that an author should mend as flaws. */
export async function readStrictly(bytes: Uint8Array, games: readonly Game[]): Promise<ScenarioReading> {
  return (await readerOf(bytes, games))(strictSchemaOf);
}

async function readerOf(
  bytes: Uint8Array,
  games: readonly Game[],
  wanted?: Game,
): Promise<(schemaOf: SchemaOf) => ScenarioReading> {
  if (bytes.length > FILE_LIMITS.scenario) throw new Refusal('too-large', tooLargeFor('scenario'));
  const choose = (found: Game | undefined): Game => {
    const game = wanted ?? found;
    if (!game) throw new Refusal('illegal', 'The file is not a scenario. Start from one that Brink has exported.');
    if (found && found !== game) throw new Refusal('illegal', `The scenario is for ${found.title}, not ${game.title}.`);
    return game;
  };
  if (isWorkbook(bytes)) {
    const grids = await readWorkbook(bytes);
    const game = choose(gameOfWorkbook(grids, games));
    const reader = new WorkbookReader(layoutsOf(game), grids);
    return (schemaOf) => fromWorkbook(game, schemaOf(game), reader);
  }
  const json = parseJson(bytes);
  const game = choose(gameOfJson(json, games));
  const flawAt: FlawAt = (path, cause) => ({ where: path.join('.').slice(0, 200) || 'The scenario', cause });
  return (schemaOf) => checked(game, schemaOf(game), json, flawAt, true);
}

export function parseJson(bytes: Uint8Array): unknown {
  const { text } = decodeText(bytes);
  if (!text.trim()) throw new Refusal('illegal', 'The file is empty.');
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    const lineAt = (_: string, position: string): string =>
      `in line ${text.slice(0, Number(position)).split('\n').length}`;
    const cause = (error as Error).message.replace(/(?:in JSON )?at position (\d+).*/, lineAt);
    throw new Refusal('illegal', `The file is not an .xlsx workbook, and not valid JSON: ${cause}`);
  }
  if (!nestsDeeperThan(json, DEEPEST_NESTING)) return json;
  throw new Refusal('illegal', `The file nests deeper than ${DEEPEST_NESTING} levels.`);
}

function gameOfWorkbook(grids: readonly Grid[], games: readonly Game[]): Game | undefined {
  const rows = sheetCalled(grids, SETTINGS_SHEET)?.rows.map((row) => row.map((cell) => squash(textOf(cell))));
  const row = rows?.find((cells) => cells.includes('game'));
  return games.find(({ id }) => row?.includes(squash(id)));
}

/** The game that it has most fields of, if it has more than half of them. */
function gameOfJson(json: unknown, games: readonly Game[]): Game | undefined {
  const keys = isObject(json) ? Object.keys(json) : [];
  const likeness = ({ content }: Game): number => {
    const own = Object.keys(content as object);
    return count(own, (key) => keys.includes(key)) / own.length;
  };
  const game = best(games, likeness);
  return game && likeness(game) > 0.5 ? game : undefined;
}

function fromWorkbook(game: Game, schema: z.ZodType, reader: WorkbookReader): ScenarioReading {
  const { content, flaws, notes, whole } = reader;
  if (!whole) return { game, content: undefined, flaws, notes };
  if (Buffer.byteLength(JSON.stringify(content)) > FILE_LIMITS.scenario) {
    throw new Refusal('too-large', tooLargeFor('scenario'));
  }
  const reading = checked(game, schema, content, (path, cause) => ({ where: locate(reader, path, cause), cause }));
  if (flaws.length === 0) return { ...reading, notes };
  const told = new Set(flaws.map(({ where }) => where));
  const untold = reading.flaws.filter(({ where }) => !told.has(where));
  return { game, content: undefined, draft: content, flaws: [...flaws, ...untold], notes };
}

function checked(game: Game, schema: z.ZodType, input: unknown, flawAt: FlawAt, suggesting = false): ScenarioReading {
  const { data, error } = schema.safeParse(input, { error: explain });
  const flaws = (error?.issues ?? []).map((issue, index) => {
    // `explain` has already named the nearest type.
    const isWanted = suggesting && index < MOST_SUGGESTED && !('discriminator' in issue);
    const fix = isWanted && nearestFix(schema, input, game.content, issue);
    return flawAt(issue.path as Path, `${issue.message.replace(/\.$/, '')}${fix ? `; ${fix}` : ''}.`);
  });
  for (const { picture, path } of picturesIn(data)) {
    if (!isJpeg(picture) && !pixelsOf(picture)) flaws.push(flawAt(path, 'The picture is damaged.'));
  }
  return { game, content: flaws.length > 0 ? undefined : data, draft: input, flaws, notes: [] };
}

/**
 * The cell that a problem lies in. For a problem with a whole row or list, it is the last cell there that holds a word
 * which the message names, or else the first cell.
 */
function locate({ content, sources }: WorkbookReader, path: Path, cause: string): string {
  const steps = byIndex(content, path);
  const key = steps.join('.');
  const named = [...cause.matchAll(/"([^"]+)"|\b([A-Z]\d\d?)\b/g)].map(([, word, tile]) => word ?? tile);
  const inside = sources.get(key)?.text ? [] : [...sources].filter(([other]) => other.startsWith(`${key}.`));
  const holder = inside.findLast(([, { text }]) => text.split(/[,\s]+/, 200).some((word) => named.includes(word)));
  // A map's lines are numbered as its tiles are.
  const [, line] = /^(?:Row |[A-Z])(\d+) /.exec(cause) ?? [];
  const inMap = sources.get(`${key}.rows.${Number(line) - 1}`);
  const around = range(steps.length + 1).map((cut) => sources.get(steps.slice(0, steps.length - cut).join('.')));
  return (holder?.[1] ?? inMap ?? around[0] ?? inside[0]?.[1] ?? around.find(Boolean))?.where ?? 'The workbook';
}

/** A game's own checks name an item by its id. */
export function byIndex(content: unknown, path: Path): string[] {
  let holder = content;
  return path.map((step) => {
    const key = slotAt(holder, `${step}`)?.key ?? `${step}`;
    holder = valueAt(holder, key);
    return key;
  });
}

/** The schema's usual complaints, in an organiser's words. */
export function explain(issue: z.core.$ZodRawIssue): string | undefined {
  const given = typeof issue.input === 'object' ? '' : `, not ${quoted(String(issue.input))}`;
  if (issue.input === undefined || issue.input === '') return 'It cannot be empty';
  switch (issue.code) {
    case 'invalid_type':
      return `Write ${TYPE_NAMES[issue.expected] ?? 'an object'}${given}`;
    case 'invalid_value':
      return `Write ${oneOf(issue.values)}${given}`;
    case 'invalid_union': {
      const { discriminator, options } = issue as { discriminator?: string; options?: string[] };
      const type = discriminator && valueAt(issue.input, discriminator);
      if (!options) return undefined;
      if (typeof type !== 'string') return `Give it a ${discriminator}, such as ${options[0]}`;
      return `There is no ${discriminator} ${quoted(type)}. The nearest is ${nearestWord(type, options)}`;
    }
    case 'unrecognized_keys':
      return `There is no field ${listed(issue.keys.slice(0, 5).map(quoted), 'or')}`;
    case 'too_small':
    case 'too_big': {
      const limit = issue.code === 'too_small' ? `at least ${issue.minimum}` : `at most ${issue.maximum}`;
      if (Array.isArray(issue.input)) return `The list must have ${limit}, and has ${issue.input.length}`;
      return issue.origin === 'string' ? `It must have ${limit} characters` : `It must be ${limit}${given}`;
    }
    default:
      return undefined;
  }
}
