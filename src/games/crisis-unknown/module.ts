import type { Sight } from '../../engine/bot.ts';
import type { Rng } from '../../engine/rng.ts';
import type { Actor, Seat } from '../../engine/types.ts';
import type { HallProcedure } from '../../megagame/procedures.ts';
import type { Mind } from './bots/mind.ts';
import type { ActionSchema } from './fields.ts';
import type { Step } from './phases.ts';
import type { Action, ActionOf, Answers, Ask, AskOf, ConsoleAction, DeskAction } from './public/actions.ts';
import type { Board } from './public/board.ts';
import type { Cause } from './public/causes.ts';
import type { Event, EventOf } from './public/events.ts';
import type { PublicModule } from './public/module.ts';
import type { Clocks, Reference } from './public/reference.ts';
import type { TeamId } from './public/terms.ts';
import type { CrisisUnknownPublic } from './public/types.ts';
import type { Effect, Scope } from './public/vocabulary.ts';
import type { Situation, Turn } from './turn.ts';
/** One kind of decision. */
export type Procedure<Type extends Ask['type']> = HallProcedure<Situation, Turn, AskOf<Type>, Answers[Type]>;

/** How bots answer one kind of ask. No function is given the state. */
export interface BotRules<Type extends Ask['type']> {
  /** Every action where there are few, and a sample where there are many. The first does the least. */
  candidates(ask: AskOf<Type>, rng: Rng, reference: Reference): Action[];
  /** The autopilot's move. */
  choose?(mind: Mind, ask: AskOf<Type>, rng: Rng): Action | undefined;
  /** The same for a seat that is in no team, and so has no `Mind`. */
  chooseAlone?(sight: Sight<CrisisUnknownPublic>, ask: AskOf<Type>, rng: Rng): Action | undefined;
  /** Whether it plainly has none, which saves building a view. */
  isIdle?(ask: AskOf<Type>, people: readonly Seat[]): boolean;
  /** The whole team shares the decision, so the autopilot leaves it to any person on the team. */
  shared?: true;
  pauseMs?: number;
}

export type ModuleBot = { [Type in Ask['type']]?: BotRules<Type> };

export type EffectOf<Type extends Effect['type']> = Effect & { type: Type };

/** All that the round knows of a module. `phases.ts` says when its decisions are open, and `roles.ts` who makes them. */
export interface Module<Asked extends Ask = never> {
  public: PublicModule;
  /** The schemas of its actions, errands and rulings. */
  actions: readonly ActionSchema[];
  procedures: { [Type in Asked['type']]: Procedure<Type> };
  /** What it adds to the team's desk, and to the facilitator's console. */
  errands?: { [Type in DeskAction['type']]?: (turn: Turn, team: TeamId, action: ActionOf<Type>, actor: Actor) => void };
  rulings?: { [Type in ConsoleAction['type']]?: (turn: Turn, action: ActionOf<Type>, cause: Cause) => void };
  /** Its part in the steps of the round. */
  steps?: Partial<Record<Step, (turn: Turn) => void>>;
  /** What happens when each of its clocks runs out. A clock is named `<kind>:<round>:<subject>`. */
  clocks?: Partial<Record<keyof Clocks, (turn: Turn, subject: string) => void>>;
  /** The effects that act on its pieces. One whose module is left out is passed over. */
  effects?: { [Type in Effect['type']]?: (turn: Turn, effect: EffectOf<Type>, scope: Scope, cause: Cause) => void };
  /** Shown an event once for each team whose every seat sees it, in the form in which they do. */
  witness?: { [Type in Event['type']]?: (turn: Turn, team: TeamId, event: EventOf<Type>) => void };
  /** Those of its actions that leave nothing to review unless they made news. */
  quiet?: readonly Action['type'][];
  /** Whether it keeps a live game's Play going although everyone is ready. */
  isBusy?(board: Board): boolean;
  /** Whether it keeps the map and the markets waiting, when Play is in stages. */
  holdsFirstStage?(board: Board): boolean;
  onReady?(turn: Turn, seat: Seat): void;
  bot?: ModuleBot;
}
