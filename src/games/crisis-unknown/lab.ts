import type { Adjustment, Finding, Lab } from '../../engine/lab.ts';
import { best, sum } from '../../engine/lists.ts';
import type { Sample } from '../../engine/statistics.ts';
import { listed, percent, plural } from '../../engine/words.ts';
import { dealtId } from './deal/in-play.ts';
import { frontPercent, MOST_THREAT, response } from './modules/crisis/public/response.ts';
import { clamp } from './public/lookup.ts';
import { profileOf } from './public/reference.ts';
import { sayIn } from './public/say.ts';
import { FRONTS, MODULE_NAMES } from './public/terms.ts';
import { BY_LOT, type Crisis, type Scenario } from './scenario/types.ts';
import type { State } from './state.ts';

/** Fewer deals than this say nothing of an objective. */
const FEWEST_DEALS = 5;
/** A team that lies this far below the mean of its kind is behind, and not only unlucky. */
const CLEAR_GAP = 0.07;

export const lab: Lab<Scenario, State> = {
  tally({ board: { crisis } }, add): void {
    if (!crisis) return;
    const neglected = FRONTS.filter((front) => frontPercent(crisis.fronts[front]) < crisis.leastPercent);
    for (const front of neglected) add(`neglected.${front}`);
    if (neglected.length === 0) add(`margins.${response(crisis) - crisis.threat}`);
  },
  findings: (sample, scenario) =>
    [crisisFinding(sample, scenario), teamFinding(sample, scenario), ...objectiveFindings(sample, scenario)].filter(
      ({ lines }) => lines.length > 0,
    ),
  /** The margin by which the middling game was won. One with a neglected front is lost at any threat. */
  estimate(sample): number | string {
    const margins = sample.keys('margins').map(Number);
    const atLeast = (least: number): number =>
      sum(margins.filter((margin) => margin >= least).map((margin) => sample.count(`margins.${margin}`)));
    const steps = best(margins, (margin) => -Math.abs(atLeast(margin) - sample.games / 2));
    if (steps !== undefined && atLeast(Number.NEGATIVE_INFINITY) >= sample.games * 0.4) return steps;
    return 'No threat would bring it to half, because a front is neglected in most games. Lower that front’s need, or the least that every front must reach.';
  },
  adjust(scenario, steps): Adjustment | undefined {
    const crises = possibleIn(scenario);
    const moved = ({ threat }: Crisis): number => clamp(threat + steps, 0, MOST_THREAT);
    const by = best(
      crises.map((crisis) => moved(crisis) - crisis.threat),
      Math.abs,
    );
    if (!by || !crises[0]) return undefined;
    return {
      words:
        crises.length === 1
          ? `a threat of ${moved(crises[0])}`
          : `${Math.abs(by)} ${by > 0 ? 'more' : 'less'} threat in every crisis`,
      changes: Object.fromEntries(crises.map((crisis) => [`crises.${crisis.id}.threat`, moved(crisis)])),
    };
  },
};

function possibleIn({ crises, crisis }: Scenario): Crisis[] {
  return crises.filter(({ id }) => crisis === BY_LOT || crisis === id);
}

function crisisFinding({ count, games }: Sample, scenario: Scenario): Finding {
  const say = sayIn(scenario);
  const rate = (beaten: number, of: number): string => `${beaten} of ${plural(of, 'game')} (${percent(beaten / of)})`;
  const played = scenario.crises.filter(({ id }) => count(`crises.${id}.games`) > 0);
  const each = played.map(
    ({ id, title, threat }) =>
      `“${title}”, with a threat of ${threat}, is beaten in ${rate(count(`crises.${id}.beaten`), count(`crises.${id}.games`))}.`,
  );
  const inAll = `The crisis is beaten in ${rate(sum(played.map(({ id }) => count(`crises.${id}.beaten`))), games)}.`;
  const neglects = FRONTS.filter((front) => count(`neglected.${front}`) >= games / 5).map(
    (front) =>
      `The ${say(MODULE_NAMES[front])} front falls short of the least that it must reach in ${rate(count(`neglected.${front}`), games)}.`,
  );
  const undrawn = possibleIn(scenario)
    .filter((crisis) => !played.includes(crisis))
    .map(({ title }) => `“${title}” never came up. To test it, choose it as the scenario’s crisis.`);
  return { title: 'The crisis', lines: [...(played.length > 1 ? [inAll] : []), ...each, ...undrawn, ...neglects] };
}

function teamFinding({ count, keys, games }: Sample, scenario: Scenario): Finding {
  const say = sayIn(scenario);
  const kinds = [
    [say`the nations`, scenario.nations],
    [say`the corporations`, scenario.corporations],
  ] as const;
  const lines = kinds.flatMap(([kind, teams]) => {
    const scores = teams
      .filter(({ id }) => keys('completion').includes(id))
      .map(({ id, name }) => ({ name, score: count(`completion.${id}`) / games }))
      .sort((a, b) => a.score - b.score);
    const [lowest, highest] = [scores[0], scores.at(-1)];
    if (!lowest || !highest) return [];
    const mean = sum(scores.map(({ score }) => score)) / scores.length;
    const behind = scores.filter(({ score }) => mean - score >= CLEAR_GAP);
    const told = behind.map(
      ({ name, score }) =>
        `${name} is behind. It meets ${percent(score)} of its objectives, and ${kind} average ${percent(mean)}.`,
    );
    if (told.length > 0) return told;
    return `None of ${kind} is far behind. ${lowest.name} meets the least of its objectives, ${percent(lowest.score)}, and ${highest.name} the most, ${percent(highest.score)}.`;
  });
  return { title: 'The teams', lines };
}

/** One from the pool is judged over all the teams that it fell to. */
function objectiveFindings({ count }: Sample, scenario: Scenario): Finding[] {
  const all = [
    ...scenario.objectives.map(({ id, team, title, goal }) => ({
      name: `“${title}” of ${profileOf(scenario, team)?.name}`,
      goal,
      ids: [id],
    })),
    ...scenario.pool.map(({ id: template, teams, title, goal }) => ({
      name: `“${title}”`,
      goal,
      ids: teams.map((team) => dealtId({ team, template })),
    })),
  ].map(({ name, goal, ids }) => ({
    name,
    isWords: goal.type === 'words',
    dealt: sum(ids.map((id) => count(`objectivesDealt.${id}`))),
    met: sum(ids.map((id) => count(`objectivesMet.${id}`))),
  }));
  const judged = all.filter(({ isWords, dealt }) => !isWords && dealt >= FEWEST_DEALS);
  const never = judged.filter(({ met }) => met === 0);
  const always = judged.filter(({ met, dealt }) => met === dealt);
  const worded = all.filter(({ isWords }) => isWords).map(({ name }) => name);
  const rare = all.length - judged.length - worded.length;
  const orNone = (lines: string[]): string[] => (lines.length > 0 || judged.length === 0 ? lines : ['None.']);
  return [
    {
      title: 'Objectives that are never met',
      lines: orNone(never.map(({ name, dealt }) => `${name} was never met in full, in ${dealt} tries.`)),
    },
    {
      title: 'Objectives that are always met',
      lines: orNone(always.map(({ name, dealt }) => `${name} was met in all ${dealt} tries.`)),
    },
    {
      title: 'Not judged',
      lines: [
        ...(rare > 0 ? [`${plural(rare, 'objective')} came up fewer than ${FEWEST_DEALS} times with this group.`] : []),
        ...(worded.length > 0 ? [`Only a facilitator can rule on ${listed(worded)}.`] : []),
      ],
    },
  ];
}
