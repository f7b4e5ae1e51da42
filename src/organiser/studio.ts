import { z } from 'zod';
import { findGame } from '../engine/catalogue.ts';
import { Refusal } from '../engine/refusal.ts';
import { games } from '../games/index.ts';
import type { DraftProblem, OpenedFile, StudioForm } from '../protocol/studio.ts';
import { byIndex, explain, parseJson, readScenario } from './scenario/read.ts';
import { layoutsOf } from './scenario/sheets.ts';
import { writeScenario } from './scenario/write.ts';

const MOST_SHOWN = 200;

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
  const { game, content, unchecked, flaws, notes } = await readScenario(bytes, games);
  return { game: game.id, content: content ?? unchecked, flaws: flaws.slice(0, MOST_SHOWN), notes };
}

export function listProblems(id: string, bytes: Uint8Array): DraftProblem[] {
  const content = parseJson(bytes);
  const { error } = findGame(games, id).schemas.content.safeParse(content, { error: explain });
  return (error?.issues ?? []).slice(0, MOST_SHOWN).map(({ path, message }) => ({
    path: byIndex(content, path.map(String)).map((step) => (/^\d+$/.test(step) ? Number(step) : step)),
    message: `${message.replace(/\.$/, '')}.`,
  }));
}

/** A scenario with problems might not be read back from a workbook as it was. */
export async function writeWorkbook(id: string, bytes: Uint8Array): Promise<Uint8Array> {
  const { game, content, flaws } = await readScenario(bytes, games, findGame(games, id));
  if (flaws[0]) throw new Refusal('illegal', `${flaws[0].where}: ${flaws[0].cause}`);
  return writeScenario(game, content, 'xlsx');
}
