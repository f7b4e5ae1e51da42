import { setTimeout } from 'node:timers/promises';
import { expect } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { Script } from './http.ts';
import { openStore } from './server.ts';

const PATIENCE_MS = 90_000;

/**
 * Tables that play game after game over HTTP, as a careful script would: a command that gets no answer, or a 503, is
 * sent again with the same id. `pickServer` is asked at every request, so servers may come and go.
 */
export class Load {
  /** By match, the ids of the commands that were acknowledged. */
  acknowledged = new Map();
  moves = 0;
  #stopping = false;
  #playing;

  constructor(pickServer, tables = 8) {
    const server = {
      get url() {
        return pickServer().url;
      },
    };
    this.#playing = Promise.all(range(tables).map(() => this.#play(server)));
    this.#playing.catch(() => {});
  }

  /** Resolves once this many more moves have been acknowledged. */
  async more(moves) {
    const wanted = this.moves + moves;
    await Promise.race([
      this.#playing,
      expect.poll(() => this.moves, { timeout: PATIENCE_MS, interval: 5 }).toBeGreaterThanOrEqual(wanted),
    ]);
  }

  async stop() {
    this.#stopping = true;
    await this.#playing;
  }

  /** Every acknowledged move is in the journal once and in order, and no other move is. */
  async expectStoredIn(storage) {
    const store = await openStore(storage);
    try {
      for (const [id, commands] of this.acknowledged) {
        const { entries } = await store.whole(id);
        const moves = entries.filter(({ input }) => JSON.parse(input).type === 'act');
        expect(moves.map(({ command }) => command.split(':')[1])).toEqual(commands);
      }
    } finally {
      await store.close();
    }
  }

  async #play(server) {
    while (!this.#stopping) {
      const script = await persist(() => Script.open(server, { game: 'partnerships' }));
      const commands = [];
      this.acknowledged.set(script.id, commands);
      while (!this.#stopping) {
        const [move] = await persist(() => script.pending({ most: 1 }));
        if (!move) break;
        const { status, text } = await persist(async () => {
          const answer = await script.post('commands', move.token, move.body);
          if (answer.status === 503) throw new Error(answer.text);
          return answer;
        });
        expect(status, text).toBe(200);
        commands.push(move.body.id);
        this.moves++;
      }
    }
  }
}

async function persist(attempt) {
  for (const giveUpAt = Date.now() + PATIENCE_MS; ; await setTimeout(50)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > giveUpAt) throw error;
    }
  }
}
