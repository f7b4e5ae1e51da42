import { type Logger, pino } from 'pino';
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { Problem } from '../protocol/messages.ts';

/** A fault that repeats, as when the database is away, is logged once in this long. */
const REPEAT_MS = 10_000;
const SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5];

/** One HTTP request or socket message. It holds nothing that a client wrote, so no token or code can reach a log. */
export interface RequestLog {
  via: 'http' | 'socket';
  /** The route's pattern, or the message's type. */
  what: string;
  outcome: 'ok' | Problem['code'];
  ms: number;
}

/** What an operator sees: a log of JSON lines on standard error, and Prometheus metrics. */
export class Telemetry {
  readonly log: Logger;
  readonly registry = new Registry();
  readonly #served: Counter;
  readonly #seconds: Histogram;
  readonly #faults: Counter;
  readonly #recent = new Set<string>();
  #recentSince = 0;

  constructor(level: string) {
    const registers = [this.registry];
    this.log = pino({ level, formatters: { level: (label) => ({ level: label }) } }, process.stderr);
    this.#served = new Counter({
      name: 'brink_requests_total',
      help: 'HTTP requests and socket messages',
      labelNames: ['via', 'what', 'outcome'],
      registers,
    });
    this.#seconds = new Histogram({
      name: 'brink_request_seconds',
      help: 'From receiving a request or message to answering it, commit included',
      labelNames: ['via'],
      buckets: SECONDS,
      registers,
    });
    this.#faults = new Counter({ name: 'brink_faults_total', help: 'Errors in rules, bots or storage', registers });
  }

  /** Adds memory, processor time and event loop lag. They cannot be switched off again. */
  watchProcess(): void {
    collectDefaultMetrics({ register: this.registry });
  }

  gauge(name: string, help: string, read: () => number): void {
    const gauge: Gauge = new Gauge({ name, help, registers: [this.registry], collect: () => gauge.set(read()) });
  }

  served(served: RequestLog): void {
    const { via, what, outcome, ms } = served;
    this.#served.inc({ via, what, outcome });
    this.#seconds.observe({ via }, ms / 1000);
    if (outcome === 'ok') this.log.debug(served, 'served');
    else this.log.info(served, 'refused');
  }

  /** Only the message and the stack are logged, since a driver's other fields may quote a row. */
  fault(error: unknown): void {
    const { message, stack } = error instanceof Error ? error : new Error(String(error));
    this.#faults.inc();
    if (performance.now() - this.#recentSince > REPEAT_MS) {
      this.#recent.clear();
      this.#recentSince = performance.now();
    }
    if (!this.#recent.has(message)) this.log.error({ stack }, message);
    this.#recent.add(message);
  }
}
