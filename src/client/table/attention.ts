/** Whoever has touched nothing for this long has left, and when they come back it is a new visit. */
const AWAY_MS = 10 * 60_000;
const SIGNS_OF_LIFE = ['pointerdown', 'pointermove', 'keydown', 'wheel'];

interface Listeners {
  onAway(away: boolean): void;
  onNewVisit(): void;
}

/** Whether anyone is looking at this page. Over days, a tab may be left open for a week, in front or behind others. */
export class Attention {
  readonly #listeners: Listeners;
  #away = document.hidden;
  #activeAt = Date.now();

  constructor(listeners: Listeners, signal: AbortSignal) {
    this.#listeners = listeners;
    const stir = (): void => this.#stir();
    for (const type of [...SIGNS_OF_LIFE, 'visibilitychange']) {
      document.addEventListener(type, stir, { signal, capture: true, passive: true });
    }
    const watch = window.setInterval(() => this.#isIdle() && this.#setAway(true), AWAY_MS / 10);
    signal.addEventListener('abort', () => clearInterval(watch));
  }

  get away(): boolean {
    return this.#away;
  }

  #stir(): void {
    this.#setAway(document.hidden);
    if (document.hidden) return;
    if (this.#isIdle()) this.#listeners.onNewVisit();
    this.#activeAt = Date.now();
  }

  #isIdle(): boolean {
    return Date.now() - this.#activeAt >= AWAY_MS;
  }

  #setAway(away: boolean): void {
    if (away === this.#away) return;
    this.#away = away;
    this.#listeners.onAway(away);
  }
}
