// Measures a Crisis: Unknown scenario against its tuning targets, and exits with 1 if it misses any. Build first.

import { readFileSync } from 'node:fs';
import { Argument, Command, InvalidArgumentError } from 'commander';
import { makeRuleset } from '../dist/engine/ruleset.js';
import { dealtId } from '../dist/games/crisis-unknown/deal/in-play.js';
import { crisisUnknown } from '../dist/games/crisis-unknown/game.js';
import { simulate } from '../dist/sim/simulate.js';
import { summarise } from '../dist/sim/summary.js';

const PARTS = { autopilots, helpers, baselines };
const misses = [];

function count(text) {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Give a whole number above 0.');
  return Number(text);
}

const program = new Command()
  .addArgument(new Argument('<part>').choices(Object.keys(PARTS)))
  .option('--games <n>', 'games in each simulation', count, 100)
  .option('--seed <text>', 'the same seed gives the same figures', '1')
  .option('--workers <n>', 'threads', count, 1)
  .option('--crisis <id>', 'play only this crisis')
  .option('--scenario <file.json>', 'a scenario in place of the house one')
  .parse();
const options = program.opts();

function rulesetWith(settings = {}) {
  const scenario = options.scenario && JSON.parse(readFileSync(options.scenario, 'utf8'));
  return makeRuleset(crisisUnknown, {
    scenario,
    settings: { ...settings, ...(options.crisis && { crisis: options.crisis }) },
  });
}

async function play(ruleset, bots = ['standard']) {
  const { games, seed, workers } = options;
  const workerModule = new URL('../dist/cli/sim-worker.js', import.meta.url);
  const [run] = await simulate({ rulesets: [ruleset], bots, games, seed, workers, workerModule });
  const summary = summarise(run);
  if (summary.unfinished > 0) misses.push(`${summary.unfinished} unfinished games`);
  return summary;
}

const percent = (times, of = options.games) => (100 * times) / of;
const mean = (numbers) => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;

function judged(what, value, least, most) {
  const isMet = value >= least && value <= most;
  if (!isMet) misses.push(`${what}: ${value.toFixed(1)}`);
  return `${value.toFixed(0)}${isMet ? '' : ' (!)'}`;
}

function kindsOf({ content }) {
  return [content.nations, content.corporations].map((teams) => teams.filter(({ playing }) => playing));
}

/** Of every objective that the team has, or may be dealt. */
function idsFor({ objectives, pool }, team) {
  return [
    ...objectives.filter((objective) => objective.team === team).map(({ id }) => id),
    ...pool.map(({ id }) => dealtId({ team, template: id })),
  ];
}

function leaves(stats, path) {
  return typeof stats === 'number'
    ? [[path, stats]]
    : Object.entries(stats).flatMap(([key, part]) => leaves(part, `${path}.${key}`));
}

function reportCrises({ crises }, label, least, most) {
  for (const [id, { games, beaten, frontPercent }] of Object.entries(crises)) {
    if (!games) continue;
    const fronts = Object.entries(frontPercent).map(([front, total]) => `${front} ${(total / games).toFixed(0)}`);
    console.log(
      `${id}, ${label}: beaten in ${judged(`${id}, ${label}`, percent(beaten, games), least, most)}% of ${games} (${fronts.join(', ')})`,
    );
  }
}

/** Every seat on autopilot: objectives, choices, teams, crises and what occurs. */
async function autopilots() {
  const ruleset = rulesetWith();
  const { stats, moves, games } = await play(ruleset);
  for (const teams of kindsOf(ruleset)) {
    const usual = mean(teams.map(({ id }) => percent(stats.completion[id])));
    console.log(`Mean of the kind: ${usual.toFixed(1)}`);
    for (const { id: team } of teams) {
      const objectives = Object.entries(stats.objectivesDealt)
        .filter(([id]) => idsFor(ruleset.content, team).includes(id))
        .map(([id, dealt]) => {
          const branches = Object.entries(stats.choices?.[id] ?? {}).map(
            ([branch, times]) => `${branch} ${judged(`${id}, ${branch}`, percent(times, dealt), 10, 100)}`,
          );
          return `${id.replace(`${team}-`, '')} ${judged(id, percent(stats.objectivesMet[id], dealt), 10, 90)}${branches.length > 0 ? ` [${branches.join(', ')}]` : ''}`;
        });
      console.log(
        `  ${team} ${judged(team, percent(stats.completion[team]), usual - 15, usual + 15)}: ${objectives.join(', ')}`,
      );
    }
  }
  reportCrises(stats, 'self-interest', 40, 70);
  const { strikes, ...played } = stats.play;
  const { resolutions, operations } = ruleset.content;
  const pick = (counts, items) => Object.fromEntries(items.map(({ id }) => [id, counts[id]]));
  const occurrences = {
    events: stats.events,
    resolutions: pick(
      stats.resolutions.passed,
      resolutions.filter(({ targets }) => targets.length === 0),
    ),
    operations: pick(stats.operations, operations),
    projects: stats.projects,
    storylines: stats.storylines,
    endings: Object.fromEntries(
      Object.entries(stats.crises).flatMap(([id, { games, endings }]) => (games ? [[id, endings]] : [])),
    ),
    play: played,
  };
  for (const [kind, counts] of Object.entries(occurrences)) {
    const rarest = leaves(counts, kind).sort(([, a], [, b]) => a - b);
    for (const [path, times] of rarest) judged(path, times, 1, Number.POSITIVE_INFINITY);
    console.log(
      `Rarest: ${rarest
        .slice(0, 7)
        .map(([path, times]) => `${path.replace(`${kind}.`, '')} ${times}`)
        .join(', ')}`,
    );
  }
  const { user, system } = process.cpuUsage();
  console.log(`${(moves / games).toFixed(0)} moves and ${((user + system) / 1e6 / games).toFixed(2)} s of CPU a game`);
}

/** The crises when every team is made to help, and when only half do. */
async function helpers() {
  reportCrises((await play(rulesetWith({ 'autopilot.helpers': 1 }))).stats, 'all help', 80, 100);
  reportCrises((await play(rulesetWith({ 'autopilot.helpers': 0.5 }))).stats, 'half help', 0, 20);
}

/** Each team in turn, idle and at random, among autopilots. */
async function baselines() {
  const ruleset = rulesetWith();
  const { completion } = (await play(ruleset)).stats;
  for (const { id } of kindsOf(ruleset).flat()) {
    const line = [`${id}: autopilot ${percent(completion[id]).toFixed(0)}`];
    for (const level of ['idle', 'random']) {
      const { stats } = await play(
        ruleset,
        ruleset.places.map(({ team }) => (team.id === id ? level : 'standard')),
      );
      const lead = judged(`${id} over ${level}`, percent(completion[id] - stats.completion[id]), 25, 100);
      line.push(`${level} ${percent(stats.completion[id]).toFixed(0)} (lead ${lead})`);
    }
    console.log(line.join(', '));
  }
}

try {
  await PARTS[program.args[0]]();
  console.log(misses.length > 0 ? `Missed: ${misses.join('; ')}` : 'Every target is met.');
  process.exitCode = misses.length > 0 ? 1 : 0;
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
