import { createHash, randomUUID } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { open, rename, rm, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { ARCHIVE_VERSION, type Matches, parseMatch, parseVersion, piecesOf } from './archive-format.ts';
import { reasonOf, type WholeMatch } from './store.ts';

const NEWLINE = 0x0a;

/** Matches as gzipped lines of JSON, which any store can read. Resolves to a digest of the lines. */
export async function streamArchive(matches: Matches, to: Writable): Promise<string> {
  const digest = createHash('sha256');
  async function* digested(): AsyncGenerator<string> {
    for await (const piece of piecesOf(matches)) {
      digest.update(piece);
      yield piece;
    }
  }
  await pipeline(digested, createGzip(), to);
  return digest.digest('hex');
}

/**
 * The file holds the matches' secrets, so only its owner can read it. It takes its name, in place of any file that had
 * it, only once it is on the disk and has been read back the same.
 */
export async function writeArchive(path: string, matches: Matches): Promise<void> {
  const draft = `${path}.${randomUUID()}.partial`;
  try {
    const written = await streamArchive(matches, createWriteStream(draft, { flags: 'wx', mode: 0o600, flush: true }));
    const read = createHash('sha256');
    for await (const line of linesOf(draft)) read.update(`${line}\n`);
    if (read.digest('hex') !== written) throw new Error('it did not read back as it was written');
    await rename(draft, path);
    await flushFolder(dirname(path));
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    throw new Error(`Cannot write ${path}: ${reasonOf(error).replace(` '${draft}'`, '')}`, { cause: error });
  }
}

/**
 * Throws where the file turns out to be damaged, which may be at its very end. With `skip`, a line that is no match is
 * passed over instead, and `skip` is told what it seems to be. The matches themselves are for `verify` to check.
 */
export async function* readArchive(path: string, skip?: (which: string) => void): AsyncGenerator<WholeMatch> {
  const lines = linesOf(path);
  try {
    const version = await versionOf(lines);
    if (version === undefined) throw new Error(`There is no Brink archive at ${path}.`);
    if (version > ARCHIVE_VERSION)
      throw new Error(`${path} was written by a newer Brink (archive ${version}). Upgrade to read it.`);
    yield* matchesIn(path, lines, skip);
  } finally {
    await lines.return(undefined);
  }
}

/** What is at a path: nothing worth keeping, an archive of any version, or something else. */
export async function whatIsAt(path: string): Promise<'nothing' | 'archive' | 'other'> {
  const file = await stat(path).catch(() => undefined);
  if (!file || (file.isFile() && file.size === 0)) return 'nothing';
  if (!file.isFile()) return 'other';
  const lines = linesOf(path);
  const version = await versionOf(lines);
  await lines.return(undefined);
  return version === undefined ? 'other' : 'archive';
}

async function* matchesIn(
  path: string,
  lines: AsyncIterable<string>,
  skip?: (which: string) => void,
): AsyncGenerator<WholeMatch> {
  let number = 1;
  try {
    for await (const line of lines) {
      number++;
      let whole: WholeMatch | undefined;
      try {
        whole = parseMatch(line);
      } catch (error) {
        if (!skip) throw error;
        skip(/^\{"match":\{"id":"[\w-]*","code":"(\w{1,64})"/.exec(line)?.[1] ?? `on line ${number}`);
      }
      if (whole) yield whole;
    }
  } catch (error) {
    throw new Error(`${path} is damaged or cut short.`, { cause: error });
  }
}

/** Only a line feed ends a line. `readline` also ends one at U+2028, which JSON leaves as it is. */
async function* linesOf(path: string): AsyncGenerator<string> {
  const file = createReadStream(path);
  const input = createGunzip();
  file.on('error', (error) => input.destroy(error)).pipe(input);
  let begun: Buffer[] = [];
  try {
    for await (let chunk of input as AsyncIterable<Buffer>) {
      for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE)) {
        yield Buffer.concat([...begun, chunk.subarray(0, end)]).toString();
        begun = [];
        chunk = chunk.subarray(end + 1);
      }
      if (chunk.length > 0) begun.push(chunk);
    }
    if (begun.length > 0) yield Buffer.concat(begun).toString();
  } finally {
    file.destroy();
  }
}

async function versionOf(lines: AsyncGenerator<string>): Promise<number | undefined> {
  try {
    return parseVersion((await lines.next()).value);
  } catch {
    return undefined;
  }
}

/** So that a new name outlives a power cut. Windows and some file systems cannot do it. */
async function flushFolder(path: string): Promise<void> {
  const folder = await open(path).catch(() => undefined);
  await folder?.sync().catch(() => undefined);
  await folder?.close();
}
