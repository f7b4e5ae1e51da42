import { randomBytes } from 'node:crypto';
import type { GroupCommit, Write } from './group-commit.ts';
import { Conflict, Deleted } from './store.ts';

/** A store with less room than this counts as full. */
export const LEAST_ROOM_BYTES = 64 * 1024;
const MOST_BALLAST_BYTES = 4 * 1024 * 1024;
/** However often it is asked, a store that is well is written to only once in this long. */
const FRESH_MS = 2000;

/**
 * Knows whether moves can be saved. A full store still takes small writes, into room that it already has, so after a
 * failure it counts as well again only once it has taken as much as it refused.
 */
export class WriteCheck {
  readonly #writer: GroupCommit;
  /** Zero unless a write has failed. */
  #refusedBytes = 0;
  #passedAt = Number.NEGATIVE_INFINITY;
  #trying: Promise<void> | undefined;

  constructor(writer: GroupCommit) {
    this.#writer = writer;
  }

  async write(write: Write): Promise<void> {
    try {
      await this.#writer.write(write);
    } catch (error) {
      if (!(error instanceof Conflict || error instanceof Deleted))
        this.#refusedBytes = Math.max(this.#refusedBytes, roomFor(write));
      throw error;
    }
  }

  /** Costs nothing unless a write has failed. */
  async clearDoubt(): Promise<void> {
    if (this.#refusedBytes > 0) await this.#try();
  }

  async check(): Promise<void> {
    if (this.#refusedBytes > 0 || performance.now() - this.#passedAt > FRESH_MS) await this.#try();
  }

  #try(): Promise<void> {
    this.#trying ??= this.#writeBallast(this.#refusedBytes).finally(() => {
      this.#trying = undefined;
    });
    return this.#trying;
  }

  /** It is random, since PostgreSQL would compress anything else. */
  async #writeBallast(bytes: number): Promise<void> {
    const ballast = randomBytes(Math.ceil(bytes / 2)).toString('hex');
    await this.write({ id: '', ballast, entries: [], snapshots: [] });
    if (this.#refusedBytes <= bytes) this.#refusedBytes = 0;
    this.#passedAt = performance.now();
  }
}

function roomFor({ match, entries, snapshots }: Write): number {
  let bytes = LEAST_ROOM_BYTES + (match?.header.length ?? 0);
  for (const { input, told, patch } of entries) bytes += input.length + told.length + patch.length;
  for (const { record } of snapshots) bytes += record.length;
  return Math.min(bytes, MOST_BALLAST_BYTES);
}
