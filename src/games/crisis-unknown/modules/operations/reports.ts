import { must } from '../../../../engine/lists.ts';
import { isNation, unitsOf } from '../../public/board.ts';
import { get } from '../../public/lookup.ts';
import type { TeamId } from '../../public/terms.ts';
import type { SecretKind } from '../../public/vocabulary.ts';
import { ministryOf, officeOf } from '../../state.ts';
import type { Turn } from '../../turn.ts';
import { powerOf } from '../map/module.ts';
import { aimOf, objectivesOf } from '../objectives/module.ts';
import type { Report } from './public/types.ts';

/** Tells one team a secret of another. A corporation has no sheet or forces to find. */
export function reveal(turn: Turn, to: TeamId, secret: SecretKind, team: TeamId): void {
  const report = findOut(turn, to, secret, team);
  if (report) turn.emit({ type: 'report', to, report }, officeOf(turn.state, to).seats);
}

function findOut(turn: Turn, reader: TeamId, secret: SecretKind, team: TeamId): Report | undefined {
  const { state, board, scenario } = turn;
  switch (secret) {
    case 'sheet':
      return isNation(board, team) ? { secret, team, sheet: ministryOf(state, team).sheet } : undefined;
    case 'objective': {
      const { learned } = officeOf(state, reader);
      const unknown = objectivesOf(scenario, team).filter((one) => !one.public && !learned.includes(one.id));
      if (unknown.length === 0) return { secret, team, objective: null };
      const objective = turn.rng('reports').pick(unknown);
      learned.push(objective.id);
      const { title, goal } = aimOf(board, objective);
      return { secret, team, objective: { title, goal } };
    }
    case 'spies':
      return { secret, team, spying: state.spying.filter(({ on, round }) => on === team && round >= board.round - 1) };
    case 'forces': {
      const units = unitsOf(turn, team).map((unit) => ({
        unit: unit.id,
        kind: unit.kind,
        region: must(unit.region),
        power: powerOf(turn, unit),
      }));
      return isNation(board, team) ? { secret, team, units } : undefined;
    }
    case 'holdings':
      return { secret, team, goods: officeOf(state, team).goods };
    case 'omens': {
      const { crisis, readers } = state.looming;
      if (!board.crisis && isNation(board, reader) && !readers.includes(reader)) readers.push(reader);
      return { secret, text: get(scenario.crises, crisis).meaning };
    }
  }
}
