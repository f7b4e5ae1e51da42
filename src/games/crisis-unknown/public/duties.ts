import { ROLES, type Role } from '../roles.ts';
import type { Action, Ask } from './actions.ts';
import type { Happening } from './events.ts';
import type { TeamId } from './terms.ts';

/** The decisions that are no one role's. The autopilot takes one over once every person who is asked it has left it. */
export const COMMON_DUTIES = ['sheet', 'offer', 'initiative'] as const;

/** What a player with several roles may leave to the autopilot: all of one role's decisions, or one of the above. */
export type Duty = Role | (typeof COMMON_DUTIES)[number];

export type DelegationAsk =
  | { type: 'delegate'; duties: Duty[] }
  /** The autopilot of a player who is ready says when it has finished too. */
  | { type: 'finish' };

export interface DelegationAnswers {
  delegate: { type: 'delegate' | 'take-back'; duty: Duty };
  finish: { type: 'finish' };
}

/** Tells a player of a move that was made for them: by what came of it or, if nothing has yet, by the move itself. */
export interface AutopilotEvent {
  type: 'autopilot';
  team: TeamId;
  duty: Duty;
  move?: Action;
  deeds: Happening[];
}

export function hasSeveral(roles: readonly Role[]): boolean {
  return roles.length > 1;
}

export function dutiesOf(roles: readonly Role[]): Duty[] {
  const isNation = roles.some((role) => ROLES[role].team === 'nation');
  return [...COMMON_DUTIES.filter((duty) => isNation || duty !== 'sheet'), ...roles];
}

/** The duty that a kind of decision is part of, for a seat with these roles. A nuclear order is never the autopilot's. */
export function dutyFor(roles: readonly Role[], type: string): Duty | undefined {
  if (type === 'launch' || type === 'key') return undefined;
  return (
    COMMON_DUTIES.find((duty) => duty === type) ??
    roles.find((role) => ROLES[role].decides.includes(type as Ask['type']))
  );
}
