import { setImmediate, setTimeout } from 'node:timers/promises';
import { seededRng } from '../dist/engine/rng.js';
import { games } from '../dist/games/index.js';
import { median, openMatch, percentile, pick, Screen, serve } from './support.js';

const game = games.find(({ id }) => id === 'crisis-unknown');
const STAFF = ['facilitator', 'facilitator', 'projector'];
const ACT_EVERY_MS = 2000;
const WARM_UP_MS = 6000;
const HALLS = Number(process.env.HALLS ?? 10);
const SECONDS = Number(process.env.HALL_SECONDS ?? 90);
/** A player makes this many moves that they need not, before they turn to those that the phase is waiting for. */
const OPTIONAL_MOVES_A_PHASE = 3;

const phaseOf = ({ parts }) => `${parts.public.round} ${parts.public.phase}`;

export async function hall() {
  const { actions, results, detail } = await run(1);
  const rounds = results.filter(({ ended }) => ended.endsWith('results')).length;
  if (rounds === 0) throw new Error('No round ended in that time. Raise HALL_SECONDS.');
  return [
    {
      measure: 'One hall: from an action to every screen, p99',
      value: percentile(actions, 0.99),
      unit: 'ms',
      atMost: 50,
      detail,
    },
    {
      measure: 'One hall: a phase’s or a round’s results to all, slowest',
      value: Math.max(...results.map(({ ms }) => ms)),
      unit: 'ms',
      atMost: 150,
      detail: `${results.length} phases ended, ${rounds} of them a round’s results`,
    },
  ];
}

export async function tenHalls() {
  const { actions, megabytes, detail } = await run(HALLS);
  return [
    {
      measure: `${HALLS} halls: from an action to every screen, p99`,
      value: percentile(actions, 0.99),
      unit: 'ms',
      atMost: 150,
      detail,
    },
    { measure: `${HALLS} halls: resident memory, highest`, value: megabytes, unit: 'MB', atMost: 500 },
  ];
}

async function run(count) {
  const server = await serve();
  const halls = [];
  while (halls.length < count) halls.push(await Hall.open(server));
  const from = performance.now() + WARM_UP_MS;
  const until = from + SECONDS * 1000;
  const playing = Promise.all(halls.map((one) => one.play(until)));
  await setTimeout(WARM_UP_MS);
  const cpuBefore = await server.metric('process_cpu_seconds_total');
  let megabytes = 0;
  while (performance.now() < until) {
    await setTimeout(2000);
    megabytes = Math.max(megabytes, (await server.metric('process_resident_memory_bytes')) / 1e6);
  }
  const cpu = (await server.metric('process_cpu_seconds_total')) - cpuBefore;
  await playing;
  await server.stop();
  const timed = halls.flatMap(({ timings }) => timings).filter(({ sentAt }) => sentAt >= from);
  const actions = timed.map(({ ms }) => ms);
  const detail = [
    `${(actions.length / SECONDS).toFixed(1)} actions a second`,
    `${halls.reduce((sum, { refusals }) => sum + refusals, 0)} refused`,
    `median ${median(actions).toFixed(1)} ms`,
    `${((1000 * cpu) / actions.length).toFixed(1)} ms of server CPU each`,
    `up to round ${Math.max(...halls.map(({ board }) => board.round))}`,
  ].join(', ');
  return { actions, results: timed.filter(({ ended }) => ended), megabytes, detail };
}

class Hall {
  timings = [];
  refusals = 0;
  #rng = seededRng(Date.now());
  #lastUpdateAt = 0;

  static async open(server) {
    const match = await openMatch(server, { game: game.id, options: { facilitator: 'human' } });
    const tokens = [...match.tokens];
    for (const kind of STAFF) tokens.push((await match.post('staff', match.hostToken, { kind, name: kind })).token);
    return new Hall(await Promise.all(tokens.map((token) => Screen.open(server, match, token))));
  }

  constructor(screens) {
    this.screens = screens;
    for (const screen of screens) {
      screen.onUpdate = () => {
        this.#lastUpdateAt = performance.now();
      };
    }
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
      if (move) moves.push(this.#time(screen, move));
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

  /**
   * The server writes every update that an action caused before it can write a pong that follows the acknowledgement.
   * So the last update that any screen has had by then is no earlier than the last of those. A ping is always under way,
   * so that the pong comes before the updates of later actions.
   */
  async #time(screen, { id, action }) {
    const [sentAt, phase] = [performance.now(), phaseOf(screen)];
    let answer;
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
