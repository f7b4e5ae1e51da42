import { dealtId } from '../deal/in-play.ts';
import { find } from '../public/lookup.ts';
import { checkMention, mentionsIn } from '../public/mentions.ts';
import { profileOf } from '../public/reference.ts';
import type { Problem } from './problems.ts';
import type { Scenario, Template } from './types.ts';

/** What is wrong with the pool of secret objectives. */
export function* poolProblems(scenario: Scenario): Generator<Problem> {
  const ids = new Set(scenario.objectives.map(({ id }) => id));
  for (const template of scenario.pool) {
    const path = ['pool', template.id];
    for (const reason of faultsOf(template, scenario)) yield { path, reason };
    for (const mention of mentionsIn(template)) {
      const reason = checkMention(mention, scenario, ['$self', ...rivalWords(template, scenario)]);
      if (reason) yield { path: [...path, ...mention.path], reason };
    }
    for (const team of template.teams) {
      const id = dealtId({ team, template: template.id });
      if (ids.has(id)) yield { path, reason: `Dealt to "${team}" it would have the id "${id}", which is taken` };
      ids.add(id);
    }
  }
}

function* faultsOf({ teams, rivals, contest, goal }: Template, scenario: Scenario): Generator<string> {
  for (const team of [...teams, ...(rivals ?? [])]) if (!profileOf(scenario, team)) yield `There is no team "${team}"`;
  if (contest && rivals) yield 'A contest finds its rivals among its own teams, so leave its rivals empty';
  if (contest && teams.length < 3) yield 'A contest needs three teams or more, so that its rival is a secret';
  if (goal.type !== 'bets') return;
  if (contest || teams.some((team) => find(scenario.nations, team)))
    yield 'Only a corporation bets, and not in a contest';
  for (const { team, goal: own, alternate } of scenario.objectives) {
    const bets = [own, alternate?.goal].some((one) => one?.type === 'bets');
    if (bets && teams.includes(team)) yield `"${team}" can have only one objective of bets`;
  }
}

/** The word for the rival that is drawn, if all of them are of one kind. */
function rivalWords({ rivals }: Template, { nations, corporations }: Scenario): string[] {
  if (rivals?.every((team) => find(nations, team))) return ['$nation'];
  return rivals?.every((team) => find(corporations, team)) ? ['$corporation'] : [];
}
