import { Command, Option } from 'commander';
import { findGame } from '../engine/catalogue.ts';
import { makeEdition } from '../engine/edition.ts';
import type { Game } from '../engine/game.ts';
import { must } from '../engine/lists.ts';
import { Refusal } from '../engine/refusal.ts';
import { plural } from '../engine/words.ts';
import { games } from '../games/index.ts';
import { editionFor } from '../match/cast.ts';
import { papersOf } from '../match/papers.ts';
import { restore } from '../match/saved.ts';
import { printKit } from '../organiser/print/order.ts';
import { PAPER_SIZES, type PaperSize, type Papers } from '../protocol/files.ts';
import { idOf } from './archives.ts';
import { commaList, origins } from './arguments.ts';
import { contentFor, formatOf, readChecked, readScenarioFile, save } from './files.ts';
import { openStorage, withStorageOptions } from './storage.ts';

interface PrintFlags {
  out: string;
  paper: PaperSize;
  only?: string[];
  scenario?: string;
  match?: string;
  origin?: string[];
}

const GAME_IDS = games.map(({ id }) => id).join(', ');
const ORIGIN_HELP = 'the server’s address as phones reach it, such as http://192.168.1.20:4747';

export function organiserCommands(): Command[] {
  const roster = new Command('roster').description('check a list of players, or export a match’s cast');
  roster
    .command('check')
    .description('read a list of players from CSV, TSV or .xlsx')
    .argument('<file>')
    .option('--scenario <file>', 'take the teams from this scenario')
    .option('--json', 'print one JSON object')
    .action(checkRoster);
  withStorageOptions(roster.command('export'))
    .description('write a match’s cast, with everyone’s seat code, as .csv or .xlsx')
    .argument('<match>', 'its code or id')
    .argument('<file>')
    .requiredOption('--origin <url>', ORIGIN_HELP, origins)
    .action(exportCast);

  const scenario = new Command('scenario').description('export a game’s content, or check an edited copy');
  scenario
    .command('export')
    .description('write the house content as .xlsx or .json')
    .argument('<game>', GAME_IDS)
    .argument('<file>')
    .action(exportScenario);
  scenario.command('check').description('list what is wrong with a scenario').argument('<file>').action(checkScenario);

  const print = withStorageOptions(new Command('print'))
    .description('write a game’s print kit as a PDF')
    .argument('<game>', GAME_IDS)
    .requiredOption('--out <file>', 'the PDF to write')
    .addOption(new Option('--paper <size>', 'the size of the paper').choices(PAPER_SIZES).default('a4'))
    .option('--only <parts>', 'some parts of the kit, as in cards,rules', commaList)
    .option('--scenario <file>', 'print this scenario in place of the house content')
    .addOption(new Option('--match <code>', 'print this match, with its badges').conflicts('scenario'))
    .option('--origin <url>', `with --match, ${ORIGIN_HELP}`, origins)
    .action(printGame);
  return [roster, scenario, print];
}

async function checkRoster(file: string, flags: { scenario?: string; json?: true }): Promise<void> {
  const { readRoster } = await import('../organiser/roster/read.ts');
  const game = must(games.find(({ hall }) => hall));
  const places = fullestCast(game, await contentFor(game, flags.scenario));
  const { players, notes } = await readChecked(file, 'roster', (bytes) => readRoster(bytes, places));
  for (const note of notes) console.error(`note: ${note}`);
  if (flags.json) {
    console.log(JSON.stringify({ players: players.map(({ name, team, roles }) => ({ name, team, roles })) }));
    return;
  }
  const width = players.reduce((widest, { name }) => Math.max(widest, name.length), 0);
  const lines = players.map(({ name, team, roles }) => {
    return `${name.padEnd(width)}  ${(team ?? 'Any team').padEnd(16)}  ${roles.join(', ') || 'Any role'}`;
  });
  console.log([...lines, `${plural(players.length, 'player')}, for up to ${places.length} seats.`].join('\n'));
}

function fullestCast(game: Game, scenario: unknown): ReturnType<typeof makeEdition>['places'] {
  let players = game.players.max;
  while (players > game.players.min && typeof game.places?.(players, scenario) === 'string') players--;
  return makeEdition(game, { players, scenario }).places;
}

async function exportCast(match: string, file: string, flags: { origin: string[] }, command: Command): Promise<void> {
  const format = formatOf(file, ['csv', 'xlsx']);
  const { writeCast } = await import('../organiser/roster/write.ts');
  await save(file, await writeCast((await storedPapers(command, match, flags.origin)).badges, format));
}

async function exportScenario(id: string, file: string): Promise<void> {
  const [game, format] = [findGame(games, id), formatOf(file, ['xlsx', 'json'])];
  const { writeScenario } = await import('../organiser/scenario/write.ts');
  await save(file, await writeScenario(game, game.content, format));
}

async function checkScenario(file: string): Promise<void> {
  console.log(`${file} is a sound scenario for ${(await readScenarioFile(file)).game.title}.`);
}

async function printGame(id: string, { out, paper, only, ...flags }: PrintFlags, command: Command): Promise<void> {
  const game = findGame(games, id);
  const papers: Papers = flags.match
    ? await storedPapers(command, flags.match, flags.origin)
    : { game: id, content: await contentFor(game, flags.scenario), badges: [], view: null };
  if (papers.game !== id) throw new Error(`${flags.match} is not a match of ${game.title}.`);
  await save(out, await printKit({ ...papers, paper, only, secrets: true }));
}

async function storedPapers(command: Command, match: string, [origin]: string[] = []): Promise<Papers> {
  if (!origin) throw new Refusal('malformed', `Badges need --origin: ${ORIGIN_HELP}.`);
  const { store } = await openStorage(command, { visiting: true, existing: true });
  try {
    const { game, header, record } = restore(must(await store.load(await idOf(store, match))), games);
    const edition = editionFor(game, header, record.chairs.length, record.hall?.teams ?? null);
    return papersOf({ header, record, edition }, origin);
  } finally {
    await store.close();
  }
}
