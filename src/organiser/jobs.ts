import { findGame } from '../engine/catalogue.ts';
import { parse } from '../engine/parse.ts';
import { Refusal, type RefusalCode } from '../engine/refusal.ts';
import { checkedContent } from '../engine/ruleset.ts';
import { games } from '../games/index.ts';
import type { Flaw, PaperSize, RosterPreview, RosterTable } from '../protocol/files.ts';
import { type CreateRequest, customSchema } from '../protocol/requests.ts';
import { type Custom, sortOptions } from '../protocol/table-options.ts';
import { printKit } from './print/request.ts';
import { writeReport } from './report/write.ts';
import { needsOf } from './roster/needs.ts';
import { type PreviewOptions, previewRoster } from './roster/preview.ts';
import { writeCast } from './roster/write.ts';
import { parseJson, readScenario } from './scenario/read.ts';
import { writeScenario } from './scenario/write.ts';
import * as studio from './studio.ts';

const MOST_SHOWN = 200;

/** The work that a server hands to a thread, so that no file holds up a game. */
const JOBS = {
  printKit,
  writeCast,
  writeReport,
  needsOf,
  ...studio,

  async previewRoster(bytes: Uint8Array, table: RosterTable, options: PreviewOptions): Promise<RosterPreview> {
    const { flaws, notes, ...preview } = await previewRoster(bytes, table, options);
    const more = notes.length > MOST_SHOWN ? [`There are ${notes.length - MOST_SHOWN} more notes.`] : [];
    return { ...preview, flaws: capped(flaws), notes: [...notes.slice(0, MOST_SHOWN), ...more] };
  },

  exportScenario(id: string, format: 'xlsx' | 'json'): Promise<Uint8Array> {
    const game = findGame(games, id);
    return writeScenario(game, game.content, format);
  },

  async checkScenario(id: string, bytes: Uint8Array): Promise<{ content: unknown; flaws: Flaw[]; notes: string[] }> {
    const { content, flaws, notes } = await readScenario(bytes, games, findGame(games, id));
    return { content, flaws: capped(flaws), notes };
  },

  async printScenario(id: string, bytes: Uint8Array, paper: PaperSize, only?: string[]): Promise<Uint8Array> {
    const { content, flaws } = await readScenario(bytes, games, findGame(games, id));
    if (flaws[0]) throw new Refusal('illegal', `${flaws[0].where}: ${flaws[0].cause}`);
    return printKit({ game: id, content, paper, only, secrets: true, badges: [], view: null });
  },

  /** A request for a table with a scenario: its content with the settings applied, and what is left of the request. */
  prepareTable(bytes: Uint8Array): { request: CreateRequest; custom: Custom } {
    const { scenario, options = {}, ...request } = parse(customSchema, parseJson(bytes), 'request');
    const game = findGame(games, request.game);
    const { settings } = sortOptions(game, options);
    const content = checkedContent(game, { scenario, settings });
    const rest = Object.fromEntries(Object.entries(options).filter(([key]) => !Object.hasOwn(settings, key)));
    return { request: { ...request, options: rest }, custom: { content, ownKeys: Object.keys(settings) } };
  },
};

function capped(flaws: Flaw[]): Flaw[] {
  const more = flaws.length - MOST_SHOWN;
  return more > 0 ? [...flaws.slice(0, MOST_SHOWN), { where: 'Further on', cause: `${more} more.` }] : flaws;
}

export type Jobs = typeof JOBS;

/** An error loses its class between threads, so a refusal travels as data. */
export type JobResult = { value: unknown } | { code: RefusalCode; message: string };

export default async function work({ name, inputs }: { name: keyof Jobs; inputs: unknown[] }): Promise<JobResult> {
  try {
    return { value: await (JOBS[name] as (...given: unknown[]) => unknown)(...inputs) };
  } catch (error) {
    if (error instanceof Refusal) return { code: error.code, message: error.message };
    throw error;
  }
}
