/** A clock that moves only when a test moves it. What is due at once still runs by itself. */
export class ManualTime {
  #now = Date.UTC(2030, 0, 1);
  #timers = new Set();

  now() {
    return this.#now;
  }

  after(ms, task) {
    if (ms <= 0) {
      const immediate = setImmediate(task);
      return () => clearImmediate(immediate);
    }
    const timer = { at: this.#now + ms, task };
    this.#timers.add(timer);
    return () => this.#timers.delete(timer);
  }

  /** Jumps ahead, and then runs each timer that has come due. */
  async advance(ms) {
    this.#now += ms;
    const due = [...this.#timers].filter(({ at }) => at <= this.#now).sort((a, b) => a.at - b.at);
    for (const timer of due) if (this.#timers.delete(timer)) await timer.task();
  }
}
