import { access, constants, stat, writeFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { dirname } from 'node:path';
import { Command } from 'commander';
import { findGame } from '../engine/catalogue.ts';
import { at, range } from '../engine/lists.ts';
import type { PlanRequest } from '../engine/plan.ts';
import { Refusal } from '../engine/refusal.ts';
import { makeRuleset, type Ruleset } from '../engine/ruleset.ts';
import { games } from '../games/index.ts';
import { challengeResults, describeChallenges } from '../sim/challenge-results.ts';
import { describe } from '../sim/describe.ts';
import { type Findings, findingsOf, type Variant } from '../sim/findings.ts';
import { describePlans, type PlanResult, resultOf } from '../sim/plans.ts';
import { ProgressBar } from '../sim/progress.ts';
import { report } from '../sim/report/page.ts';
import { type Run, simulate } from '../sim/simulate.ts';
import { summarise } from '../sim/summary.ts';
import { assignment, commaList, type Sweep, sweeps, wholeNumber } from './arguments.ts';
import { contentFor } from './files.ts';
import { planNumber, withPlanAdjustments } from './plan.ts';

/** What shells expect of a program that Ctrl-C has ended. */
const INTERRUPTED = 130;

interface SimFlags extends Omit<PlanRequest, 'people' | 'minutes'> {
  games: number;
  players?: number;
  people?: number[];
  minutes?: number[];
  bots: string[];
  rotate?: true;
  challengers?: string[];
  budget?: number;
  seed: string;
  workers: number;
  set?: Record<string, unknown>;
  scenario?: string;
  sweep?: Sweep[];
  json?: true;
  report?: string;
}

type RulesetFor = (plan: PlanRequest | undefined, change: Variant) => Ruleset;

export function simCommand(): Command {
  const command = new Command('sim')
    .description('play bots against each other')
    .argument('<game>', games.map((game) => game.id).join(', '))
    .option('--games <n>', 'how many games to play', wholeNumber(1, 1_000_000_000), 1000)
    .option('--players <n>', 'seats at each table (default: usual for the game)', wholeNumber(1, 1000))
    .option('--people <n,…>', 'play the plan for this many people; several compare their plans', planNumbers)
    .option('--minutes <n,…>', 'with --people, how long they have', planNumbers);
  return withPlanAdjustments(command)
    .option('--bots <levels>', 'random, standard or strong: one for all seats, or one for each', commaList, [
      'standard',
    ])
    .option('--rotate', 'move the bots along one seat after each game')
    .option(
      '--challengers <levels>',
      'play each game again with each of these in one side’s place, and compare',
      commaList,
    )
    .option('--budget <n>', 'iterations that a strong bot spends on a move', wholeNumber(1, 1_000_000))
    .option('--seed <seed>', 'the same seed gives the same figures', '1')
    .option('--workers <n>', 'threads to play on', wholeNumber(1, 256), availableParallelism())
    .option('--set <key=value>', 'change an option or house value; may be repeated', assignment)
    .option('--scenario <file>', 'replace the content with a workbook or a JSON file')
    .option('--sweep <key=a,b,c>', 'compare values on the same seeds; repeat it to change several keys in step', sweeps)
    .option('--json', 'print one JSON object')
    .option('--report <file>', 'also write an HTML page with charts')
    .action(sim);
}

function planNumbers(text: string): number[] {
  return commaList(text).map(planNumber);
}

async function sim(id: string, flags: SimFlags): Promise<void> {
  const interruption = new AbortController();
  // It stays in place to the end, since npm passes on a Ctrl-C that the terminal has already sent.
  process.on('SIGINT', () => interruption.abort());
  const plans = plansOf(flags);
  const game = findGame(games, id);
  const scenario = await contentFor(game, flags.scenario);
  const rulesetFor: RulesetFor = (plan, change) => {
    const players = flags.players ?? (flags.bots.length > 1 && !plan ? flags.bots.length : undefined);
    return makeRuleset(game, { players, plan, scenario, settings: { ...flags.set, ...change } });
  };
  if (flags.challengers) await compareChallengers(plans, rulesetFor, flags, interruption.signal);
  else if (plans.length > 1) await comparePlans(plans, rulesetFor, flags, interruption.signal);
  else await compareVariants((change) => rulesetFor(plans[0], change), flags, interruption.signal);
}

function plansOf({ people, minutes, sittings, rounds, press, teams }: SimFlags): PlanRequest[] {
  if (people && minutes) {
    return people.flatMap((many) =>
      minutes.map((long) => ({ people: many, minutes: long, sittings, rounds, press, teams })),
    );
  }
  if ((people ?? minutes ?? rounds ?? press ?? teams) === undefined) return [];
  throw new Refusal('malformed', 'A plan needs both --people and --minutes.');
}

async function comparePlans(
  plans: PlanRequest[],
  rulesetFor: RulesetFor,
  flags: SimFlags,
  signal: AbortSignal,
): Promise<void> {
  if (flags.sweep || flags.report !== undefined) {
    throw new Refusal('malformed', '--sweep and --report are for one plan. Give one number of people and of minutes.');
  }
  const rulesets = plans.map((plan) => rulesetFor(plan, {}));
  const results: PlanResult[] = [];
  for (const [index, ruleset] of rulesets.entries()) {
    results.push(resultOf(at(plans, index), at(await play([ruleset], flags, signal), 0)));
    if (signal.aborted) break;
  }
  console.log(flags.json ? JSON.stringify({ plans: results }) : describePlans(results));
  if (!signal.aborted) return;
  console.error(`Interrupted in plan ${results.length} of ${plans.length}.`);
  process.exitCode = INTERRUPTED;
}

async function compareChallengers(
  plans: PlanRequest[],
  rulesetFor: RulesetFor,
  flags: SimFlags,
  signal: AbortSignal,
): Promise<void> {
  if (flags.sweep || flags.report !== undefined || plans.length > 1) {
    throw new Refusal('malformed', '--challengers is for one plan or table, with no --sweep or --report.');
  }
  const runs = await play([rulesetFor(plans[0], {})], flags, signal);
  const challengers = challengeResults(runs);
  console.log(flags.json ? JSON.stringify({ challengers }) : describeChallenges(challengers));
  noteInterruption(runs, flags);
}

async function compareVariants(
  rulesetFor: (change: Variant) => Ruleset,
  flags: SimFlags,
  signal: AbortSignal,
): Promise<void> {
  const variants = variantsOf(flags.sweep);
  const rulesets = variants.map(rulesetFor);
  if (flags.report !== undefined) await requireWritable(flags.report);
  const runs = await play(rulesets, flags, signal);
  const findings = runs.map((run, index) => findingsOf(run, variants[index]));
  console.log(flags.json ? JSON.stringify(jsonOf(findings, flags.sweep?.[0])) : describe(findings));
  if (flags.report !== undefined) await writeFile(flags.report, report(findings, commandLine()));
  noteInterruption(runs, flags);
}

function noteInterruption(runs: readonly Run[], flags: SimFlags): void {
  const played = at(runs, 0).totals.games;
  if (played === flags.games) return;
  console.error(`Interrupted after ${played} of ${flags.games} games.`);
  process.exitCode = INTERRUPTED;
}

async function play(rulesets: Ruleset[], flags: SimFlags, signal: AbortSignal): Promise<Run[]> {
  const progress = new ProgressBar(process.stderr, flags.games);
  try {
    return await simulate({
      ...flags,
      rulesets,
      workerModule: new URL('./sim-worker.js', import.meta.url),
      signal,
      onProgress: (played) => progress.show(played),
    });
  } finally {
    progress.clear();
  }
}

/** A sweep has the figures of its first value at the top, and those of every value under `sweep`. */
function jsonOf(findings: readonly Findings[], swept: Sweep | undefined): object {
  const results = findings.map(({ run, flags }) => ({ ...summarise(run), flags }));
  const runs = results.map((result, index) => ({
    value: swept?.values[index],
    settings: findings[index]?.settings,
    ...result,
  }));
  return { ...results[0], ...(swept && { sweep: { key: swept.key, runs } }) };
}

/** With nothing swept there is one, which changes nothing. */
function variantsOf(swept: readonly Sweep[] = []): Variant[] {
  return range(swept[0]?.values.length ?? 1).map((index) =>
    Object.fromEntries(swept.map(({ key, values }) => [key, values[index]])),
  );
}

/** Asked before the games are played, so that hours of them are not lost to a mistyped path. */
async function requireWritable(path: string): Promise<void> {
  const [file, folder] = await Promise.all([path, dirname(path)].map((name) => stat(name).catch(() => undefined)));
  const refusal = (reason: string): Error => new Error(`Cannot write the report to "${path}": ${reason}.`);
  if (path === '' || file?.isDirectory()) throw refusal('it does not name a file');
  if (!folder?.isDirectory()) throw refusal('there is no such folder');
  await access(file ? path : dirname(path), constants.W_OK).catch(() => Promise.reject(refusal('it is read-only')));
}

function commandLine(): string {
  const quoted = (word: string): string => (/^[\w.,=:/-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);
  return ['brink', ...process.argv.slice(2).map(quoted)].join(' ');
}
