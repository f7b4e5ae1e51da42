import type { Game } from '../engine/game.ts';
import { copy } from '../engine/json.ts';
import type { Adjustment, Finding, Lab } from '../engine/lab.ts';
import { best, must } from '../engine/lists.ts';
import { slotAt } from '../engine/paths.ts';
import { makeRuleset, type Ruleset } from '../engine/ruleset.ts';
import type { Sample } from '../engine/statistics.ts';
import { percent, plural } from '../engine/words.ts';
import type { LabProgress, LabRequest } from '../protocol/studio.ts';
import { batchPlayer } from './batch.ts';
import { findingsOf, sampleOf, verdictOf } from './findings.ts';
import type { Run } from './simulate.ts';
import { summarise } from './summary.ts';
import { merge, noTotals, quantileRounds } from './totals.ts';

/** A rate this near to a half needs no change. */
const NEAR_ENOUGH = 0.1;
/** Bots answer a change, so each estimate is played, and made again from those games. */
const MOST_TRIALS = 5;
const MOST_GAMES_IN_A_TRIAL = 50;
/** Bots try harder against a greater threat, so an estimate falls short. To pass the mark is also to bracket it. */
const BOLDNESS = 2;
/** How much of the time is for the scenario as it stands, when trials may follow. */
const FIRST_PART = 0.5;

/** The rate at which the common goal was reached, with it so many steps harder. */
interface Trial {
  steps: number;
  rate: number;
  sample: Sample;
  adjustment?: Adjustment;
}

/**
 * Plays a scenario with standard bots, and yields all that is known after each game. `timeUsed` runs from 0 to 1, and
 * when the time is up it reports what it has.
 */
export function* runLab(
  house: Game,
  scenario: unknown,
  { people, minutes, games }: LabRequest,
  timeUsed: () => number,
): Generator<LabProgress> {
  const { lab, planner, commonGoal } = house;
  const game: Game = {
    ...house,
    tally(played, add): void {
      house.tally?.(played, add);
      lab?.tally(played.state, add);
    },
  };
  const table = planner ? { plan: { people, minutes: minutes ?? planner.usual.minutes } } : { players: people };
  const ruleset = makeRuleset(game, { scenario, ...table });
  let report: LabProgress = { doing: 'Starting', share: 0, games: 0, findings: [], remarks: [] };
  yield report;

  const canAdjust = lab && commonGoal;
  const part = canAdjust ? FIRST_PART : 1;
  const isLate = (): boolean => timeUsed() >= 1;
  let sample: Sample | undefined;
  for (const run of play(ruleset, games, () => timeUsed() >= part)) {
    const played = run.totals.games;
    sample = sampleOf(run);
    report = {
      doing: `Played ${played} of ${plural(games, 'game')}`,
      share: Math.min(part, Math.max((played / games) * part, timeUsed())),
      games: played,
      findings: sample.games === 0 ? [] : (lab?.findings(sample, ruleset.content) ?? usualFindings(run)),
      remarks: run.totals.unfinished > 0 ? [`${plural(run.totals.unfinished, 'game')} did not finish.`] : [],
    };
    yield report;
  }
  if (canAdjust && sample?.games) report = yield* seekHalf(ruleset, sample, report, isLate);
  const late =
    report.games < games || isLate() ? ['The lab ran out of time, so it played fewer games than it would have.'] : [];
  yield { ...report, doing: 'Finished', share: 1, remarks: [...report.remarks, ...late], finished: true };
}

function* play(ruleset: Ruleset, games: number, isLate: () => boolean): Generator<Run> {
  const { game, config, content, places } = ruleset;
  const bots = places.map(() => 'standard');
  const playBatch = batchPlayer(game, { game: game.id, variants: [{ config, content }], bots, seed: 1 });
  const run: Run = { ruleset, bots, rotate: false, totals: noTotals(), seconds: 0 };
  for (let first = 0; first < games && !isLate(); first++) {
    for (const more of playBatch({ first, games: 1 })) merge(run.totals, more);
    yield run;
  }
}

/** Only a change that has been played is offered, with the rate that it gave. */
function* seekHalf(
  ruleset: Ruleset,
  first: Sample,
  report: LabProgress,
  isLate: () => boolean,
): Generator<LabProgress, LabProgress> {
  const { game, content } = ruleset;
  const lab = must(game.lab);
  const rateOf = (sample: Sample): number => must(game.commonGoal)(sample, content).total / sample.games;
  const games = Math.min(report.games, MOST_GAMES_IN_A_TRIAL);
  const trials: Trial[] = [{ steps: 0, rate: rateOf(first), sample: first }];
  const closest = (): Trial => must(best(trials, ({ rate }) => -Math.abs(rate - 0.5)));
  const isSettled = (): boolean => Math.abs(closest().rate - 0.5) <= NEAR_ENOUGH + Number.EPSILON;
  let obstacle = 'No change that the lab tried came near to half. Try it with more games.';
  while (!isSettled() && trials.length <= MOST_TRIALS) {
    const steps = nextSteps(lab, trials);
    if (typeof steps === 'string') obstacle = steps;
    if (typeof steps === 'string' || trials.some((trial) => trial.steps === steps)) break;
    const adjustment = lab.adjust(content, steps);
    if (!adjustment || trials.some((trial) => trial.adjustment?.words === adjustment.words)) break;
    let sample: Sample | undefined;
    for (const run of play({ ...ruleset, ...adjusted(ruleset, adjustment) }, games, isLate)) {
      sample = sampleOf(run);
      // Most searches end with their first trial, so each takes half of what is left.
      const left = (1 - FIRST_PART) * 2 ** (1 - trials.length) * (1 - run.totals.games / games / 2);
      yield { ...report, doing: `Trying ${adjustment.words}`, share: 1 - left };
    }
    if (!sample || sample.games < games / 2) break;
    trials.push({ steps, rate: rateOf(sample), sample, adjustment });
  }
  const { adjustment, rate, sample } = closest();
  const offer = adjustment && { ...adjustment, reached: Math.round(rate * sample.games), games: sample.games };
  const remarks = isSettled() || isLate() ? report.remarks : [...report.remarks, obstacle];
  return { ...report, remarks, ...(offer && { offer }) };
}

/** Between a trial that was too easy and one that was too hard, if there are both, and otherwise as the game estimates. */
function nextSteps(lab: Lab<unknown, unknown>, trials: readonly Trial[]): number | string {
  const [tooEasy, tooHard] = [trials.filter(({ rate }) => rate > 0.5), trials.filter(({ rate }) => rate < 0.5)];
  const [easy, hard] = [best(tooEasy, ({ steps }) => steps), best(tooHard, ({ steps }) => -steps)];
  if (easy && hard) {
    return Math.round(easy.steps + ((hard.steps - easy.steps) * (easy.rate - 0.5)) / (easy.rate - hard.rate));
  }
  const { steps, sample } = must(easy ?? hard);
  const more = lab.estimate(sample);
  if (typeof more === 'string') return more;
  return steps + (easy ? Math.max(1, more) : Math.min(-1, more)) * BOLDNESS;
}

function adjusted({ game, content: before }: Ruleset, { changes }: Adjustment): Pick<Ruleset, 'content' | 'reference'> {
  const content = copy(before);
  for (const [path, value] of Object.entries(changes)) {
    const { holder, key } = must(slotAt(content, path), path);
    holder[key] = value;
  }
  return { content, reference: game.reference(content) };
}

/** For a game that has no lab of its own. */
function usualFindings(run: Run): Finding[] {
  const findings = findingsOf(run);
  const [shortest, usual, longest] = [0, 0.5, 1].map((share) => Math.round(quantileRounds(run.totals, share)));
  const wins = summarise(run).seats.map(
    ({ winRate }, seat) => `${run.ruleset.places[seat]?.role ?? `Seat ${seat + 1}`} won ${percent(winRate)} of them.`,
  );
  return [
    {
      title: 'The games',
      lines: [`They lasted from ${shortest} to ${longest} rounds, and about ${usual} as a rule.`, ...wins],
    },
    { title: 'Balance', lines: findings.flags.length > 0 ? findings.flags : [`${verdictOf([findings])}.`] },
  ];
}
