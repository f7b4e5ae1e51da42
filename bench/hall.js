import { setImmediate, setTimeout } from 'node:timers/promises';
import { seededRng } from '../dist/engine/rng.js';
import { games } from '../dist/games/index.js';
import { openMatch, pick, Screen } from './support.js';

const game = games.find(({ id }) => id === 'crisis-unknown');
const STAFF = ['facilitator', 'facilitator', 'projector'];
const ACT_EVERY_MS = 2000;
/** A player makes this many moves that they need not, before they turn to those that the phase is waiting for. */
const OPTIONAL_MOVES_A_PHASE = 3;

const phaseOf = ({ parts }) => `${parts?.public?.round} ${parts?.public?.phase}`;

/** Screens at one match, whose moves are timed. */
export class TimedScreens {
  timings = [];
  refusals = 0;
  /** Each move, with the updates that came before the next: to which screen, and how long. */
  trace = [];
  #lastUpdateAt = 0;

  constructor(screens) {
    this.screens = screens;
    for (const [index, screen] of screens.entries()) {
      screen.onUpdate = (bytes) => {
        this.#lastUpdateAt = performance.now();
        this.trace.at(-1)?.updates.push(index, bytes);
      };
    }
  }

  /**
   * The server writes every update that an action caused before it can write a pong that follows the acknowledgement.
   * So the last update that any screen has had by then is no earlier than the last of those. A ping is always under way,
   * so that the pong comes before the updates of later actions.
   */
  async time(screen, { id, action }) {
    const [sentAt, phase] = [performance.now(), phaseOf(screen)];
    let answer;
    this.trace.push({ sentAt, screen: this.screens.indexOf(screen), action, updates: [] });
    screen.move(id, action).then(({ type }) => {
      answer = { type, at: performance.now(), ended: phaseOf(screen) === phase ? undefined : phase };
    });
    while (!answer) await screen.ping();
    // The first turn finishes the reads under way, and the second looks at every socket once more.
    await setImmediate();
    await setImmediate();
    if (answer.type === 'ack')
      this.timings.push({ sentAt, ended: answer.ended, ms: Math.max(answer.at, this.#lastUpdateAt) - sentAt });
    else this.refusals++;
  }
}

export class Hall extends TimedScreens {
  #rng = seededRng(Date.now());

  static async open(server) {
    const match = await openMatch(server, { game: game.id, options: { facilitator: 'human' } });
    const tokens = [...match.tokens];
    for (const kind of STAFF) tokens.push((await match.post('staff', match.hostToken, { kind, name: kind })).token);
    return new Hall(await Promise.all(tokens.map((token) => Screen.open(server, match, token))));
  }

  get board() {
    return this.screens.at(-1).parts.public;
  }

  async play(until) {
    const acting = this.screens.slice(0, 1 - STAFF.length);
    await Promise.all(acting.map((screen) => this.#act(screen, until)));
  }

  async #act(screen, until) {
    const moves = [];
    const made = new Map();
    for (let due = performance.now() + Math.random() * ACT_EVERY_MS; due < until; due += ACT_EVERY_MS) {
      await setTimeout(due - performance.now());
      const phase = phaseOf(screen);
      made.set(phase, (made.get(phase) ?? 0) + 1);
      const move = this.#choose(screen, made.get(phase) > OPTIONAL_MOVES_A_PHASE);
      if (move) moves.push(this.time(screen, move));
    }
    await Promise.all(moves);
  }

  /** A facilitator only does what play is waiting for. */
  #choose({ asks, parts }, ready) {
    const open = asks.filter(({ optional }) => !optional || !parts.you.host);
    const preferred = open.filter(({ optional }) => optional !== ready);
    for (const { id, ask } of [preferred, open].flatMap((some) => this.#rng.shuffle(some))) {
      const action = pick(game.candidates(ask, this.#rng, parts.reference));
      if (action) return { id, action };
    }
    return undefined;
  }
}
