import { must } from '../../../engine/lists.ts';
import { valueAt } from '../../../engine/paths.ts';
import type { Seat } from '../../../engine/types.ts';
import { drawnCrisis, restateCrisis } from '../crisis/crisis.ts';
import { post } from '../ledger.ts';
import type { Procedure } from '../procedure.ts';
import { amended, numbersIn } from '../public/amendments.ts';
import { get } from '../public/lookup.ts';
import type { Rule } from '../public/numbers.ts';
import type { Amendments } from '../public/views.ts';
import type { Scenario } from '../scenario/types.ts';
import { FACILITATOR_ONLY, membersOfTeams, type Situation } from '../turn.ts';

/** By scenario and crisis. They are asked for after every move, and change only with an amendment. */
const listed = new WeakMap<Scenario, Record<string, Amendments>>();

export const amending: Procedure<'amend'> = {
  open: ({ board }) =>
    board.facilitated && board.phase !== 'epilogue' ? [{ id: 'amend', actors: ['facilitator'], optional: true }] : [],
  ask: (situation) => ({ type: 'amend', secret: secretNumbers(situation) }),
  act(turn, _subject, action) {
    const { state, board } = turn;
    const { path, value, reason } = action;
    const [root, id, field] = path.split('.');
    const before = must(valueAt(turn.scenario, path)) as number;
    turn.emit({ type: 'ruling', ruling: action }, FACILITATOR_ONLY);
    turn.emit({ type: 'amended', path, before, after: value, reason }, audienceOf(turn, path));
    state.amendments[root === 'objectives' || root === 'crises' ? 'secret' : 'open'][path] = value;
    turn.scenario = amended(turn.scenario, { [path]: value });
    turn.reference = turn.scenario;
    if (root === 'numbers') board.numbers[id as Rule] = value;
    if (root === 'crises' && field === 'threat' && board.crisis) post(turn, { type: 'threat' }, value - before, reason);
    restateCrisis(turn);
  },
};

function secretNumbers(situation: Situation): Amendments {
  const { scenario } = situation;
  const crisis = drawnCrisis(situation);
  const byCrisis = listed.get(scenario) ?? {};
  listed.set(scenario, byCrisis);
  const numbers = byCrisis[crisis.id] ?? numbersIn({ objectives: scenario.objectives, crises: [crisis] });
  byCrisis[crisis.id] = numbers;
  return numbers;
}

/** Those who can already read the number are told that it changed. */
function audienceOf({ state, board, scenario }: Situation, path: string): readonly Seat[] | undefined {
  const [root, id = ''] = path.split('.');
  if (root === 'crises') return board.crisis ? undefined : FACILITATOR_ONLY;
  if (root !== 'objectives') return undefined;
  if (board.sealed) return FACILITATOR_ONLY;
  const objective = get(scenario.objectives, id);
  return objective.public ? undefined : membersOfTeams(state, objective.team);
}
