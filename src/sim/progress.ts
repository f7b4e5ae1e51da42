const WIDEST_BAR = 30;
const REDRAW_MS = 100;
const CLEAR_LINE = '\r\u001B[K';

interface Terminal {
  isTTY?: boolean;
  columns?: number;
  write(text: string): unknown;
}

/** One line that is redrawn in place. A pipe or a file gets nothing. */
export class ProgressBar {
  readonly #terminal: Terminal;
  readonly #games: number;
  readonly #now: () => number;
  #startedAt = 0;
  #drawnAt = Number.NEGATIVE_INFINITY;

  constructor(terminal: Terminal, games: number, now = (): number => performance.now()) {
    this.#terminal = terminal;
    this.#games = games;
    this.#now = now;
    this.show(0);
  }

  /** The forecast runs from the last time that nothing had been played, which leaves out the loading of workers. */
  show(played: number): void {
    const now = this.#now();
    if (played === 0) this.#startedAt = now;
    if (!this.#terminal.isTTY || now - this.#drawnAt < REDRAW_MS) return;
    this.#drawnAt = now;
    const share = played / this.#games;
    const left = played === 0 ? '' : `, ${duration(((now - this.#startedAt) * (1 - share)) / share)} left`;
    const filled = Math.floor(share * WIDEST_BAR);
    const line = `${'█'.repeat(filled).padEnd(WIDEST_BAR, '░')} ${played} of ${this.#games}${left}`;
    // A line that wrapped could not be redrawn.
    this.#terminal.write(CLEAR_LINE + line.slice(1 - (this.#terminal.columns || 80)));
  }

  clear(): void {
    if (this.#terminal.isTTY) this.#terminal.write(CLEAR_LINE);
  }
}

function duration(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  if (seconds < 100) return `${seconds} s`;
  return seconds < 6000 ? `${Math.round(seconds / 60)} min` : `${Math.round(seconds / 3600)} h`;
}
