import { must } from '../../../engine/lists.ts';
import { getOrMake } from '../../../engine/memo.ts';
import { valueAt } from '../../../engine/paths.ts';
import type { Seat } from '../../../engine/types.ts';
import { post } from '../ledger.ts';
import type { Procedure } from '../module.ts';
import { drawnCrisis } from '../modules/crisis/module.ts';
import type { AskOf } from '../public/actions.ts';
import { numbersIn } from '../public/amendments.ts';
import { describeNumber, subjectOf } from '../public/describe-numbers.ts';
import { get } from '../public/lookup.ts';
import { namesOn } from '../public/names.ts';
import type { Rule } from '../public/numbers.ts';
import { recordOf } from '../public/terms.ts';
import type { Scenario } from '../scenario/types.ts';
import { FACILITATOR_ONLY, membersOfTeams, restate, type Situation } from '../turn.ts';

/** By scenario, crisis and corporations' names. It is asked for after every move, and seldom changes. */
const listed = new WeakMap<Scenario, Record<string, AskOf<'amend'>>>();

export const amending: Procedure<'amend'> = {
  open: ({ board }) => (board.facilitated ? [{ id: 'amend', actors: ['facilitator'], optional: true }] : []),
  ask: secretNumbers,
  act(turn, _subject, action) {
    const { state, board } = turn;
    const { path, value, reason } = action;
    const [root, id, field] = path.split('.');
    const before = must(valueAt(turn.scenario, path)) as number;
    turn.emit({ type: 'ruling', ruling: action }, FACILITATOR_ONLY);
    const isSecret = root === 'objectives' || root === 'crises';
    const subject = isSecret ? subjectOf(path, turn.scenario) : undefined;
    turn.emit(
      { type: 'amended', path, ...(subject && { subject }), before, after: value, reason },
      audienceOf(turn, path),
    );
    state.amendments[isSecret ? 'secret' : 'open'][path] = value;
    if (root === 'numbers') board.numbers[id as Rule] = value;
    if (root === 'crises' && field === 'threat' && board.crisis)
      post(turn, { type: 'threat' }, value - before, { id: 'amendment', text: reason });
    restate(turn);
  },
};

function secretNumbers(situation: Situation): AskOf<'amend'> {
  const { board, scenario } = situation;
  const crisis = drawnCrisis(situation);
  const known = getOrMake(listed, scenario, () => ({}));
  const key = JSON.stringify([crisis.id, ...board.corporations.map((id) => [id, board.teams[id]?.name])]);
  if (!known[key]) {
    const secret = numbersIn({ objectives: scenario.objectives, crises: [crisis] });
    const names = namesOn(board, scenario);
    const labels = recordOf(Object.keys(secret), (path) => describeNumber(path, names, subjectOf(path, scenario)));
    known[key] = { type: 'amend', secret, labels };
  }
  return known[key];
}

/** Those who can already read the number are told that it changed. */
function audienceOf({ state, board, scenario }: Situation, path: string): readonly Seat[] | undefined {
  const [root, id = '', part] = path.split('.');
  if (root === 'crises') return board.crisis && part !== 'endings' ? undefined : FACILITATOR_ONLY;
  if (root !== 'objectives') return undefined;
  if (board.sealed) return FACILITATOR_ONLY;
  const objective = get(scenario.objectives, id);
  return objective.public ? undefined : membersOfTeams(state, objective.team);
}
