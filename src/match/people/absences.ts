import { HOST_AWAY_SECONDS } from '../../protocol/limits.ts';
import type { Presence } from '../../protocol/messages.ts';
import type { OnlineStatus } from '../access.ts';
import type { Match } from '../match.ts';
import type { Cancel, Time } from '../platform.ts';
import { hostOf, type Person } from '../record.ts';

/** A script has no socket, and counts as connected for this long after each request. */
const POLLING_MS = 10_000;

/** Who is here, and for how long the host has not been. The wait starts afresh when a match is opened. */
export class Absences implements OnlineStatus {
  readonly #match: Match;
  readonly #time: Time;
  readonly #onChange: () => void;
  readonly #heardAt = new Map<number, number>();
  #presence: Presence = { online: [], spectators: 0, staff: [] };
  /** Nothing while they are connected. */
  #hostLeftAt: number | undefined;
  #cancelAlarm: Cancel | undefined;

  /** `onChange` is for when the host counts as away, or as back, with no change in who is connected. */
  constructor(match: Match, onChange: () => void) {
    this.#match = match;
    this.#time = match.platform.time;
    this.#onChange = onChange;
    this.#hostLeftAt = this.#time.steady();
  }

  get hostAway(): boolean {
    return this.#untilHostAway() <= 0;
  }

  isHere(person: Person): boolean {
    const heardAt = this.#heardAt.get(person.id);
    return this.#isConnected(person) || (heardAt !== undefined && this.#time.steady() - heardAt < POLLING_MS);
  }

  /** Takes note of who is connected. The alarm is set only while there is someone to tell. */
  see(presence: Presence, watched: boolean): void {
    this.#presence = presence;
    if (this.#isConnected(hostOf(this.#match.record))) this.#hostLeftAt = undefined;
    else this.#hostLeftAt ??= this.#time.steady();
    const wait = this.#untilHostAway();
    if (!watched || wait <= 0 || wait === Number.POSITIVE_INFINITY) this.stop();
    else this.#cancelAlarm ??= this.#time.after(wait, () => this.#ring());
  }

  hearFrom({ id }: Person): void {
    const wasAway = this.hostAway;
    this.#heardAt.set(id, this.#time.steady());
    if (id !== this.#match.record.host || this.#hostLeftAt === undefined) return;
    this.#hostLeftAt = this.#time.steady();
    if (wasAway) this.#onChange();
  }

  stop(): void {
    this.#cancelAlarm?.();
    this.#cancelAlarm = undefined;
  }

  #ring(): void {
    this.#cancelAlarm = undefined;
    this.#onChange();
  }

  /** In a facilitated game nothing passes by itself, and over days everyone is mostly away. */
  #untilHostAway(): number {
    const { facilitator, pace } = this.#match.header;
    if (this.#hostLeftAt === undefined || facilitator === 'human' || pace === 'daily') return Number.POSITIVE_INFINITY;
    return this.#hostLeftAt + HOST_AWAY_SECONDS * 1000 - this.#time.steady();
  }

  #isConnected({ id }: Person): boolean {
    const { online, staff } = this.#presence;
    return staff.includes(id) || online.some((seat) => this.#match.record.chairs[seat]?.person === id);
  }
}
