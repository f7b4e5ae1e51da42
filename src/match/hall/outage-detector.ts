import { count } from '../../engine/lists.ts';
import type { PauseReason, Presence } from '../../protocol/messages.ts';
import { startClocks, stopClocks } from '../clocks.ts';
import type { Match } from '../match.ts';
import type { Transaction } from '../transaction.ts';
import type { MatchWriter } from '../writer.ts';

/** Whoever is back this soon was only reloading, or passing between two access points. */
const RELOAD_MS = 10_000;
/** Phones that a network loses are all noticed within this long of each other. */
const TOGETHER_MS = 15_000;
const FEWEST_LOST = 3;
const SHARE_LOST = 0.75;

/**
 * Stops a facilitated game when the hall's network has most likely failed: its last console or projector has dropped, or
 * most of its players have at once. The second is for a console on the server's own laptop, which never drops. Players who
 * drop one by one mean nothing, since phones sleep in pockets.
 */
export class OutageDetector {
  readonly #match: Match;
  readonly #writer: MatchWriter;
  #watched = false;
  #players = new Set<number>();
  /** By person, for those who have not come back. */
  readonly #droppedAt = new Map<number, number>();
  /** How many were connected before the players were lost, until half of them are back. */
  #lost: number | undefined;
  #silentMs = 0;
  /** How long before it was noticed the last pause began. */
  #backdatedMs = 0;

  constructor(writer: MatchWriter) {
    this.#match = writer.match;
    this.#writer = writer;
  }

  /** Takes note of who is connected. Whoever has just gone was in truth lost `silentMs` ago. */
  see({ staff, online }: Presence, silentMs: number): void {
    if (!this.#applies) return;
    this.#silentMs = silentMs;
    this.#seeStaff(staff.length > 0);
    this.#seePlayers(new Set(online.flatMap((seat) => this.#match.record.chairs[seat]?.person ?? [])));
  }

  /** For a match whose node has stopped: its consoles may have dropped with it, and nobody here saw them go. */
  inherit(): void {
    if (this.#watched || !this.#applies) return;
    this.#judge('unwatched', false);
  }

  get #applies(): boolean {
    const { facilitator, pace } = this.#match.header;
    return facilitator === 'human' && pace !== 'daily';
  }

  #seeStaff(watched: boolean): void {
    if (watched === this.#watched) return;
    this.#watched = watched;
    this.#judge('unwatched', watched);
  }

  #seePlayers(players: Set<number>): void {
    const now = this.#match.platform.time.steady();
    const gone = [...this.#players].filter((person) => !players.has(person));
    this.#players = players;
    for (const person of players) this.#droppedAt.delete(person);
    for (const person of gone) this.#droppedAt.set(person, now);
    if (this.#lost !== undefined && players.size >= this.#lost / 2) {
      this.#lost = undefined;
      this.#droppedAt.clear();
      this.#judge('network', true);
    }
    const lost = gone.length > 0 ? count([...this.#droppedAt.values()], (at) => now - at <= TOGETHER_MS) : 0;
    if (lost < FEWEST_LOST || lost < SHARE_LOST * (lost + players.size)) return;
    this.#lost = lost + players.size;
    this.#judge('network', false);
  }

  /** Play goes on by itself only once both the staff and the players are back. */
  #judge(reason: PauseReason, sound: boolean): void {
    const silentMs = this.#silentMs;
    const lostAt = this.#match.platform.time.now() - silentMs;
    const change = (tx: Transaction): void => {
      const pause = tx.record.play?.pause;
      if (!sound && !pause) {
        this.#backdatedMs = silentMs;
        stopClocks(tx, reason, lostAt);
      }
      const ours = pause?.reason === 'unwatched' || pause?.reason === 'network';
      const allBack = sound && this.#lost === undefined && (this.#watched || pause?.reason === 'network');
      if (ours && allBack && Math.abs(tx.now - pause.at) <= RELOAD_MS + this.#backdatedMs) startClocks(tx);
    };
    this.#writer.run({ change }).catch(this.#match.platform.report);
  }
}
