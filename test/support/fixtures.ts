import { readdirSync } from 'node:fs';
import type { Decision, Game, Types } from '../../src/engine/game.ts';
import type { Rng } from '../../src/engine/rng.ts';
import type { Choices } from '../../src/engine/ruleset.ts';
import type { Seat } from '../../src/engine/types.ts';
import { games } from '../../src/games/index.ts';

/** What the shared suites need to know about a game. Each game has one in its folder, as `fixture.testing.ts`. */
export interface Fixture<T extends Types = Types> {
  game: Game<T>;
  /** Every player count and option worth playing. The first is used for transcripts, saves and server tests. */
  tables: Choices[];
  /** Seeded games at each table. `npm test` plays half of them. */
  games: number;
  /** For long games: the costly checks run after one move in this many. */
  stride?: number;
  /** Asserts that cards and resources are conserved. */
  conserved(state: T['state'], content: T['content']): void;
  /**
   * Changes, in place, all that this seat (or a spectator) has not seen, and leaves a state that can be played on. It
   * is written from the rules and never from the views, since it is their test.
   */
  disguise(state: T['state'], viewer: Seat | undefined, rng: Rng, content: T['content']): void;
  /** The whole state is in plain sight, so `disguise` has nothing to change. */
  nothingHidden?: true;
  /** Events that tell their audience of something hidden which their view does not then keep. */
  reveals?(event: T['event']): boolean;
  /** Actions of which other teams learn only what their views then show: not which it was, or how its luck fell. */
  covert?(action: T['action']): boolean;
  /** Decisions that are answered in secret and at the same time, in an order that must not matter. */
  sealed?(decision: Decision): boolean;
}

const folders = readdirSync(new URL('../../src/games', import.meta.url)).filter((name) => !name.includes('.'));

/** Of every folder in `src/games`, the examples included. */
export const everyFixture = await Promise.all(
  folders.map(async (folder) => {
    const { fixture }: { fixture: Fixture } = await import(`../../src/games/${folder}/fixture.testing.ts`);
    return { id: fixture.game.id, game: fixture.game, fixture };
  }),
);

/** Of the games that a host is offered. */
export const fixtures = games.map((game) => everyFixture.find((one) => one.game === game));
