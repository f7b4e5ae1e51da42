import { z } from 'zod';
import type { WholeMatch } from './store.ts';

export const ARCHIVE_VERSION = 1;
/** A long match is written in pieces of about this many characters, and other work gets a turn between them. */
const PIECE_LENGTH = 256 * 1024;

const name = z.string().regex(/^[\w-]{1,64}$/);
const count = z.int().min(0);
const text = z.string();
const checksum = text.nullable().default(null);
const headSchema = z.object({ brinkArchive: z.int() });
const matchSchema: z.ZodType<WholeMatch> = z.object({
  match: z.object({ id: name, code: name, game: name, format: count, created: count, header: text, checksum }),
  entries: z.array(
    z.object({
      seq: count,
      version: count,
      at: count,
      command: text.nullable(),
      input: text,
      told: text,
      patch: text,
      checksum,
    }),
  ),
  snapshots: z.array(z.object({ seq: count, version: count, record: text, checksum })),
  head: count.default(0),
});

export type Matches = AsyncIterable<WholeMatch> | Iterable<WholeMatch>;

export function fitsArchive(whole: WholeMatch): boolean {
  return matchSchema.safeParse(whole).success;
}

/** An archive before it is gzipped: a line that gives its version, and a line for each match. */
export async function* piecesOf(matches: Matches): AsyncGenerator<string> {
  yield `${JSON.stringify({ brinkArchive: ARCHIVE_VERSION })}\n`;
  for await (const { match, head, entries, snapshots } of matches) {
    let piece = `{"match":${JSON.stringify(match)},"head":${head}`;
    for (const [list, rows] of Object.entries({ entries, snapshots })) {
      piece += `,"${list}":[`;
      for (const [index, row] of rows.entries()) {
        piece += `${index > 0 ? ',' : ''}${JSON.stringify(row)}`;
        if (piece.length < PIECE_LENGTH) continue;
        yield piece;
        piece = '';
      }
      piece += ']';
    }
    yield `${piece}}\n`;
  }
}

/** From an archive's first line. Nothing, for any other line. */
export function parseVersion(line: string): number | undefined {
  try {
    return headSchema.parse(JSON.parse(line)).brinkArchive;
  } catch {
    return undefined;
  }
}

/** Throws unless the line holds a match. Its checksums are for `verify`. */
export function parseMatch(line: string): WholeMatch {
  return matchSchema.parse(JSON.parse(line));
}
