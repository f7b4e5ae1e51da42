import type { Platform } from '../match/platform.ts';
import { StoreFailure } from '../store/store.ts';
import type { Backups } from './backups.ts';

/** What is wrong with the machine, as a console is told it. */
export class Health {
  readonly #platform: Platform;
  readonly #backups: Backups | undefined;
  #storage: string | undefined;
  #checking: Promise<void> | undefined;

  constructor(platform: Platform, backups: Backups | undefined) {
    this.#platform = platform;
    this.#backups = backups;
  }

  /** As last found. It looks again for the next caller and does not wait, since a database in trouble may hang. */
  troubleAt(id: string): string | null {
    this.#checking ??= this.#check().finally(() => {
      this.#checking = undefined;
    });
    return this.#storage ?? this.#backups?.troubleOf(id) ?? null;
  }

  async stop(): Promise<void> {
    await Promise.all([this.#checking, this.#backups?.stop()]);
  }

  async #check(): Promise<void> {
    try {
      await this.#platform.store.check();
      this.#storage = undefined;
    } catch (error) {
      this.#platform.report(error);
      const { kind, trouble } = error instanceof StoreFailure ? error : new StoreFailure(error);
      const remedy = kind === 'full' ? 'Make room on it, and play goes on' : 'Once that is put right, play goes on';
      this.#storage = `${trouble}, so moves cannot be saved. ${remedy} with no move or time lost.`;
    }
  }
}
