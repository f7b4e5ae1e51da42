import { createReadStream, createWriteStream } from 'node:fs';
import { rename, rm, stat } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { z } from 'zod';
import { reasonOf, type WholeMatch } from './store.ts';

const VERSION = 1;

const name = z.string().regex(/^[\w-]{1,64}$/);
const count = z.int().min(0);
const text = z.string();
const headSchema = z.object({ brinkArchive: z.int() });
const matchSchema: z.ZodType<WholeMatch> = z
  .object({
    match: z.object({ id: name, code: name, game: name, format: count, created: count, header: text }),
    entries: z.array(
      z.object({
        seq: count,
        version: count,
        at: count,
        command: text.nullable(),
        input: text,
        told: text,
        patch: text,
      }),
    ),
    snapshots: z.array(z.object({ seq: count, version: count, record: text })).min(1),
  })
  .refine(({ entries }) => entries.every(({ seq }, index) => seq === index + 1))
  .refine(({ entries, snapshots }) => snapshots.every(({ seq }) => seq <= entries.length));

/**
 * Writes matches as gzipped lines of JSON, which any store can read, and returns how many. The file holds their
 * secrets, so only its owner can read it. It appears whole or not at all, and replaces nothing but another archive.
 */
export async function writeArchive(path: string, matches: AsyncIterable<WholeMatch>): Promise<number> {
  if (await holdsSomethingElse(path))
    throw new Error(`${path} exists and is not a Brink archive. Choose another name.`);
  let written = 0;
  async function* lines(): AsyncGenerator<string> {
    yield `${JSON.stringify({ brinkArchive: VERSION })}\n`;
    for await (const match of matches) {
      written++;
      yield `${JSON.stringify(match)}\n`;
    }
  }
  const draft = `${path}.${process.pid}.partial`;
  try {
    await pipeline(lines, createGzip(), createWriteStream(draft, { flags: 'wx', mode: 0o600, flush: true }));
    await rename(draft, path);
    return written;
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    throw new Error(`Cannot write ${path}: ${reasonOf(error)}`, { cause: error });
  }
}

/** Throws where the file turns out to be damaged, which may be at its very end. */
export async function* readArchive(path: string): AsyncGenerator<WholeMatch> {
  const lines = linesOf(path);
  const version = await versionOf(lines);
  if (version === undefined) throw new Error(`There is no Brink archive at ${path}.`);
  if (version > VERSION)
    throw new Error(`${path} was written by a newer Brink (archive ${version}). Upgrade to read it.`);
  try {
    for await (const line of lines) yield matchSchema.parse(JSON.parse(line));
  } catch (error) {
    throw new Error(`${path} is damaged or cut short.`, { cause: error });
  }
}

async function* linesOf(path: string): AsyncGenerator<string> {
  const file = createReadStream(path);
  const input = createGunzip();
  file.on('error', (error) => input.destroy(error)).pipe(input);
  try {
    yield* createInterface({ input });
  } finally {
    file.destroy();
  }
}

async function versionOf(lines: AsyncGenerator<string>): Promise<number | undefined> {
  try {
    return headSchema.parse(JSON.parse((await lines.next()).value)).brinkArchive;
  } catch {
    return undefined;
  }
}

async function holdsSomethingElse(path: string): Promise<boolean> {
  const file = await stat(path).catch(() => undefined);
  if (!file || (file.isFile() && file.size === 0)) return false;
  if (!file.isFile()) return true;
  const lines = linesOf(path);
  const version = await versionOf(lines);
  await lines.return(undefined);
  return version === undefined;
}
