/** A clock that moves only when a test moves it. What is due at once still runs by itself. */
export class ManualTime {
  #passed = 0;
  #setBy = Date.UTC(2030, 0, 1);
  #timers = new Set();

  now() {
    return this.#setBy + this.#passed;
  }

  steady() {
    return this.#passed;
  }

  after(ms, task) {
    if (ms <= 0) {
      const immediate = setImmediate(task);
      return () => clearImmediate(immediate);
    }
    const timer = { at: this.#passed + ms, task };
    this.#timers.add(timer);
    return () => this.#timers.delete(timer);
  }

  /** Lets time pass, and runs each timer at its moment. */
  async advance(ms) {
    const end = this.#passed + ms;
    for (;;) {
      const next = [...this.#timers].reduce((soonest, { at }) => Math.min(soonest, at), end);
      await this.sleep(next - this.#passed);
      if (next === end) return;
    }
  }

  /** Jumps ahead with nothing running, as a closed laptop does, and then runs each timer that has come due. */
  async sleep(ms) {
    this.#passed += ms;
    const due = [...this.#timers].filter(({ at }) => at <= this.#passed).sort((a, b) => a.at - b.at);
    for (const timer of due) if (this.#timers.delete(timer)) await timer.task();
  }

  /** Sets the machine's clock forward or back. No time passes. */
  set(ms) {
    this.#setBy += ms;
  }
}

/** The same, but it does not move while anything that was due at once is unfinished, so days can pass in a moment. */
export class PatientTime extends ManualTime {
  #unfinished = new Set();

  after(ms, task) {
    if (ms > 0) return super.after(ms, task);
    let finish = () => {};
    const finished = new Promise((resolve) => (finish = resolve)).then(() => this.#unfinished.delete(finished));
    this.#unfinished.add(finished);
    let hasBegun = false;
    const cancel = super.after(ms, () => {
      hasBegun = true;
      Promise.resolve(task()).finally(finish);
    });
    return () => {
      cancel();
      if (!hasBegun) finish();
    };
  }

  async advance(ms) {
    await this.#finish();
    await super.advance(ms);
  }

  async sleep(ms) {
    await this.#finish();
    await super.sleep(ms);
    await this.#finish();
  }

  async #finish() {
    while (this.#unfinished.size > 0) await Promise.all(this.#unfinished);
  }
}

const STEP_MS = 2000;

/** The real clock, which a test can put forward. */
export class SkippingTime {
  #skipped = 0;
  #timers = new Set();

  now() {
    return Date.now() + this.#skipped;
  }

  steady() {
    return this.now();
  }

  after(ms, task) {
    const timer = { at: this.now() + ms, task };
    this.#timers.add(timer);
    this.#arm(timer);
    return () => this.#timers.delete(timer) && clearTimeout(timer.handle);
  }

  /** In steps, with all that is due run at each, since a server gives back time in which it did not run. */
  async skip(ms) {
    for (let left = ms; left > 0; left -= STEP_MS) {
      this.#skipped += Math.min(left, STEP_MS);
      for (const timer of [...this.#timers])
        if (timer.at <= this.now() && this.#timers.delete(timer)) await timer.task();
      await new Promise(setImmediate);
    }
    for (const timer of this.#timers) this.#arm(timer);
  }

  #arm(timer) {
    clearTimeout(timer.handle);
    timer.handle = setTimeout(() => this.#timers.delete(timer) && timer.task(), Math.max(0, timer.at - this.now()));
  }
}
