import type { CreditedMove, Played } from '../../../engine/report.ts';
import type { CrisisUnknown } from '../game.ts';
import type { Action } from '../public/actions.ts';
import { type Names, namesOn } from '../public/names.ts';
import type { TeamId } from '../public/terms.ts';
import { referenceOf } from '../scenario/index.ts';

export type PlayedMatch = Played<CrisisUnknown>;
export type Move = CreditedMove<Action>;

export function namesAtLast({ state, content }: PlayedMatch): Names {
  return namesOn(state.board, referenceOf(content));
}

export function teamOfMove({ state }: PlayedMatch, { seat }: Move): TeamId | undefined {
  return state.seating[seat]?.team;
}
