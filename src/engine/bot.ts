import type { Rng } from './rng.ts';
import type { Place, PublicTypes, Seat } from './types.ts';

/** Everything that a bot is told: what a person in its seat would see. Views and events are built when first read. */
export interface Sight<T extends PublicTypes> {
  readonly seat: Seat;
  readonly ask: T['ask'];
  readonly optional: boolean;
  readonly view: T['view'];
  readonly events: readonly T['event'][];
  readonly reference: T['reference'];
  /** The seats that people are playing. */
  readonly people: readonly Seat[];
}

/**
 * Bots keep nothing between moves, so one can take over any seat at any time. A seat's optional decisions are put to
 * it before its required ones, each until the bot returns nothing.
 */
export interface Bot<T extends PublicTypes = PublicTypes> {
  choose(sight: Sight<T>, rng: Rng, iterations?: number): T['action'] | undefined;
  /** What a bot that searches spends on a move, unless it is told otherwise. A server runs it on a worker thread. */
  readonly iterations?: number;
  /**
   * For a bot that searches in a hall, where something visible changes all the time. Only the asks that it `needs` a search
   * for go to a worker, with the `events` that it reads, and a move that is found is made if it is still legal.
   */
  readonly search?: {
    needs(ask: T['ask']): boolean;
    events(sight: Sight<T>): readonly T['event'][];
  };
  /** A yardstick for other bots, which the lab offers and a table does not. */
  readonly labOnly?: true;
  /** Whether the lab tries it in a place, as a challenger. Without this it suits any. */
  suits?(place: Place, reference: T['reference']): boolean;
  /** As a challenger it plays several sides, which know each other's seats. */
  readonly gang?: { sides: number; of(seats: readonly Seat[]): Bot<T> };
}

/** A bot whose budget is counted in iterations and not in time, so that it plays alike on any machine. */
export function searchBot<T extends PublicTypes>(
  usual: number,
  search: (sight: Sight<T>, rng: Rng, iterations: number) => T['action'] | undefined,
): Bot<T> {
  return { iterations: usual, choose: (sight, rng, iterations = usual) => search(sight, rng, iterations) };
}
