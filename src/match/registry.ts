import { findGame } from '../engine/catalogue.ts';
import type { Game } from '../engine/game.ts';
import { Refusal } from '../engine/refusal.ts';
import { CODE_LENGTH, normaliseCode } from '../protocol/limits.ts';
import type { Arrival, Found, MatchRef } from '../protocol/messages.ts';
import type { CreateRequest } from '../protocol/requests.ts';
import type { Custom } from '../protocol/table-options.ts';
import { Deleted } from '../store/store.ts';
import { ClusterNode } from './cluster-node.ts';
import { createMatch } from './creation.ts';
import { AlarmClock } from './days/alarm-clock.ts';
import type { Match } from './match.ts';
import type { Cancel, Platform } from './platform.ts';
import { forgetting } from './replays/request.ts';
import { MatchRunner } from './runner.ts';
import { type Deletion, deleteMatch } from './saves/deletion.ts';
import { expireLobbies } from './saves/expiry.ts';
import { restore } from './saves/saved.ts';
import { MatchService } from './service.ts';

const IDLE_MS = 60_000;
const UPTIME_BEFORE_EXPIRY_MS = 24 * 3600 * 1000;
/** Anything else is not worth a query, and a database may choke on it. */
const PLAUSIBLE = /^\w{1,64}$/;

const previousOf = ({ header }: Match): MatchRef | undefined => header.previous;
const rematchOf = ({ record }: Match): MatchRef | null => record.rematch;

interface Open {
  service: Promise<MatchService>;
  /** Once it has loaded. */
  runner?: MatchRunner;
  usedAt: number;
}

/** Every match on a server. One is loaded when it is asked for, and leaves memory once it has been idle a while. */
export class MatchRegistry {
  readonly games: readonly Game[];
  readonly platform: Platform;
  /** Is told of each match that has been deleted, here or elsewhere, to drop what else is kept of it. */
  onDeleted: ((id: string) => Promise<void>) | undefined;
  readonly #open = new Map<string, Open>();
  readonly #node: ClusterNode | undefined;
  readonly #alarmClock: AlarmClock;
  readonly #started: { now: number; steady: number };
  #cancelSweep: Cancel;
  #tidying: Promise<void> | undefined;

  constructor(games: readonly Game[], given: Platform) {
    // A bot or a clock may be in mid-move as its match is deleted, which is no fault.
    const platform: Platform = { ...given, report: (error) => void (error instanceof Deleted || given.report(error)) };
    this.games = games;
    this.platform = platform;
    this.#started = { now: platform.time.now(), steady: platform.time.steady() };
    const { cluster } = platform.store;
    this.#node =
      cluster &&
      new ClusterNode(
        cluster,
        platform,
        (id) => this.get(id),
        (id) => this.forget(id),
      );
    this.#cancelSweep = platform.time.after(IDLE_MS, () => this.#sweep());
    this.#alarmClock = new AlarmClock(platform, async (id) => (await this.get(id)).runner);
  }

  /** How many matches are in memory. */
  get size(): number {
    return this.#open.size;
  }

  /** The halls that are in memory and played in earnest, by id, each with the number of its last entry. */
  halls(): [string, number][] {
    const matches = [...this.#open.values()].flatMap(({ runner }) => runner?.match ?? []);
    return matches.flatMap(({ header, record, seq }) =>
      record.hall && header.pace !== 'rehearsal' ? [[header.id, seq]] : [],
    );
  }

  /** `content` takes the place of the game's own, and must already be known to be valid. */
  async create(request: CreateRequest, custom?: Custom): Promise<MatchRef & { hostToken: string }> {
    return createMatch(this.platform, findGame(this.games, request.game), request, custom);
  }

  /** A table by its code, and a badge or a seat too when its code follows. */
  async find(typed: string): Promise<Found> {
    const whole = normaliseCode(typed);
    const [code, seatCode] = [whole.slice(0, CODE_LENGTH), whole.slice(CODE_LENGTH)];
    const id = PLAUSIBLE.test(code) ? await this.platform.store.idForCode(code) : undefined;
    if (id === undefined) throw new Refusal('not-found', 'No table has that code.');
    return seatCode ? { id, code, ...(await this.get(id)).describeCode(seatCode) } : { id, code };
  }

  /** Moves a person to a new device: at a table, and at each of its earlier games and rematches where their link is good. */
  async arrive(id: string, token: string): Promise<Arrival> {
    const first = await this.get(id);
    const { claim, seats } = await first.arrive(token);
    const alsoAt: MatchRef[] = [];
    for (const next of [previousOf, rematchOf]) {
      for (let ref = next(first.runner.match); ref; ) {
        // It may have expired, or have been left behind by an export.
        const other = (await this.platform.store.idForCode(ref.code)) === ref.id && (await this.get(ref.id));
        if (!other || !(await other.honour(claim))) break;
        alsoAt.push(ref);
        ref = next(other.runner.match);
      }
    }
    return { seats, alsoAt };
  }

  /** It shows every move that any node had acknowledged before the call. */
  async get(id: string): Promise<MatchService> {
    if (this.platform.store.wasVisited?.()) await this.#forgetDeleted();
    const open = this.#open.get(id) ?? this.#begin(id);
    open.usedAt = this.platform.time.steady();
    const service = await open.service;
    if (this.platform.store.isShared) await service.runner.catchUp();
    return service;
  }

  /** Brings a match that someone else has written to up to date, if it is open here. */
  async catchUp(id: string): Promise<void> {
    await this.#open.get(id)?.runner?.catchUp();
  }

  async delete(id: string, options: Parameters<typeof deleteMatch>[2]): Promise<Deletion> {
    const deletion = await deleteMatch(this.platform.store, id, options);
    await Promise.all(deletion.deleted.map((ref) => this.forget(ref.id)));
    return deletion;
  }

  /** Tells the screens of a match that has been deleted or replaced, and drops all that this node holds of it. */
  async forget(id: string, refusal = new Deleted()): Promise<void> {
    const open = this.#open.get(id);
    this.#open.delete(id);
    const runner = (await open?.service.catch(() => undefined))?.runner;
    if (runner) {
      const stopping = runner.stop();
      runner.broadcaster.close(refusal);
      this.#node?.leave(id);
      await stopping;
    }
    const earlier = [...this.#open.values()].find((one) => one.runner?.match.record.rematch?.id === id)?.runner;
    const tidying = [earlier && dropRematch(earlier), this.platform.replay(...forgetting(id)), this.onDeleted?.(id)];
    await Promise.all(tidying.map((task) => task?.catch(this.platform.report)));
  }

  /** Stops every clock and bot, and resolves once all that was under way is committed. */
  async stop(): Promise<void> {
    this.#cancelSweep();
    await Promise.all([this.#tidying, this.#alarmClock.stop(), this.#node?.close()]);
    await Promise.allSettled([...this.#open.values()].map(async (open) => (await open.service).runner.stop()));
  }

  async close(): Promise<void> {
    await this.stop();
    this.#open.clear();
    await this.platform.store.close();
  }

  #begin(id: string): Open {
    const open: Open = { service: this.#load(id), usedAt: 0 };
    this.#open.set(id, open);
    open.service.then(
      ({ runner }) => Object.assign(open, { runner }),
      () => this.#open.delete(id),
    );
    return open;
  }

  async #load(id: string): Promise<MatchService> {
    const saved = PLAUSIBLE.test(id) && (await this.platform.store.load(id));
    if (!saved) throw new Refusal('not-found', 'There is no such match.');
    const restored = restore(saved, this.games);
    const node = this.#node;
    const runner = new MatchRunner(this.platform, restored, node && ((here) => node.sharePresence(id, here)));
    if (this.platform.waitsForScreens) runner.follow();
    else await (node ? node.enter(id, runner, restored.lastRanAt) : runner.restart(restored.lastRanAt));
    runner.writer.onDeleted = (refusal) => void this.forget(id, refusal).catch(this.platform.report);
    const { rematch } = restored.record;
    if (rematch && (await this.platform.store.deletedAmong([rematch.id])).length > 0) await dropRematch(runner);
    return new MatchService(runner);
  }

  /** For those that an operator's command deleted, or another node whose news was lost. */
  async #forgetDeleted(): Promise<void> {
    const deleted = await this.platform.store.deletedAmong([...this.#open.keys()]);
    await Promise.all(deleted.map((id) => this.forget(id)));
  }

  async #sweep(): Promise<void> {
    const { time, report } = this.platform;
    this.#cancelSweep = time.after(IDLE_MS, () => this.#sweep());
    for (const [id, { runner, usedAt }] of this.#open) {
      if (!runner || runner.busy || time.steady() - usedAt < IDLE_MS) continue;
      this.#open.delete(id);
      void runner.stop();
      this.#node?.leave(id);
    }
    this.#tidying ??= this.#forgetDeleted()
      .then(() => this.#expire())
      .catch(report);
    await this.#tidying;
    this.#tidying = undefined;
  }

  /**
   * A laptop's clock may jump by days, while it runs or between two starts. So the date is worked out from how long the
   * server has run, and one that has only just started deletes nothing.
   */
  async #expire(): Promise<void> {
    const { time, store } = this.platform;
    const uptime = time.steady() - this.#started.steady;
    if (uptime < UPTIME_BEFORE_EXPIRY_MS) return;
    await expireLobbies(store, Math.min(time.now(), Math.floor(this.#started.now + uptime)), (id) =>
      this.#open.has(id),
    );
  }
}

/** Its players can then ask for another. */
function dropRematch({ writer }: MatchRunner): Promise<void> {
  return writer.run({
    change(tx): void {
      if (tx.record.rematch) tx.edit({ type: 'drop-rematch' }).rematch = null;
    },
  });
}
