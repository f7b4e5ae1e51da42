import { chunks } from '../engine/lists.ts';
import { Refusal } from '../engine/refusal.ts';
import type { Presence } from '../protocol/messages.ts';
import type { Cluster, Topic } from '../store/cluster.ts';
import { Damage } from '../store/damage.ts';
import type { Cancel, Platform } from './platform.ts';
import type { MatchRunner } from './runner.ts';

/** Three of these fit in a lease, so one that is slow loses nothing. */
const BEAT_MS = 1500;
const ADOPTED_AT_ONCE = 4;

/** This process's part in a cluster. It keeps its open matches up to date, and runs those whose lease it holds. */
export class ClusterNode {
  readonly #cluster: Cluster;
  readonly #platform: Platform;
  readonly #open: (id: string) => Promise<unknown>;
  readonly #forget: (id: string) => Promise<void>;
  readonly #runners = new Map<string, MatchRunner>();
  /** Who is connected here, by match, as the other nodes are told it. */
  readonly #here = new Map<string, string>();
  readonly #changed = new Set<string>();
  /** Orphans that would not open here. */
  #refused = new Set<string>();
  #sharing: Promise<void> = Promise.resolve();
  #adopting: Promise<void> | undefined;
  #beating: Promise<void>;
  #cancelBeat: Cancel | undefined;
  #closed = false;

  constructor(
    cluster: Cluster,
    platform: Platform,
    open: (id: string) => Promise<unknown>,
    forget: (id: string) => Promise<void>,
  ) {
    this.#cluster = cluster;
    this.#platform = platform;
    this.#open = open;
    this.#forget = forget;
    this.#beating = this.#beat();
  }

  /** Takes on a match that has just been loaded. */
  async enter(id: string, runner: MatchRunner, lastRanAt: number): Promise<void> {
    runner.broadcaster.seeElsewhere(parsed((await this.#cluster.presenceElsewhere([id])).get(id)));
    const lease = (await this.#cluster.lease([id])).get(id);
    if (!lease) runner.follow();
    else if (lease.unattendedMs === null) await runner.restart(lastRanAt);
    else runner.takeOver(lease);
    this.#runners.set(id, runner);
  }

  leave(id: string): void {
    this.#runners.delete(id);
    this.#cluster.release(id).catch(this.#platform.report);
  }

  /** Tells the other nodes who is connected here, if that has changed. */
  sharePresence(id: string, presence: Presence | undefined): void {
    const text = presence && JSON.stringify(presence);
    if (text === this.#here.get(id) || this.#closed) return;
    if (text) this.#here.set(id, text);
    else this.#here.delete(id);
    this.#changed.add(id);
    this.#share(async () => {
      const ids = [...this.#changed];
      this.#changed.clear();
      await this.#setPresence(ids);
      for (const changed of ids) this.#cluster.announce('presence', changed);
    });
  }

  async close(): Promise<void> {
    this.#closed = true;
    this.#cancelBeat?.();
    await this.#beating;
    await Promise.all([this.#adopting, this.#sharing]);
  }

  async #beat(): Promise<void> {
    try {
      await this.#cluster.listen((topic, ids) => this.#hear(topic, ids));
      const runners = [...this.#runners];
      const ids = runners.map(([id]) => id);
      const [leases, heads] = await Promise.all([this.#cluster.lease(ids), this.#cluster.heads(ids)]);
      this.#share(() => this.#setPresence([...this.#here.keys()]).then(() => this.#lookElsewhere(ids)));
      for (const [id, runner] of runners) {
        if (this.#runners.get(id) !== runner || this.#closed) continue;
        const lease = leases.get(id);
        if (lease) runner.takeOver(lease);
        else runner.follow();
        if ((heads.get(id) ?? 0) > runner.match.seq) runner.catchUp().catch(this.#platform.report);
      }
      const orphans = await this.#cluster.orphans();
      this.#adopting ??= this.#adopt(orphans).finally(() => {
        this.#adopting = undefined;
      });
    } catch (error) {
      // While nobody can move, no clock may run out.
      for (const runner of this.#runners.values()) runner.follow();
      this.#platform.report(error);
    }
    if (this.#closed) return;
    this.#cancelBeat = this.#platform.time.after(BEAT_MS, () => {
      this.#beating = this.#beat();
      return this.#beating;
    });
  }

  /** A match that a newer Brink has saved is left for a node that can open it, and a damaged one until it is asked for. */
  async #adopt(orphans: readonly string[]): Promise<void> {
    this.#refused = new Set(orphans.filter((id) => this.#refused.has(id)));
    const open = (id: string): Promise<unknown> =>
      this.#open(id).catch((error: unknown) => {
        if (error instanceof Refusal) this.#refused.add(id);
        if (error instanceof Damage || !(error instanceof Refusal)) this.#platform.report(error);
      });
    const untried = orphans.filter((id) => !this.#refused.has(id));
    for (const some of chunks(untried, ADOPTED_AT_ONCE)) {
      if (!this.#closed) await Promise.all(some.map(open));
    }
  }

  #hear(topic: Topic, ids: readonly string[]): void {
    if (this.#closed) return;
    const open = ids.filter((id) => this.#runners.has(id));
    if (topic === 'presence') this.#share(() => this.#lookElsewhere(open));
    else if (topic === 'deleted') for (const id of ids) this.#forget(id).catch(this.#platform.report);
    else for (const id of open) this.#runners.get(id)?.catchUp().catch(this.#platform.report);
  }

  /** Presence is read and written in turn, so that an older account never replaces a newer one. */
  #share(task: () => Promise<void>): void {
    this.#sharing = this.#sharing.then(task).catch(this.#platform.report);
  }

  async #setPresence(ids: readonly string[]): Promise<void> {
    if (ids.length > 0) await this.#cluster.setPresence(new Map(ids.map((id) => [id, this.#here.get(id) ?? null])));
  }

  async #lookElsewhere(ids: readonly string[]): Promise<void> {
    if (ids.length === 0) return;
    const elsewhere = await this.#cluster.presenceElsewhere(ids);
    for (const id of ids) this.#runners.get(id)?.broadcaster.seeElsewhere(parsed(elsewhere.get(id)));
  }
}

function parsed(said: readonly string[] = []): Presence[] {
  return said.map((text) => JSON.parse(text));
}
