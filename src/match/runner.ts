import type { Presence } from '../protocol/messages.ts';
import type { Lease } from '../store/cluster.ts';
import { BotRunner } from './bots/runner.ts';
import { ClockScheduler, LONGEST_HANDOVER_MS } from './clock-scheduler.ts';
import { recoverClocks } from './clocks.ts';
import { DeadlineScheduler } from './days/deadline-scheduler.ts';
import type { Notice } from './days/notices.ts';
import { OutageDetector } from './hall/outage-detector.ts';
import { Match } from './match.ts';
import { Absences } from './people/absences.ts';
import { isPlayer } from './people/people.ts';
import type { Platform } from './platform.ts';
import type { Restored } from './saves/saved.ts';
import { Broadcaster } from './views/broadcaster.ts';
import { MatchWriter } from './writer.ts';

/** Keeps an open match going: it ties the writer to the watchers, and runs the clocks and bots while this node leads. */
export class MatchRunner {
  readonly match: Match;
  readonly writer: MatchWriter;
  readonly broadcaster: Broadcaster;
  readonly absences: Absences;
  readonly #outageDetector: OutageDetector;
  /** On one node only: the one that leads. */
  #bots: BotRunner | undefined;
  /** From when it is told to lead or to follow. */
  #scheduler: ClockScheduler | DeadlineScheduler | undefined;
  #stopped = false;

  /** Its clocks and bots wait until it is told to lead. */
  constructor(platform: Platform, restored: Restored, sharePresence?: (here: Presence | undefined) => void) {
    const publish = (): void => this.broadcaster.publish();
    this.match = new Match(platform, restored);
    this.writer = new MatchWriter(this.match, [publish, () => this.wake(), (notices) => this.#notify(notices)]);
    this.#outageDetector = new OutageDetector(this.writer);
    this.absences = new Absences(this.match, publish);
    this.broadcaster = new Broadcaster(this.match, this.absences, (everywhere, here, silentMs) => {
      sharePresence?.(here);
      this.absences.see(everywhere, here !== undefined && !this.#stopped);
      if (!this.#stopped) this.#outageDetector.see(everywhere, silentMs);
      if (!platform.waitsForScreens) return;
      if (this.broadcaster.isLookedAt) this.#lead();
      else this.follow();
    });
  }

  /** Whether anyone is watching, or anything is due to happen. */
  get busy(): boolean {
    const due = this.#bots?.busy || this.#scheduler?.busy;
    return due || this.broadcaster.size > 0 || this.writer.settling !== undefined;
  }

  get isThinking(): boolean {
    return this.#bots?.busy === true;
  }

  /** Sets the bots and the clocks going, or looks again at when they are due. */
  wake(): void {
    this.#bots?.wake();
    this.#scheduler?.wake();
  }

  /** Runs the clocks and bots of a match that nobody has been running since some moment. */
  async restart(stoppedAt: number): Promise<void> {
    await this.writer.run({ change: (tx) => recoverClocks(tx, stoppedAt) });
    this.#lead();
  }

  /** Runs them under a lease. The scheduler sees for itself how long they have gone unattended. */
  takeOver({ unattendedMs, inherited }: Lease): void {
    this.#lead();
    if (inherited && (unattendedMs ?? 0) <= LONGEST_HANDOVER_MS) this.#outageDetector.inherit();
  }

  /** Leaves the clocks and bots to another node. */
  follow(): void {
    this.#bots?.stop();
    this.#bots = undefined;
    this.#keepTime(false);
  }

  /** Resolves once this node knows every entry that was committed before the call. */
  async catchUp(): Promise<void> {
    await this.writer.run({ change: () => undefined, onlyCatchesUp: true });
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    this.absences.stop();
    this.follow();
    await this.writer.settling;
  }

  #lead(): void {
    if (this.#bots || this.#stopped) return;
    this.#bots = new BotRunner(this.writer);
    this.#bots.wake();
    this.#keepTime(true);
  }

  #keepTime(leading: boolean): void {
    this.#scheduler ??= new (this.match.header.pace === 'daily' ? DeadlineScheduler : ClockScheduler)(this.writer);
    this.#scheduler.setLeading(leading);
  }

  #notify(notices: readonly Notice[]): void {
    const { header, record, game, platform } = this.match;
    for (const notice of notices) {
      const people = record.people.flatMap((person) =>
        isPlayer(record, person) || person.duty === 'facilitator'
          ? { id: person.id, name: person.name, looking: this.absences.isHere(person) }
          : [],
      );
      platform.notify?.({ ...notice, id: header.id, code: header.code, title: game.title, people });
    }
  }
}
