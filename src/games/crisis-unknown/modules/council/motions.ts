import { copy } from '../../../../engine/json.ts';
import { take } from '../../../../engine/lists.ts';
import { suitsCast } from '../../cast.ts';
import type { EffectOf } from '../../module.ts';
import { suitsMap } from '../../public/cities.ts';
import { LIMITS } from '../../public/limits.ts';
import { get, idsOf } from '../../public/lookup.ts';
import { inForce } from '../../public/numbers.ts';
import type { NationId } from '../../public/terms.ts';
import type { Scope, Targets } from '../../public/vocabulary.ts';
import type { Turn } from '../../turn.ts';
import type { Motion } from './public/types.ts';
import { motionId, PROPOSAL_THRESHOLD } from './public/votes.ts';

/** A motion comes before the Council once in a round at most, and never in a game without one. */
export function tableMotion(turn: Turn, motion: Omit<Motion, 'votes' | 'passed'>): void {
  const { motions } = turn.board.council;
  if (!turn.rules.procedures.council || motions.some(({ id }) => id === motion.id)) return;
  motions.push({ ...copy(motion), votes: {}, passed: false });
  turn.state.councilNews++;
  const { title, resolution, proposer, targets } = motion;
  turn.emit({ type: 'tabled', title, resolution, proposer, targets });
}

export function tableResolution(turn: Turn, id: string, targets: Targets, proposer: NationId | null): void {
  const resolution = get(turn.scenario.resolutions, id);
  const { title, text, kind, effects } = resolution;
  const threshold = proposer === null ? resolution.threshold : PROPOSAL_THRESHOLD;
  const motion = { id: motionId(id, targets), resolution: id, title, text, kind, effects, targets, proposer };
  tableMotion(turn, { ...motion, threshold });
}

export function tableFreeText(
  turn: Turn,
  motion: Omit<Motion, 'id' | 'resolution' | 'targets' | 'votes' | 'passed'>,
): void {
  const { round, council } = turn.board;
  tableMotion(turn, { id: `text.${round}.${council.motions.length + 1}`, resolution: null, targets: {}, ...motion });
}

/** The round's resolutions, by lot. None comes up twice until all have come up. */
export function tableByLot(turn: Turn): void {
  const { state, board, scenario } = turn;
  for (let left = inForce(board, 'tabledResolutions'); left > 0; left--) {
    if (state.docket.length === 0) {
      state.docket = idsOf(
        scenario.resolutions.filter(
          (one) => one.targets.length === 0 && suitsCast(board, one) && suitsMap(scenario, one),
        ),
      );
    }
    if (state.docket.length === 0) return;
    tableResolution(turn, take(state.docket, turn.rng('docket').int(state.docket.length)), {}, null);
  }
}

/** A template is aimed at whatever the effect itself was. */
export function tableByEffect(turn: Turn, { resolution }: EffectOf<'table'>, scope: Scope): void {
  const kinds = get(turn.scenario.resolutions, resolution).targets;
  if (kinds.some((kind) => scope[kind] === undefined) || turn.board.council.motions.length >= LIMITS.motions) return;
  const targets: Targets = Object.fromEntries(kinds.map((kind) => [kind, scope[kind]]));
  tableResolution(turn, resolution, targets, null);
}
