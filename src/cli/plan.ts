import { Command, InvalidArgumentError } from 'commander';
import { findGame } from '../engine/catalogue.ts';
import { at, count, groupBy, must } from '../engine/lists.ts';
import type { Outline, PlanRequest } from '../engine/plan.ts';
import { outlineOf } from '../engine/planning.ts';
import { makeRuleset, type Ruleset } from '../engine/ruleset.ts';
import { listed, plural } from '../engine/words.ts';
import { games } from '../games/index.ts';
import { timetableOf } from '../protocol/plan-words.ts';
import { commaList } from './arguments.ts';
import { contentFor } from './files.ts';

/** The game states the limits. */
export function planNumber(text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a whole number, in digits alone.');
}

export function planCommand(): Command {
  const command = new Command('plan')
    .description('show the game that fits a group and its time')
    .argument('<game>', games.flatMap(({ id, planner }) => (planner ? id : [])).join(', '))
    .requiredOption('--people <n>', 'how many will play', planNumber)
    .requiredOption('--minutes <n>', 'how long they have, briefing and epilogue included', planNumber);
  return withPlanAdjustments(command)
    .option('--scenario <file>', 'plan this scenario in place of the house content')
    .option('--json', 'print one JSON object')
    .action(plan);
}

export function withPlanAdjustments(command: Command): Command {
  return command
    .option('--sittings <n>', 'with --people, this many sittings of --minutes each', planNumber)
    .option('--rounds <n>', 'with --people, this many rounds', planNumber)
    .option('--press <n>', 'with --people, how many of them are reporters', planNumber)
    .option('--teams <ids>', 'with --people, the teams that play', commaList);
}

async function plan(id: string, flags: PlanRequest & { scenario?: string; json?: true }): Promise<void> {
  const game = findGame(games, id);
  const ruleset = makeRuleset(game, { plan: flags, scenario: await contentFor(game, flags.scenario) });
  const outline = must(outlineOf(ruleset));
  console.log(flags.json ? JSON.stringify(jsonOf(ruleset, outline)) : describe(ruleset, outline));
}

function jsonOf({ config: { cast = [] } }: Ruleset, { minutes, rounds, timetable, variants }: Outline): object {
  const autopilots = cast.flatMap(({ team, autopilot }) => (autopilot ? team : []));
  return { minutes, rounds, cast: cast.filter(({ autopilot }) => !autopilot), autopilots, timetable, variants };
}

function describe({ game, places, config }: Ruleset, outline: Outline): string {
  const { cast = [] } = config;
  const people = count(cast, ({ autopilot }) => !autopilot);
  const teams = [...groupBy([...places.keys()], (seat) => at(places, seat).team?.name)].flatMap(([name, seats]) => [
    `  ${name}`,
    ...seats.map((seat) => {
      const roles = (at(places, seat).roles ?? []).map(({ title }) => title);
      return `    ${at(cast, seat).autopilot ? 'Autopilot' : listed(roles)}`;
    }),
  ]);
  const timetable = timetableOf(outline).map(({ start, name, length }) => `  ${start}  ${name}, ${length}`);
  const each = config.breaks ? ' a sitting' : '';
  const variants = outline.variants.map((variant) => `  ${variant}`);
  return [
    `${game.title} for ${plural(people, 'person', 'people')}: ${outline.rounds} rounds in ${outline.minutes} minutes${each}`,
    ...['', 'Teams, with a line for each person', ...teams],
    ...['', 'Timetable', ...timetable],
    ...(variants.length > 0 ? ['', 'Variants', ...variants] : ['', 'This is the rulebook’s game.']),
  ].join('\n');
}
