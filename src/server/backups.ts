import type { Cancel } from '../match/platform.ts';
import { statusOf } from '../match/record.ts';
import type { MatchRegistry } from '../match/registry.ts';
import { requireSound } from '../match/saves/soundness.ts';
import type { BackupFolder } from '../store/backup-folder.ts';
import { causeOf } from '../store/causes.ts';
import { Damage } from '../store/damage.ts';

/** Well under the time for which an idle match stays in memory, so that no change goes unseen. */
const LOOK_EVERY_MS = 20_000;
export const BACK_UP_EVERY_MS = 5 * 60_000;
export const BACKUPS_KEPT = 5;

interface BackupStatus {
  seq: number;
  savedSeq?: number;
  dueAt: number;
  /** Why its last backup failed, for its console. */
  trouble?: string | undefined;
}

/** Backs up each hall that this node has had open, soon after it first sees it and then every few minutes of change. */
export class Backups {
  readonly #registry: MatchRegistry;
  readonly #folder: BackupFolder;
  readonly #halls = new Map<string, BackupStatus>();
  #cancel: Cancel | undefined;
  #working: Promise<void> | undefined;
  #purgeAt = 0;

  constructor(registry: MatchRegistry, folder: BackupFolder) {
    this.#registry = registry;
    this.#folder = folder;
    registry.onDeleted = (id) => this.#remove(id);
    this.#wait();
  }

  troubleOf(id: string): string | undefined {
    return this.#halls.get(id)?.trouble;
  }

  async stop(): Promise<void> {
    this.#cancel?.();
    await this.#working;
    // What has changed since the last one must not wait for the server to run again.
    const open = this.#look();
    for (const hall of this.#halls.values()) hall.dueAt = 0;
    await this.#backUpDue(open);
  }

  #wait(): void {
    this.#cancel = this.#registry.platform.time.after(LOOK_EVERY_MS, () => {
      this.#wait();
      const open = this.#look();
      this.#working ??= this.#backUpDue(open)
        .then(() => this.#purge())
        .finally(() => {
          this.#working = undefined;
        });
      return this.#working;
    });
  }

  /** It waits for a backup that is being written, which would otherwise outlast it. */
  async #remove(id: string): Promise<void> {
    this.#halls.delete(id);
    await this.#working;
    await this.#folder.remove([id]).catch((error: unknown) => {
      throw new Error(`The backups of match ${id} were not deleted: ${withoutPaths(error)}`);
    });
  }

  /** For matches that were deleted while this node was away. */
  async #purge(): Promise<void> {
    const { time, store, report } = this.#registry.platform;
    if (time.steady() < this.#purgeAt) return;
    this.#purgeAt = time.steady() + BACK_UP_EVERY_MS;
    try {
      await this.#folder.remove(await store.deletedAmong(await this.#folder.ids()));
    } catch (error) {
      report(new Error(`The backups of deleted matches were not looked for: ${withoutPaths(error)}`));
    }
  }

  #look(): Map<string, number> {
    const open = new Map(this.#registry.halls());
    for (const [id, seq] of open) this.#halls.set(id, Object.assign(this.#halls.get(id) ?? { dueAt: 0 }, { seq }));
    return open;
  }

  async #backUpDue(open: ReadonlyMap<string, number>): Promise<void> {
    const { time, report } = this.#registry.platform;
    for (const [id, hall] of this.#halls) {
      if (hall.savedSeq === hall.seq && !open.has(id)) this.#halls.delete(id);
      if (hall.savedSeq === hall.seq || hall.dueAt > time.steady()) continue;
      try {
        await this.#backUp(id, hall);
        hall.dueAt = time.steady() + BACK_UP_EVERY_MS;
        hall.trouble = undefined;
      } catch (error) {
        hall.trouble = troubleFrom(error);
        if (error instanceof Damage)
          Object.assign(hall, { savedSeq: hall.seq, dueAt: time.steady() + BACK_UP_EVERY_MS });
        report(error instanceof Damage ? error : new Error(`Match ${id} was not backed up: ${withoutPaths(error)}`));
      }
    }
  }

  async #backUp(id: string, hall: BackupStatus): Promise<void> {
    const { seq } = hall;
    const whole = await this.#registry.platform.store.whole(id);
    if (whole) {
      const { record } = requireSound({ ...whole, head: Math.max(whole.head, seq) }, this.#registry.games);
      await this.#folder.add(whole, statusOf(record) === 'finished' ? 1 : BACKUPS_KEPT);
    }
    hall.savedSeq = seq;
  }
}

function troubleFrom(error: unknown): string {
  if (error instanceof Damage) return `${error.message} Until then it will not open again after a restart.`;
  const why = causeOf(rootOf(error)) === 'full' ? 'their disk is full' : 'they cannot be written';
  return `Automatic backups have stopped, because ${why}. Moves are still saved. Download a backup from “Print and export”.`;
}

/** A backup's path holds its match's code, which a log may not. */
function withoutPaths(error: unknown): string {
  return String(rootOf(error)).replace(/ '.*/s, '');
}

function rootOf(error: unknown): unknown {
  return error instanceof Error && error.cause ? rootOf(error.cause) : error;
}
