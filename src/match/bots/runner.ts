import { Agenda, botSeatFor } from '../../bots/agenda.ts';
import { botOf, searches } from '../../bots/levels.ts';
import type { Position } from '../../bots/sight.ts';
import type { Bot } from '../../engine/bot.ts';
import type { Decision, Input, Types } from '../../engine/game.ts';
import { at, must } from '../../engine/lists.ts';
import { getOrMake } from '../../engine/memo.ts';
import { type Rng, seededRng } from '../../engine/rng.ts';
import type { Seat } from '../../engine/types.ts';
import { Overrun } from '../../engine/work.ts';
import { speedOf } from '../clocks.ts';
import type { Match } from '../match.ts';
import type { Cancel } from '../platform.ts';
import { advance } from '../play.ts';
import { QUOTA } from '../quota.ts';
import { randomWord } from '../randomness.ts';
import { peopleSeats } from '../record.ts';
import type { Transaction } from '../transaction.ts';
import type { MatchWriter } from '../writer.ts';
import { type SearchResult, search, searchKey } from './search.ts';

const USUAL_PAUSE_MS = 1400;
const RETRY_MS = 2000;

/** Plays a match's bot seats and people's standing answers. Each seat keeps its own pace, so a hall acts at once. */
export class BotRunner {
  readonly #match: Match;
  readonly #writer: MatchWriter;
  readonly #thinking = new Map<Seat, Cancel>();
  readonly #rngs = new Map<Seat, Rng>();
  #agenda = new Agenda();
  #rewinds = 0;
  #stopped = false;
  /** The bots' latest run of moves, and the entry that ends it. */
  #run = { moves: 0, seq: 0 };

  constructor(writer: MatchWriter) {
    this.#match = writer.match;
    this.#writer = writer;
  }

  get busy(): boolean {
    return this.#thinking.size > 0;
  }

  /** Sets each idle bot thinking about its next decision. */
  wake(): void {
    const { play } = this.#match.record;
    if (this.#stopped || !play) return;
    if (play.rewinds !== this.#rewinds) {
      this.#rewinds = play.rewinds;
      this.#agenda = new Agenda();
      this.#stopThinking();
    }
    if (play.pause || this.#isSpinning()) {
      this.#stopThinking();
      return;
    }
    const people = peopleSeats(this.#match.record);
    const bySeat = new Map<Seat, Decision[]>();
    for (const decision of this.#match.decisions) {
      const seat = botSeatFor(decision, people) ?? standingMove(this.#match, decision)?.actor;
      if (seat !== undefined && !this.#thinking.has(seat)) bySeat.set(seat, [...(bySeat.get(seat) ?? []), decision]);
    }
    for (const [seat, decisions] of bySeat) {
      const decision = this.#agenda.next(decisions);
      if (decision) this.#after(this.#pause(seat, decision) + this.#match.quota.restMs, seat, decision);
    }
  }

  stop(): void {
    this.#stopped = true;
    this.#stopThinking();
  }

  #stopThinking(): void {
    for (const cancel of this.#thinking.values()) cancel();
    this.#thinking.clear();
  }

  /** It varies at random, and not with the answer, so that it tells nothing of a hand. */
  #pause(seat: Seat, decision: Decision): number {
    const { game, header, state, ruleset } = this.#match;
    if (header.pace === 'instant') return 0;
    const usual = game.botPauseMs?.(game.ask(state, decision.id, seat, ruleset.content)) ?? USUAL_PAUSE_MS;
    return (usual / speedOf(header)) * (0.75 + this.#rngOf(seat).fraction() / 2);
  }

  /** A search runs during the pause, so that how long it takes seldom shows. */
  #after(ms: number, seat: Seat, decision: Decision): void {
    const searching = this.#search(seat, decision);
    const move = async (): Promise<void> => {
      const wanted = (): boolean => this.#thinking.get(seat) === cancel;
      try {
        const found = searching && (await searching);
        if (!wanted()) return;
        await this.#writer.run({ change: (tx) => this.#move(tx, seat, decision.id, found) });
        if (wanted()) this.#thinking.delete(seat);
        this.wake();
      } catch (error) {
        this.#match.platform.report(error);
        if (!wanted()) return;
        const retry = this.#match.platform.time.after(RETRY_MS, () => this.#retry(seat));
        this.#thinking.set(seat, retry);
      }
    };
    const cancel = this.#match.platform.time.after(ms, move);
    this.#thinking.set(seat, cancel);
  }

  #retry(seat: Seat): void {
    this.#thinking.delete(seat);
    try {
      this.wake();
    } catch (error) {
      this.#match.platform.report(error);
    }
  }

  /** When not even the standard bot can stand in for a search that failed, the result has no action. */
  #search(seat: Seat, decision: Decision): Promise<SearchResult> | undefined {
    const match = this.#match;
    const level = match.record.chairs[seat]?.bot;
    if (!level || decision.optional || !searches(match.game, level)) return undefined;
    const seed = this.#rngOf(seat).int(2 ** 32);
    const key = searchKey(match, decision, seat);
    return search(match, decision, { seat, level, seed }).catch((error: unknown) => {
      this.#match.platform.report(error);
      return { key, action: undefined };
    });
  }

  /** Letting an optional decision pass takes no time, so the bot goes straight on to its next one. */
  #move(tx: Transaction, seat: Seat, id: string, found: SearchResult | undefined): void {
    const { game, content } = tx.ruleset;
    const { state, pause } = must(tx.record.play);
    if (pause || this.#match.quota.restMs > 0) return;
    const people = peopleSeats(tx.record);
    const decisions = game.decisions(state, content);
    if (people.includes(seat)) {
      const open = decisions.find((decision) => decision.id === id);
      const input = open && !found && standingMove(tx, open);
      if (input) advance(tx, input);
      return;
    }
    const own = decisions.filter((decision) => botSeatFor(decision, people) === seat);
    let decision = own.find((open) => open.id === id);
    while (decision) {
      const input = this.#consult(tx, seat, decision, found);
      if (input) {
        this.#make(tx, decision, input);
        return;
      }
      decision = this.#agenda.next(own.filter((open) => open.optional));
    }
  }

  /** A move that is too much work would be so again, so an optional decision is given up. */
  #make(tx: Transaction, decision: Decision, input: Input<unknown>): void {
    try {
      advance(tx, input);
    } catch (error) {
      if (error instanceof Overrun && decision.optional) this.#agenda.abandon(decision);
      throw error;
    }
    const { seq } = tx.past;
    this.#run = { moves: seq === this.#run.seq ? this.#run.moves + 1 : 1, seq: seq + 1 };
    if (this.#run.moves === QUOTA.botMovesInARow) {
      this.#match.platform.report(
        new Overrun('The bots are getting no nearer the end of this game, so they have stopped.'),
      );
    }
  }

  /** They go on once anything else has happened in the match. */
  #isSpinning(): boolean {
    return this.#run.moves >= QUOTA.botMovesInARow && this.#match.seq <= this.#run.seq;
  }

  /**
   * No search runs here. A level that searches leaves optional decisions to the standard bot, and makes a required one
   * only from a result that is not stale. A bot that fails does not hold up the table: it then moves at random.
   */
  #consult(tx: Transaction, seat: Seat, decision: Decision, found?: SearchResult): Input<unknown> | undefined {
    const { game } = tx.ruleset;

    const player = { seat, people: peopleSeats(tx.record), rng: this.#rngOf(seat) };
    const ask = (bot: Bot<Types>): Input<unknown> | undefined => this.#agenda.consult(tx, decision, { ...player, bot });
    try {
      const level = must(at(tx.record.chairs, seat).bot);
      if (!searches(game, level)) return ask(botOf(game, level));
      if (decision.optional) return ask(botOf(game, 'standard'));
      return found?.key === searchKey(tx, decision, seat) ? ask({ choose: () => found.action }) : undefined;
    } catch (error) {
      this.#match.platform.report(error);
      return decision.optional ? undefined : ask(botOf(game, 'random'));
    }
  }

  #rngOf(seat: Seat): Rng {
    return getOrMake(this.#rngs, seat, () => seededRng(randomWord(this.#match.platform) | 0));
  }
}

function standingMove(
  { ruleset: { game, content }, state }: Position,
  { id, actors, optional }: Decision,
): (Input<unknown> & { actor: Seat }) | undefined {
  const [actor] = actors;
  if (optional || actors.length > 1 || typeof actor !== 'number') return undefined;
  const action = game.standingAnswer?.(game.ask(state, id, actor, content));
  return action === undefined ? undefined : { type: 'act', decision: id, actor, action };
}
