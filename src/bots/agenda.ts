import type { Bot } from '../engine/bot.ts';
import { askedOf, type Decision, type Input, type Types } from '../engine/game.ts';
import type { Rng } from '../engine/rng.ts';
import type { Seat } from '../engine/types.ts';
import { type Position, SeatSight } from './sight.ts';

/** However keen a bot is, it acts on one optional decision at most this often. */
export const MOST_OPTIONAL_ACTIONS = 60;
const BLIND_TRIES = 12;

interface Attention {
  actions: number;
  passed: boolean;
  cue: Decision['cue'];
}

/** The seat whose bot answers a decision: one that has delegated it or else its first, unless a person is asked it. */
export function botSeatFor(decision: Decision, people: readonly Seat[]): Seat | undefined {
  let first = decision.delegated?.[0];
  for (const actor of askedOf(decision)) {
    if (actor === 'facilitator') continue;
    if (people.includes(actor)) return undefined;
    first ??= actor;
  }
  return first;
}

/** Remembers which optional decisions the bots have finished with, so that their play always moves on. */
export class Agenda {
  #attention: Map<string, Attention> | undefined;

  /** What the bots should look at next: optional decisions first, searching from index `from`. */
  next(decisions: readonly Decision[], from = 0): Decision | undefined {
    let required: Decision | undefined;
    for (let step = 0; step < decisions.length; step++) {
      const decision = decisions[(from + step) % decisions.length] as Decision;
      if (!decision.optional) required ??= decision;
      else if (this.#isPending(decision)) return decision;
    }
    return required;
  }

  /** By lot, one of the optional decisions that the bots have yet to finish with. A few blind tries usually find one. */
  draw(decisions: readonly Decision[], rng: Rng): Decision | undefined {
    const isPending = (decision: Decision): boolean => decision.optional === true && this.#isPending(decision);
    for (let tries = 0; tries < BLIND_TRIES; tries++) {
      const decision = rng.pick(decisions);
      if (isPending(decision)) return decision;
    }
    const pending = decisions.filter(isPending);
    return pending.length > 0 ? rng.pick(pending) : undefined;
  }

  /** Puts a decision to a bot, and returns its move unless it passes. A bot that breaks the rules throws. */
  consult<T extends Types>(
    position: Position<T>,
    decision: Decision,
    player: { seat: Seat; bot: Bot<T>; rng: Rng; people: readonly Seat[] },
  ): Input<T['action']> | undefined {
    const { game, reference } = position.ruleset;
    const sight = new SeatSight(position, decision, player.seat, player.people);
    const attention = decision.optional && this.#attend(decision);
    const action = player.bot.choose(sight, player.rng);
    if (action === undefined) {
      if (attention) return undefined;
      throw new Error(`The bot in seat ${player.seat} gave no answer to ${decision.id}`);
    }
    const reason = game.check(sight.ask, action, reference);
    if (reason) throw new Error(`The bot in seat ${player.seat} broke a rule in ${decision.id}: ${reason}`);
    if (attention) {
      attention.passed = false;
      attention.actions++;
    }
    return { type: 'act', decision: decision.id, actor: player.seat, action };
  }

  /** Leaves an optional decision alone from now on, whatever its cue. */
  abandon(decision: Decision): void {
    this.#attend(decision).actions = MOST_OPTIONAL_ACTIONS;
  }

  #isPending(decision: Decision): boolean {
    const attention = this.#attention?.get(decision.id);
    if (!attention) return true;
    return attention.actions < MOST_OPTIONAL_ACTIONS && (!attention.passed || attention.cue !== decision.cue);
  }

  /** The decision counts as passed until the bot gives a legal answer. */
  #attend(decision: Decision): Attention {
    this.#attention ??= new Map();
    const actions = this.#attention.get(decision.id)?.actions ?? 0;
    const attention: Attention = { actions, passed: true, cue: decision.cue };
    this.#attention.set(decision.id, attention);
    return attention;
  }
}
