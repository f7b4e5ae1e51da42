import { availableParallelism } from 'node:os';
import { Command } from 'commander';
import { findGame } from '../engine/catalogue.ts';
import { makeEdition } from '../engine/edition.ts';
import { games } from '../games/index.ts';
import { describeSummary } from '../sim/describe.ts';
import { simulate } from '../sim/simulate.ts';
import { assignment, commaList, wholeNumber } from './arguments.ts';
import { readScenario } from './scenario-file.ts';

interface SimFlags {
  games: number;
  players?: number;
  bots: string[];
  seed: string;
  workers: number;
  set?: Record<string, unknown>;
  scenario?: string;
  json?: true;
}

export function simCommand(): Command {
  return new Command('sim')
    .description('play bots against each other')
    .argument('<game>', games.map((game) => game.id).join(', '))
    .option('--games <n>', 'how many games to play', wholeNumber(1, 1_000_000_000), 1000)
    .option('--players <n>', 'seats at each table (default: usual for the game)', wholeNumber(1, 1000))
    .option('--bots <levels>', 'one level for all seats, or one for each, as in standard,random', commaList, [
      'standard',
    ])
    .option('--seed <seed>', 'the same seed gives the same figures', '1')
    .option('--workers <n>', 'threads to play on', wholeNumber(1, 256), availableParallelism())
    .option('--set <key=value>', 'change an option or house value; may be repeated', assignment)
    .option('--scenario <file>', 'replace the content with a JSON file')
    .option('--json', 'print one JSON object')
    .action(sim);
}

async function sim(id: string, flags: SimFlags): Promise<void> {
  const game = findGame(games, id);
  const edition = makeEdition(game, {
    players: flags.players ?? (flags.bots.length > 1 ? flags.bots.length : undefined),
    scenario: flags.scenario === undefined ? undefined : await readScenario(flags.scenario),
    settings: flags.set,
  });
  const summary = await simulate({ ...flags, edition, workerModule: new URL('./sim-worker.js', import.meta.url) });
  console.log(flags.json ? JSON.stringify(summary) : describeSummary(game.title, summary));
}
