import type { Operation } from '../../../public/reference.ts';
import type { Area, NationId, RegionId, TeamId, UnitId, UnitKind } from '../../../public/terms.ts';
import type { Goods } from '../../../public/views.ts';
import type { Goal, Targets } from '../../../public/vocabulary.ts';
import type { Sheet } from '../../planning/public/types.ts';
export interface Spying {
  round: number;
  by: NationId;
  on: TeamId;
  /** Its title, or null for Espionage on the sheet. */
  operation: string | null;
  /** The Espionage applied, or what the operation cost. */
  amount: number;
  success: boolean;
}

/** What an operation found out. */
export type Report =
  | { secret: 'sheet'; team: NationId; sheet: Sheet | null }
  | { secret: 'objective'; team: TeamId; objective: { title: string; goal: Goal } | null }
  | { secret: 'spies'; team: NationId; spying: Spying[] }
  | { secret: 'forces'; team: NationId; units: { unit: UnitId; kind: UnitKind; region: RegionId; power: number }[] }
  | { secret: 'holdings'; team: TeamId; goods: Goods }
  | { secret: 'omens'; text: string };

export interface OperationsAsk {
  type: 'operations';
  nation: NationId;
  budget: Record<Area, number>;
  /** Cost and odds are those in force. `aims` are its legal targets, and `barred` says why it cannot be run now. */
  operations: { operation: Operation; storyline: string | null; aims: Targets[]; barred: string | null }[];
  freeText: boolean;
}

export type OperationsAction =
  | { type: 'operate'; operation: string; targets: Targets }
  | { type: 'operate-text'; text: string; area: Area; amount: number };

export interface OperationsAnswers {
  operations: OperationsAction;
}

export type OperationsEvent =
  /** Secret, unless it is a step of a storyline. */
  | { type: 'operation'; nation: NationId; operation: string; title: string; targets: Targets; success: boolean }
  | { type: 'report'; to: TeamId; report: Report };
