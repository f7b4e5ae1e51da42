import type { Actor } from '../../engine/types.ts';
import type { HallRules } from '../../megagame/turn.ts';
import { core } from './core.ts';
import type { Module, Procedure } from './module.ts';
import { PHASES, type Step } from './phases.ts';
import type { Action, Ask, ConsoleAction, DeskAction } from './public/actions.ts';
import type { Cause } from './public/causes.ts';
import type { Event } from './public/events.ts';
import type { TeamId } from './public/terms.ts';
import type { Effect, Scope } from './public/vocabulary.ts';
import type { Turn } from './turn.ts';

type Witness = (turn: Turn, team: TeamId, event: Event) => void;

/** The tables of a set of modules, joined. Each is read by the type of an ask, an action or an effect. */
export interface GameRules extends HallRules {
  modules: readonly Module[];
  procedures: Partial<Record<string, Procedure<Ask['type']>>>;
  errands: Partial<Record<string, (turn: Turn, team: TeamId, action: DeskAction, actor: Actor) => void>>;
  rulings: Partial<Record<string, (turn: Turn, action: ConsoleAction, cause: Cause) => void>>;
  clocks: Partial<Record<string, (turn: Turn, subject: string) => void>>;
  effects: Partial<Record<string, (turn: Turn, effect: Effect, scope: Scope, cause: Cause) => void>>;
  witnesses: Partial<Record<string, Witness[]>>;
  quiet: ReadonlySet<Action['type']>;
  take(turn: Turn, step: Step): void;
}

export function rulesOf(listed: readonly Module[]): GameRules {
  const modules = [...listed, core];
  const joined = <Key extends keyof Module & keyof GameRules>(key: Key): GameRules[Key] =>
    Object.assign({}, ...modules.map((module) => module[key]));
  const witnesses: GameRules['witnesses'] = {};
  for (const [type, witness] of modules.flatMap((module) => Object.entries(module.witness ?? {}))) {
    witnesses[type] = [...(witnesses[type] ?? []), witness as Witness];
  }
  return {
    phases: PHASES,
    modules,
    procedures: joined('procedures'),
    errands: joined('errands'),
    rulings: joined('rulings'),
    clocks: joined('clocks'),
    effects: joined('effects'),
    witnesses,
    quiet: new Set(modules.flatMap(({ quiet = [] }) => quiet)),
    take(turn, step): void {
      for (const { steps } of modules) steps?.[step]?.(turn);
    },
  };
}
