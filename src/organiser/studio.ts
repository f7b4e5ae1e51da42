import { createHash } from 'node:crypto';
import { z } from 'zod';
import { findGame } from '../engine/catalogue.ts';
import { isObject } from '../engine/json.ts';
import { sum } from '../engine/lists.ts';
import { picturesIn } from '../engine/pictures.ts';
import { Refusal } from '../engine/refusal.ts';
import { games } from '../games/index.ts';
import { FILE_LIMITS, tooLargeFor } from '../protocol/files.ts';
import type { DraftCheck, OpenedFile, StudioForm } from '../protocol/studio.ts';
import { byIndex, explain, parseJson, readScenario, strictSchemaOf } from './scenario/read.ts';
import { layoutsOf } from './scenario/sheets.ts';
import { writeScenario } from './scenario/write.ts';

const MOST_SHOWN = 200;
const DIGEST = /^picture-sha256:[\da-f]{64}$/;
const REMEMBERED = { pictures: 200, letters: 4 * FILE_LIMITS.scenario };

/** Those of the latest checks, by digest, the oldest first. They go when the thread does. */
const pictures = new Map<string, string>();

export function studioForm(id: string): StudioForm {
  const game = findGame(games, id);
  const layouts = layoutsOf(game);
  const notes = layouts.flatMap(({ path, isList, notes: own = {} }) =>
    Object.entries(own).map(([key, note]) => [[path, isList && '*', key].filter(Boolean).join('.'), note]),
  );
  return {
    schema: z.toJSONSchema(game.schemas.content, { io: 'input', reused: 'ref', unrepresentable: 'any' }),
    sheets: layouts.map(({ name, path, about }) => ({ name, path, about })),
    notes: Object.fromEntries(notes),
    settings: [...game.settings],
    template: game.template?.(),
  };
}

export async function openScenario(bytes: Uint8Array): Promise<OpenedFile> {
  const { game, content, draft, flaws, notes } = await readScenario(bytes, games);
  return { game: game.id, content: content ?? draft, flaws: flaws.slice(0, MOST_SHOWN), notes };
}

export function listProblems(id: string, bytes: Uint8Array): DraftCheck {
  const named: (string | undefined)[] = [];
  const content = withPictures(parseJson(bytes), named);
  if (named.includes(undefined)) return { problems: [] };
  if (sum(named.map((picture) => picture?.length ?? 0)) > FILE_LIMITS.scenario)
    throw new Refusal('too-large', tooLargeFor('scenario'));
  const { error } = strictSchemaOf(findGame(games, id)).safeParse(content, { error: explain });
  const problems = (error?.issues ?? []).slice(0, MOST_SHOWN).map(({ path, message }) => ({
    path: byIndex(content, path.map(String)).map((step) => (/^\d+$/.test(step) ? Number(step) : step)),
    message: `${message.replace(/\.$/, '')}.`,
  }));
  return { problems, digests: picturesIn(content).map(({ picture }) => remember(picture)) };
}

/** Puts back each picture that a digest stands for, and adds it to those `named`. */
function withPictures(value: unknown, named: (string | undefined)[]): unknown {
  if (typeof value === 'string' && DIGEST.test(value)) {
    named.push(pictures.get(value));
    return named.at(-1);
  }
  if (Array.isArray(value)) return value.map((item) => withPictures(item, named));
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, withPictures(part, named)]));
}

function remember(picture: string): string {
  const digest = `picture-sha256:${createHash('sha256').update(picture).digest('hex')}`;
  pictures.delete(digest);
  pictures.set(digest, picture);
  const isOverfull = (): boolean =>
    pictures.size > REMEMBERED.pictures || sum([...pictures.values()].map(({ length }) => length)) > REMEMBERED.letters;
  for (const oldest of pictures.keys())
    if (isOverfull()) pictures.delete(oldest);
    else break;
  return digest;
}

/** A scenario with problems might not be read back from a workbook as it was. */
export async function writeWorkbook(id: string, bytes: Uint8Array): Promise<Uint8Array> {
  const { game, content, flaws } = await readScenario(bytes, games, findGame(games, id));
  if (flaws[0]) throw new Refusal('illegal', `${flaws[0].where}: ${flaws[0].cause}`);
  return writeScenario(game, content, 'xlsx');
}
