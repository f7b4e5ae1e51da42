import { fixed } from '../../../../engine/json.ts';
import { must } from '../../../../engine/lists.ts';
import { fileRequest, mayRequest } from '../../../../megagame/requests.ts';
import { cached } from '../../cache.ts';
import { askOfficers } from '../../decisions.ts';
import { applyEffects } from '../../effects/apply.ts';
import { post } from '../../ledger.ts';
import type { Procedure } from '../../module.ts';
import type { ActionOf } from '../../public/actions.ts';
import type { Cause } from '../../public/causes.ts';
import { holds } from '../../public/conditions.ts';
import { inForce } from '../../public/numbers.ts';
import type { Operation } from '../../public/reference.ts';
import { type Say, sayIn } from '../../public/say.ts';
import { aimsAmong, targetOptions } from '../../public/targets.ts';
import { AREA_NAMES, type NationId } from '../../public/terms.ts';
import type { Targets } from '../../public/vocabulary.ts';
import { covertly } from '../../secrecy.ts';
import { ministryOf, officeOf } from '../../state.ts';
import type { Situation, Turn } from '../../turn.ts';
import { missionsOf } from './public/missions.ts';

export const operating: Procedure<'operations'> = {
  open(situation) {
    const cue = (nation: NationId): string => Object.values(ministryOf(situation.state, nation).operations).join();
    return askOfficers(situation, 'operations', situation.board.nations, cue);
  },
  ask: (situation, nation) => ({
    type: 'operations',
    nation,
    budget: ministryOf(situation.state, nation).operations,
    operations: missionsOf(situation, nation).map(({ operation, storyline }) => {
      const aims = aimsOf(situation, nation, operation);
      return {
        operation,
        storyline,
        aims,
        barred: barOn(situation, nation, operation, aims, sayIn(situation.scenario)),
      };
    }),
    freeText: mayRequest(situation, nation, 'operation'),
  }),
  act(turn, team, action, actor) {
    if (action.type === 'operate') {
      operate(turn, team, action);
      return;
    }
    const { area, amount, text } = action;
    post(turn, { type: 'operations', team, area }, -amount, { id: 'special-operation' });
    fileRequest(turn, actor, { kind: 'operation', team, title: null, text, stake: { area, amount } });
  },
};

function aimsOf(situation: Situation, nation: NationId, { targets, condition }: Operation): Targets[] {
  const { board, scenario } = situation;
  const aims = cached(situation, `aims of ${nation} at ${targets}`, () =>
    aimsAmong(targets, (kind) => targetOptions(kind, board, scenario)).filter((aim) => aim.nation !== nation),
  );
  return condition ? aims.filter((aim) => holds(situation, condition, { self: nation, ...aim })) : aims;
}

function barOn(
  { state, board }: Situation,
  nation: NationId,
  operation: Operation,
  aims: Targets[],
  say: Say,
): string | null {
  const { id, area, cost, effects } = operation;
  const { attempted, operations: budget } = ministryOf(state, nation);
  if (effects.some((effect) => effect.type === 'reveal' && effect.secret === 'omens')) {
    if (board.crisis) return 'The omens have come true.';
    if (state.looming.readers.includes(nation)) return 'You have already read the omens.';
  }
  if (attempted.includes(id)) return 'You have already tried that this round.';
  if (aims.length === 0) return 'Its conditions are not met.';
  return cost > budget[area]
    ? `It costs ${cost} ${say(AREA_NAMES[area])}, and you have ${budget[area]} set aside.`
    : null;
}

/** A guard is secret, so it lowers the odds that are rolled and not those that are shown. */
function operate(turn: Turn, nation: NationId, { operation: id, targets }: ActionOf<'operate'>): void {
  const { state, board } = turn;
  const { operation, storyline } = must(missionsOf(turn, nation).find((mission) => mission.operation.id === id));
  const { title, area, cost } = operation;
  const guarded = targets.nation !== undefined && ministryOf(state, targets.nation).guardedUntil >= board.round;
  const percent = operation.percent - (guarded ? inForce(board, 'guardPenalty', targets.nation) : 0);
  const success = turn.rng('operations').int(100) < percent;
  const cause: Cause = { id: storyline === null ? 'operation' : 'storyline', text: title };

  ministryOf(state, nation).attempted.push(id);
  post(turn, { type: 'operations', team: nation, area }, -cost, cause);
  // A facilitator's name on what follows would tell the victim that the spy plays on paper.
  turn.by = undefined;
  const audience = storyline === null ? officeOf(state, nation).seats : undefined;
  turn.emit({ type: 'operation', nation, operation: id, title, targets, success }, audience);
  const effects = success ? operation.effects : operation.otherwise;
  const takeEffect = (): void => applyEffects(turn, effects, { ...targets, self: nation }, cause);
  if (audience) covertly(turn, nation, takeEffect);
  else takeEffect();
  const on = targets.nation ?? targets.corporation;
  if (on && audience)
    state.spying.push(fixed({ round: board.round, by: nation, on, operation: title, amount: cost, success }));
}
