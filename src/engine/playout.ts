import type { Context, Decision, Input, Secret, Types } from './game.ts';
import { type Logged, visibleEvents } from './log.ts';
import { getOrMake } from './memo.ts';
import { Refusal } from './refusal.ts';
import { deriveSeed, type Rng, seededRng } from './rng.ts';
import { type Ruleset, viewOf } from './ruleset.ts';
import type { Actor, Outcome } from './types.ts';

/** One game played in memory from a seed, with no clocks or storage: for simulations, searches and tests. */
export class Playout<T extends Types = Types> implements Context<T> {
  readonly ruleset: Ruleset<T>;
  readonly content: T['content'];
  readonly log: Logged<T['event']>[] = [];
  readonly state: T['state'];
  readonly #seed: number;
  readonly #streams = new Map<string, Rng>();
  /** The log only grows, so each viewer reads on from where they had got to. */
  readonly #seen = new Map<Actor | undefined, { read: number; events: T['event'][] }>();

  /** Sets up a new game, or plays on from the state given. */
  constructor(ruleset: Ruleset<T>, seed: number, state?: T['state']) {
    this.ruleset = ruleset;
    this.content = ruleset.content;
    this.#seed = seed;
    this.state = state ?? ruleset.game.setup(ruleset.config, this);
  }

  rng(stream: string): Rng {
    return getOrMake(this.#streams, stream, () => seededRng(deriveSeed(this.#seed, stream)));
  }

  emit(event: T['event'], secret?: Secret<T['event']>): void {
    this.log.push({ event, secret });
  }

  decisions(): readonly Decision[] {
    return this.ruleset.game.decisions(this.state, this.content);
  }

  ask(decision: string, actor: Actor): T['ask'] {
    return this.ruleset.game.ask(this.state, decision, actor, this.content);
  }

  view(actor?: Actor): T['view'] {
    return viewOf(this.ruleset, this.state, actor);
  }

  events(actor?: Actor): T['event'][] {
    const seen = getOrMake(this.#seen, actor, () => ({ read: 0, events: [] }));
    const news = visibleEvents(this.log.slice(seen.read), actor === undefined ? [] : [actor]);
    for (const event of news) seen.events.push(event);
    seen.read = this.log.length;
    return [...seen.events];
  }

  outcome(): Outcome | undefined {
    return this.ruleset.game.outcome(this.state, this.content);
  }

  /** Applies an input that is known to be legal. */
  apply(input: Input<T['action']>): void {
    this.ruleset.game.apply(this.state, input, this);
  }

  /** Checks an action and applies it. With no decision named, it answers the actor's first required one. */
  act(actor: Actor, action: T['action'], id?: string): void {
    const decision = this.decisions().find(
      (open) => open.actors.includes(actor) && (id === undefined ? !open.optional : open.id === id),
    );
    if (!decision) throw new Refusal('stale', 'That decision is not open to you.');
    const reason = this.ruleset.game.check(this.ask(decision.id, actor), action, this.ruleset.reference);
    if (reason) throw new Refusal('illegal', reason);
    this.apply({ type: 'act', decision: decision.id, actor, action });
  }
}
