import { getOrMake } from '../../engine/memo.ts';
import type { View } from '../../engine/types.ts';
import type { MatchRef } from '../../protocol/messages.ts';
import { applyPatch } from '../../protocol/patch.ts';
import { type Reel, type ReplayIndex, STEPS_PER_REEL, type Viewpoint } from '../../protocol/replay.ts';
import { api } from '../api.ts';

/** A match from one viewpoint. Its views are fetched a reel at a time, as they are wanted. */
export class ReplayLoader {
  readonly viewpoint: Viewpoint;
  readonly index: ReplayIndex;
  readonly #reels = new Map<number, Promise<View[]>>();

  constructor(viewpoint: Viewpoint, index: ReplayIndex) {
    this.viewpoint = viewpoint;
    this.index = index;
  }

  static async load({ id, code }: MatchRef, viewpoint: Viewpoint): Promise<ReplayLoader> {
    return new ReplayLoader(viewpoint, await api(`/matches/${id}/replay?code=${code}&view=${viewpoint}`));
  }

  get last(): number {
    return this.index.steps.length - 1;
  }

  /** The step that shows how things stood at an entry of the journal. */
  stepAt(entry: number): number {
    const last = this.index.steps.findLastIndex((step) => step.entry <= entry);
    return Math.max(0, last);
  }

  async viewAt(step: number): Promise<View | undefined> {
    const views = await this.#reelWith(step);
    // The next reel is fetched early, so that playing does not stop for it. If that fails, it is tried again in its turn.
    this.#reelWith(Math.min(this.last, step + STEPS_PER_REEL / 4)).catch(() => undefined);
    return views[step % STEPS_PER_REEL];
  }

  #reelWith(step: number): Promise<View[]> {
    const number = Math.floor(step / STEPS_PER_REEL);
    return getOrMake(this.#reels, number, () =>
      this.#fetch(number).catch((error: unknown) => {
        this.#reels.delete(number);
        throw error;
      }),
    );
  }

  async #fetch(number: number): Promise<View[]> {
    const { id, code } = this.index.table;
    const reel = await api<Reel>(`/matches/${id}/reel?code=${code}&view=${this.viewpoint}&reel=${number}`);
    if (reel.rewinds !== this.index.rewinds) throw new Error('This game has been played on since. Reload the page.');
    let view: View = { public: null };
    return reel.views.map((patch) => {
      view = applyPatch(view, patch);
      return view;
    });
  }
}
