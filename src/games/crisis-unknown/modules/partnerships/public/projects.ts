import { at } from '../../../../../engine/lists.ts';
import { type Board, membersOf, teamOf, ventureOf } from '../../../public/board.ts';
import type { Facts } from '../../../public/conditions.ts';
import { idsOf } from '../../../public/lookup.ts';
import { inForce } from '../../../public/numbers.ts';
import type { Reference } from '../../../public/reference.ts';
import { CRISIS } from '../../../public/terms.ts';
import type { Effect, Scope } from '../../../public/vocabulary.ts';
import type { Partners } from './types.ts';

/** A pair works at its nation's pace. */
export function stepsNeeded(board: Board, { nation, corporation }: Partners): number {
  return inForce(board, 'projectSteps', nation ?? corporation);
}

/** It is never the whole of a project, however few steps that has in a short game. */
export function headStartOf(board: Board, partners: Partners, field: string): number {
  const steps = Math.max(0, ...membersOf(partners).map((team) => inForce(board, 'headStart', team, field)));
  return Math.min(steps, stepsNeeded(board, partners) - 1);
}

export function roundBonus(board: Board, reference: Reference): Effect[] {
  return at(reference.bonuses, (board.round - 1) % reference.bonuses.length);
}

/** A pair goes on with its own project. Without one, it may start any that neither side has in hand or completed. */
export function projectsOpenTo({ board, reference }: Facts, partners: Partners): string[] {
  const members = membersOf(partners);
  const taken = [
    ...members.flatMap((team) => teamOf(board, team).projects),
    ...board.ventures.flatMap((one) => (membersOf(one).some((team) => members.includes(team)) ? [one.project] : [])),
  ];
  const own = ventureOf(board, partners);
  const projects = own ? [own.project] : idsOf(reference.projects).filter((project) => !taken.includes(project));
  return board.crisis ? [...projects, CRISIS] : projects;
}

export function scopeOf({ nation, corporation }: Partners): Scope {
  return {
    nation: nation ?? undefined,
    corporation: corporation ?? undefined,
    self: nation ?? corporation ?? undefined,
  };
}
