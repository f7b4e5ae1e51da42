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

/** The real clock, which a test can put forward. */
export class SkippingTime {
  #skipped = 0;
  #timers = new Set();

  now() {
    return Date.now() + this.#skipped;
  }

  after(ms, task) {
    const timer = { at: this.now() + ms, task };
    this.#timers.add(timer);
    this.#arm(timer);
    return () => this.#timers.delete(timer) && clearTimeout(timer.handle);
  }

  skip(ms) {
    this.#skipped += ms;
    for (const timer of this.#timers) this.#arm(timer);
  }

  #arm(timer) {
    clearTimeout(timer.handle);
    timer.handle = setTimeout(() => this.#timers.delete(timer) && timer.task(), Math.max(0, timer.at - this.now()));
  }
}
