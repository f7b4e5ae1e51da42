import { readdir, readFile } from 'node:fs/promises';
import type { ExampleInfo } from '../protocol/files.ts';

/** Each file there is called `GAME.ID.json`. */
const FOLDER = new URL('../../examples/scenarios/', import.meta.url);

export interface Example extends ExampleInfo {
  game: string;
  bytes: Uint8Array;
}

/** The scenarios that come with Brink, besides each game's own. */
export async function readExamples(): Promise<Example[]> {
  const files = (await readdir(FOLDER)).toSorted().flatMap((file) => {
    const [, game, id] = /^([a-z-]+)\.([a-z0-9-]+)\.json$/.exec(file) ?? [];
    return game && id ? [{ file, game, id }] : [];
  });
  return Promise.all(
    files.map(async ({ file, game, id }) => {
      const bytes = await readFile(new URL(file, FOLDER));
      return { game, id, bytes, ...blurbOf(JSON.parse(bytes.toString()), id) };
    }),
  );
}

/** What a scenario says of itself to everyone. */
export function blurbOf(content: unknown, untitled: string): Omit<ExampleInfo, 'id'> {
  const { title = untitled, introduction = '' } = content as Partial<ExampleInfo>;
  return { title, introduction };
}
