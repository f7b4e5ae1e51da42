import { Command, InvalidArgumentError, Option } from 'commander';
import { findGame } from '../engine/catalogue.ts';
import type { Game } from '../engine/game.ts';
import { playersOf } from '../engine/game.ts';
import { at, count, must } from '../engine/lists.ts';
import type { PlanRequest } from '../engine/plan.ts';
import { widestCast } from '../engine/planning.ts';
import { makeRuleset, type Ruleset } from '../engine/ruleset.ts';
import { plural } from '../engine/words.ts';
import { games } from '../games/index.ts';
import { roomFor, tableForRoster } from '../match/plans/previews.ts';
import { hostOf } from '../match/record.ts';
import type { Restored } from '../match/saves/saved.ts';
import { previewOf as previewOfPlan } from '../match/views/plan.ts';
import { enrolmentOf } from '../protocol/cast-changes.ts';
import {
  COLUMN_CHOICES_FORM,
  type ColumnChoices,
  parseColumnChoices,
  type RosterNeeds,
  type RosterPreview,
  type RosterTable,
} from '../protocol/files.ts';
import type { SeatInfo } from '../protocol/messages.ts';
import type { Store } from '../store/store.ts';
import { origins, wholeNumber } from './arguments.ts';
import { contentFor, formatOf, readChecked, save } from './files.ts';
import { type PlanFlags, planAskedFor, withPlanOptions } from './plan-options.ts';
import { show, showCast, showChanges, showColumns } from './roster-report.ts';
import { openStorage, withStorageOptions } from './storage.ts';
import { ORIGIN_HELP, stateOf, storedMatch, storedPrintData } from './stored-match.ts';

interface Flags extends PlanFlags {
  game: string;
  scenario?: string;
  players?: number;
  merge?: true;
  json?: true;
  columns?: ColumnChoices;
  dryRun?: true;
  origin?: string[];
}

const MEGAGAMES = games.filter(({ hall }) => hall);
const TITLES = MEGAGAMES.map(({ title }) => title).join(' or ');
const CAST_FORMATS = ['csv', 'xlsx'] as const;
const LOCAL_ORIGIN = 'http://localhost:4747';

export function rosterCommand(): Command {
  const roster = new Command('roster').description(`check, seat or export a list of players for ${TITLES}`);
  // The scenario has the last word on how many there can be.
  const seatCount = wholeNumber(1, 999);
  const reader = (name: string, description: string): Command =>
    withPlanOptions(roster.command(name), ['players', 'match'])
      .description(description)
      .argument('<file>', 'CSV, TSV or .xlsx')
      .option('--game <id>', 'the game that the list is for', at(MEGAGAMES, 0).id)
      .option('--scenario <file>', 'take the teams from this scenario')
      .option('--columns <uses>', `say what columns hold, ${COLUMN_CHOICES_FORM}`, columnChoices);
  const seater = (name: string, description: string): Command =>
    reader(name, description)
      .option('--players <n>', 'the seats at the table, if not all', seatCount)
      .option('--merge', 'give a team’s spare roles to its members');

  reader('check', 'read a list of players, and say what is wrong with it')
    .option('--json', 'print one JSON object')
    .action(check);
  seater('seat', 'choose the teams and roles that a list leaves open')
    .option('--out <file>', 'write the cast as .csv or .xlsx')
    .option('--json', 'print one JSON object')
    .action(seat);
  withStorageOptions(seater('import', 'keep seats for a list, at a new table that you facilitate'))
    .addOption(
      new Option('--match <code>', 'keep them at this table instead').conflicts(['game', 'scenario', 'players']),
    )
    .option('--dry-run', 'show what it would do, and change nothing')
    .option('--origin <url>', `for the link to a new table, ${ORIGIN_HELP}`, origins)
    .action(importRoster);
  withStorageOptions(roster.command('export'))
    .description('write a match’s cast, with everyone’s seat code, as .csv or .xlsx')
    .argument('<match>', 'its code or id')
    .argument('<file>')
    .requiredOption('--origin <url>', ORIGIN_HELP, origins)
    .action(exportCast);
  return roster;
}

function columnChoices(text: string, earlier: ColumnChoices = {}): ColumnChoices {
  const choices = parseColumnChoices(text);
  if (!choices) throw new InvalidArgumentError(`It must be ${COLUMN_CHOICES_FORM}.`);
  return { ...earlier, ...choices };
}

async function check(file: string, flags: Flags): Promise<void> {
  const { readRoster } = await import('../organiser/roster/read.ts');
  const { seats, teamRules, otherPlaces = [] } = await emptyTable(file, flags);
  const { players } = await readChecked(file, 'roster', async (bytes) =>
    showColumns(await readRoster(bytes, [...seats, ...otherPlaces], { columns: flags.columns, teamRules }), flags),
  );
  const lines = players.map(({ name, team, roles }) => ({ name, team, roles }));
  show(
    lines,
    flags,
    `${plural(players.length, 'player')}, for up to ${count(seats, ({ autopilot }) => !autopilot)} seats.`,
  );
}

async function seat(file: string, flags: Flags & { out?: string }): Promise<void> {
  const out = flags.out === undefined ? undefined : { path: flags.out, format: formatOf(flags.out, CAST_FORMATS) };
  const table = await emptyTable(file, flags);
  const { cast } = await previewOf(file, table, flags);
  showCast(cast, table.seats, flags);
  if (!out) return;
  const { writeCast } = await import('../organiser/roster/write.ts');
  const taken = table.seats.map((info, index): SeatInfo => {
    const id = cast.findIndex((member) => member.seats.includes(index));
    return id < 0 ? info : { ...info, name: at(cast, id).name, person: { id, attends: 'expected' } };
  });
  await save(out.path, await writeCast(taken, out.format), flags.json);
}

function importRoster(file: string, flags: Flags & { match?: string }, command: Command): Promise<void> {
  return flags.match ? seatAtMatch(file, flags.match, flags, command) : seatAtNewTable(file, flags, command);
}

/** A server that is running finds the new table when its link is opened. */
async function seatAtNewTable(file: string, flags: Flags, command: Command): Promise<void> {
  const [{ createMatch }, { nodePlatform }] = await Promise.all([
    import('../match/creation.ts'),
    import('../server/platform.ts'),
  ]);
  const { game, content, plan, ...table } = await emptyTable(file, flags);
  const preview = await previewOf(file, table, flags);
  const { cast } = preview;
  if (flags.dryRun) return showCast(cast, table.seats, flags);
  const { store, place } = await openStorage(command, { visiting: true });
  try {
    const request = {
      game: game.id,
      players: plan ? undefined : table.seats.length,
      options: { ...plan, facilitator: 'human' as const },
    };
    const custom = flags.scenario === undefined ? undefined : { content, ownKeys: [] };
    const { id, code, hostToken } = await createMatch(nodePlatform(store), game, request, custom);
    await enrol(store, await storedMatch(store, id), preview);
    showCast(cast, table.seats, flags);
    console.log(`Table ${code} is kept in ${place}. This link makes you its facilitator, and is shown once:`);
    console.log(`${flags.origin?.[0] ?? LOCAL_ORIGIN}/t/${code}#host=${hostToken}`);
  } finally {
    await store.close();
  }
}

/** It needs SQLite to itself, since a server would not notice that a match it holds in memory had moved on. */
async function seatAtMatch(file: string, match: string, flags: Flags, command: Command): Promise<void> {
  const { store } = await openStorage(command, { existing: true }).catch((error: Error) => {
    if (!error.message.includes('another Brink')) throw error;
    throw new Error('A server has these matches open. Stop it first, or choose "Import a roster" in check-in.');
  });
  try {
    const restored = await storedMatch(store, match);
    if (!restored.game.hall) throw new Error(`${match} is not a match of ${TITLES}.`);
    if (restored.record.play) throw new Error(`${match} has started. Import the roster from its console, under Seats.`);
    const table = await tableForRoster(stateOf(restored), (asItIs) => needsIn(file, asItIs, flags));
    const { seats, people } = table;
    const preview = await previewOf(file, table, flags);
    if (!flags.dryRun) await enrol(store, restored, preview);
    showCast(preview.cast, seats, flags);
    const print = `brink print ${restored.game.id} --out badges.pdf --match ${restored.header.code} --origin ${flags.origin?.[0] ?? 'URL'}`;
    if (people.length > 0) showChanges(preview, seats, print);
    console.log(flags.dryRun ? 'Nothing was changed.' : `Their seats are kept at table ${restored.header.code}.`);
  } finally {
    await store.close();
  }
}

/** Whoever can write to the store acts as the table's host. */
async function enrol(store: Store, restored: Restored, preview: RosterPreview): Promise<void> {
  const [{ MatchRunner }, { MatchService }, { nodePlatform }] = await Promise.all([
    import('../match/runner.ts'),
    import('../match/service.ts'),
    import('../server/platform.ts'),
  ]);
  const host = { code: undefined, tokenHashes: [must(hostOf(restored.record).tokenHash)] };
  const table = new MatchService(new MatchRunner(nodePlatform(store), restored));
  await table.command(host, { command: enrolmentOf(preview) }).finally(() => table.runner.stop());
}

async function exportCast(match: string, file: string, flags: { origin: string[] }, command: Command): Promise<void> {
  const format = formatOf(file, CAST_FORMATS);
  const { writeCast } = await import('../organiser/roster/write.ts');
  const { game, badges, keptBadges } = await storedPrintData(command, match, flags.origin);
  if (!findGame(games, game).hall) throw new Error(`${match} is not a match of ${TITLES}.`);
  await save(file, await writeCast([...badges, ...keptBadges], format));
}

interface EmptyTable extends RosterTable {
  game: Game;
  /** Before any plan. */
  content: unknown;
  plan?: PlanRequest;
}

/** By default it has a seat for every role of every team that the scenario has playing. */
async function emptyTable(file: string, flags: Flags): Promise<EmptyTable> {
  const game = findGame(MEGAGAMES, flags.game);
  const scenario = await contentFor(game, flags.scenario);
  const table = { game, content: scenario, seats: [], people: [], teamRules: game.hall?.teamRules?.(scenario) };
  const asked = planAskedFor(game, flags);
  if (asked) return plannedTable(file, { ...table, otherPlaces: widestCast(game, scenario) }, asked, flags);
  const most = playersOf(game, scenario).max;
  return { ...table, seats: emptySeats(makeRuleset(game, { players: flags.players ?? most, scenario })) };
}

/** With no head count given, it is the list's. */
async function plannedTable(file: string, table: EmptyTable, asked: PlanRequest, flags: Flags): Promise<EmptyTable> {
  const { game, content: scenario } = table;
  const needs = await needsIn(file, table, flags);
  if (!needs) return table;
  const plan = { ...asked, people: Math.max(flags.people ?? 0, needs.people) };
  const change = roomFor(needs, previewOfPlan(makeRuleset(game, { plan, scenario }), plan));
  const seats = emptySeats(makeRuleset(game, { plan: { ...plan, ...change }, scenario }));
  return { ...table, plan, seats, replan: { ...change, moved: [] } };
}

function emptySeats({ places, config }: Ruleset): RosterTable['seats'] {
  return places.map((place, seat) => ({
    ...place,
    ...(config.cast?.[seat]?.autopilot && { autopilot: true }),
    name: '',
    person: null,
    bot: null,
  }));
}

/** Its flaws are told when it is read again. */
async function needsIn(file: string, table: RosterTable, { columns }: Flags): Promise<RosterNeeds | undefined> {
  const { needsOf } = await import('../organiser/roster/needs.ts');
  const read = await readChecked(file, 'roster', async (bytes) => ({
    flaws: [],
    needs: await needsOf(bytes, table, columns),
  }));
  return read.needs;
}

async function previewOf(file: string, table: RosterTable, flags: Flags): Promise<RosterPreview> {
  const { previewRoster } = await import('../organiser/roster/preview.ts');
  return readChecked(file, 'roster', async (bytes) => showColumns(await previewRoster(bytes, table, flags), flags));
}
