import type { Sight } from '../engine/bot.ts';
import type { Decision, Types } from '../engine/game.ts';
import { type Logged, visibleEvents } from '../engine/log.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import type { Seat } from '../engine/types.ts';

/** A game in progress, secrets and all. Bots never get one. */
export interface Position<T extends Types = Types> {
  readonly ruleset: Ruleset<T>;
  readonly state: T['state'];
  readonly log: readonly Logged<T['event']>[];
  /** What a seat has seen of the log, where that is kept and need not be sifted out again. */
  events?(seat: Seat): T['event'][];
}

/** A seat's window on a position. Most moves need little of it, so each part is built when first read. */
export class SeatSight<T extends Types> implements Sight<T> {
  readonly seat: Seat;
  readonly ask: T['ask'];
  readonly optional: boolean;
  readonly reference: T['reference'];
  readonly people: readonly Seat[];
  readonly #position: Position<T>;
  #view: T['view'] | undefined;
  #events: T['event'][] | undefined;

  constructor(position: Position<T>, decision: Decision, seat: Seat, people: readonly Seat[]) {
    const { game, content, reference } = position.ruleset;
    this.seat = seat;
    this.ask = game.ask(position.state, decision.id, seat, content);
    this.optional = decision.optional === true;
    this.reference = reference;
    this.people = people;
    this.#position = position;
  }

  get view(): T['view'] {
    this.#view ??= new LazyView(this.#position, this.seat);
    return this.#view;
  }

  get events(): readonly T['event'][] {
    this.#events ??= this.#position.events?.(this.seat) ?? visibleEvents(this.#position.log, [this.seat]);
    return this.#events;
  }
}

class LazyView<T extends Types> {
  readonly #position: Position<T>;
  readonly #owner: Seat;
  #public: unknown;
  #team: unknown;
  #seat: unknown;

  constructor(position: Position<T>, owner: Seat) {
    this.#position = position;
    this.#owner = owner;
  }

  get public(): unknown {
    const { ruleset, state } = this.#position;
    this.#public ??= ruleset.game.views.public(state, ruleset.content);
    return this.#public;
  }

  get team(): unknown {
    const { ruleset, state } = this.#position;
    const team = ruleset.places[this.#owner]?.team;
    this.#team ??= team && ruleset.game.views.team?.(state, team.id, ruleset.content);
    return this.#team;
  }

  get seat(): unknown {
    const { ruleset, state } = this.#position;
    this.#seat ??= ruleset.game.views.seat(state, this.#owner, ruleset.content);
    return this.#seat;
  }
}
