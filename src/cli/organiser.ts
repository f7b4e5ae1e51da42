import { Command, Option } from 'commander';
import { findGame } from '../engine/catalogue.ts';
import type { Game } from '../engine/game.ts';
import { must } from '../engine/lists.ts';
import type { PlanRequest } from '../engine/plan.ts';
import { Refusal } from '../engine/refusal.ts';
import { makeRuleset } from '../engine/ruleset.ts';
import { games } from '../games/index.ts';
import { previewOf } from '../match/views/plan.ts';
import { printKit } from '../organiser/print/request.ts';
import { badgesAt, badgesWanted } from '../organiser/roster/reprint.ts';
import { PAPER_SIZES, type PaperSize, type PrintData } from '../protocol/files.ts';
import { commaList, origins, wholeNumber } from './arguments.ts';
import { checkScenarioFile, contentFor, formatOf, save } from './files.ts';
import { type PlanFlags, planAskedFor, withPlanOptions } from './plan-options.ts';
import { rosterCommand } from './roster.ts';
import { withStorageOptions } from './storage.ts';
import { ORIGIN_HELP, storedPrintData } from './stored-match.ts';

interface PrintFlags extends PlanFlags {
  out: string;
  paper: PaperSize;
  only?: string[];
  seats?: number[];
  scenario?: string;
  match?: string;
  origin?: string[];
}

const GAME_IDS = games.map(({ id }) => id).join(', ');

export function organiserCommands(): Command[] {
  const scenario = new Command('scenario').description('export a game’s content, or check an edited copy');
  scenario
    .command('export')
    .description('write the house content as .xlsx or .json')
    .argument('<game>', GAME_IDS)
    .argument('<file>')
    .action(exportScenario);
  scenario.command('check').description('list what is wrong with a scenario').argument('<file>').action(checkScenario);

  const print = withPlanOptions(withStorageOptions(new Command('print')), ['match'])
    .description('write a game’s print kit as a PDF')
    .argument('<game>', GAME_IDS)
    .requiredOption('--out <file>', 'the PDF to write')
    .addOption(new Option('--paper <size>', 'the size of the paper').choices(PAPER_SIZES).default('a4'))
    .option('--only <parts>', 'some parts of the kit, as in cards,rules', commaList)
    .option('--scenario <file>', 'print this scenario in place of the house content')
    .addOption(new Option('--match <code>', 'print this match, with its badges').conflicts('scenario'))
    .option('--seats <numbers>', 'with --match, only the badges of these seats’ holders, as in 3,7', seatNumbers)
    .option('--origin <url>', `with --match, ${ORIGIN_HELP}`, origins)
    .action(printGame);
  return [rosterCommand(), scenario, print];
}

function seatNumbers(text: string): number[] {
  return commaList(text).map(wholeNumber(0, 9999));
}

async function exportScenario(id: string, file: string): Promise<void> {
  const [game, format] = [findGame(games, id), formatOf(file, ['xlsx', 'json'])];
  const { writeScenario } = await import('../organiser/scenario/write.ts');
  await save(file, await writeScenario(game, game.content, format));
}

async function checkScenario(file: string): Promise<void> {
  const { game, content } = await checkScenarioFile(file);
  console.log(`${file} is a sound scenario for ${game.title}.`);
  for (const variant of game.variants?.(content) ?? []) console.log(`Variant: ${variant}`);
}

function withNoTable(game: Game, content: unknown, request: PlanRequest | undefined): Omit<PrintData, 'people'> {
  const data = { game: game.id, content, badges: [], keptBadges: [], view: null };
  if (!request) return data;
  const ruleset = makeRuleset(game, { plan: request, scenario: content });
  return {
    ...data,
    content: ruleset.content,
    plan: { ...previewOf(ruleset, request), cast: must(ruleset.config.cast) },
  };
}

async function printGame(
  id: string,
  { out, paper, only, seats, ...flags }: PrintFlags,
  command: Command,
): Promise<void> {
  const game = findGame(games, id);
  if (seats && !flags.match) throw new Refusal('malformed', '--seats needs --match.');
  if (only?.includes('badges') && !flags.match) {
    throw new Refusal('malformed', 'Badges belong to a table, so they need --match with its code.');
  }
  const plan = planAskedFor(game, flags);
  const data = flags.match
    ? await storedPrintData(command, flags.match, flags.origin)
    : withNoTable(game, await contentFor(game, flags.scenario), plan);
  if (data.game !== id) throw new Error(`${flags.match} is not a match of ${game.title}.`);
  await save(
    out,
    await printKit({
      ...data,
      badges: badgesWanted(data),
      paper,
      only,
      secrets: true,
      ...(seats && badgesAt(data.badges, seats)),
    }),
  );
}
