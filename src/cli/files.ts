import { readFile, stat, writeFile } from 'node:fs/promises';
import { extname } from 'node:path';
import type { Game } from '../engine/game.ts';
import { Refusal } from '../engine/refusal.ts';
import { listed, plural } from '../engine/words.ts';
import { games } from '../games/index.ts';
import type { ScenarioReading } from '../organiser/scenario/read.ts';
import { FILE_LIMITS, type Flaw, tooLargeFor } from '../protocol/files.ts';

/** Everything that is wrong with a file, to be told a line each. */
export class FlawedFile extends Error {
  constructor(path: string, flaws: readonly Flaw[]) {
    const lines = flaws.map(({ where, cause }) => `  ${where}: ${cause}`);
    super([`${path} has ${plural(flaws.length, 'problem')}.`, ...lines].join('\n'));
  }
}

/** Hands a file's bytes to a reader, and fails if it finds any flaw. */
export async function readChecked<Result extends { flaws: Flaw[]; notes?: string[] }>(
  path: string,
  kind: 'roster' | 'scenario',
  read: (bytes: Uint8Array) => Promise<Result>,
): Promise<Result> {
  const file = await stat(path).catch(() => undefined);
  if (!file?.isFile()) throw new Error(`There is no ${kind} file at ${path}.`);
  if (file.size > FILE_LIMITS[kind]) throw new Error(`${path}: ${tooLargeFor(kind)}`);
  const result = await read(await readFile(path)).catch((error: Error) => {
    throw new Error(`${path}: ${error.message}`);
  });
  for (const note of result.notes ?? []) console.error(`note: ${note}`);
  if (result.flaws.length > 0) throw new FlawedFile(path, result.flaws);
  return result;
}

/** The readers' libraries take a while to load, so each command fetches its own. */
export async function checkScenarioFile(path: string): Promise<ScenarioReading> {
  const { readStrictly } = await import('../organiser/scenario/read.ts');
  return readChecked(path, 'scenario', (bytes) => readStrictly(bytes, games));
}

export async function contentFor(game: Game, path: string | undefined): Promise<unknown> {
  if (path === undefined) return game.content;
  const { readScenario } = await import('../organiser/scenario/read.ts');
  return (await readChecked(path, 'scenario', (bytes) => readScenario(bytes, games, game))).content;
}

export function formatOf<Format extends string>(path: string, formats: readonly Format[]): Format {
  const format = formats.find((known) => extname(path).toLowerCase() === `.${known}`);
  if (format) return format;
  const endings = formats.map((known) => `.${known}`);
  throw new Refusal('malformed', `The file’s name must end in ${listed(endings, 'or')}.`);
}

export async function save(path: string, bytes: Uint8Array, quietly = false): Promise<void> {
  await writeFile(path, bytes).catch(({ code, message }: NodeJS.ErrnoException) => {
    throw new Error(`Cannot write ${path}: ${code === 'ENOENT' ? 'there is no such folder.' : message}`);
  });
  if (!quietly) console.log(`Wrote ${path}`);
}
