import { Agenda, botSeatFor } from '../../bots/agenda.ts';
import { botOf, searches } from '../../bots/levels.ts';
import type { Position } from '../../bots/sight.ts';
import type { Bot } from '../../engine/bot.ts';
import type { Decision, Game, Input, Types } from '../../engine/game.ts';
import { at, must } from '../../engine/lists.ts';
import { getOrMake } from '../../engine/memo.ts';
import { Busy } from '../../engine/refusal.ts';
import { type Rng, seededRng } from '../../engine/rng.ts';
import type { Seat } from '../../engine/types.ts';
import { Overrun } from '../../engine/work.ts';
import { speedOf } from '../clocks.ts';
import type { Match } from '../match.ts';
import type { Cancel } from '../platform.ts';
import { advance } from '../play.ts';
import { QUOTA } from '../quota.ts';
import { randomWord } from '../randomness.ts';
import { type MatchRecord, peopleSeats } from '../record.ts';
import type { Transaction } from '../transaction.ts';
import type { MatchWriter } from '../writer.ts';
import { consultSafely } from './consulting.ts';
import { isFresh, isSearched, type SearchResult, search, searchKey } from './search.ts';
import { standingMove } from './standing-moves.ts';

const USUAL_PAUSE_MS = 1400;
const RETRY_MS = 2000;
/** How many times faster a bot is when it hurries. */
const HURRY = 10;

/** A seat's decisions that its bot takes one at a time. Most seats have one lane. */
interface Lane {
  key: string;
  seat: Seat;
  decisions: Decision[];
}

/** Plays a match's bot seats, and what people have delegated or answered in advance. Each lane keeps its own pace, so a hall acts at once. */
export class BotRunner {
  readonly #match: Match;
  readonly #writer: MatchWriter;
  readonly #thinking = new Map<string, Cancel>();
  readonly #rngs = new Map<Seat, Rng>();
  /** A bot that passes changes nothing, and wakes the others all the same. */
  readonly #lanes = new WeakMap<MatchRecord, Lane[]>();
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
    const lanes = getOrMake(this.#lanes, this.#match.record, () =>
      lanesOf(
        this.#match,
        this.#match.decisions,
        (decision) => botSeatFor(decision, people) ?? standingMove(this.#match, decision)?.actor,
      ),
    );
    for (const lane of lanes) {
      const decision = this.#thinking.has(lane.key) ? undefined : this.#agenda.next(lane.decisions);
      if (!decision || (decision.signOff && this.#hasWorkBeside(lane, lanes))) continue;
      this.#after(this.#pause(lane.seat, decision, people) + this.#match.quota.restMs, lane, decision);
    }
  }

  #hasWorkBeside(lane: Lane, lanes: readonly Lane[]): boolean {
    return lanes.some((other) => other.seat === lane.seat && other !== lane && this.#agenda.next(other.decisions));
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
  #pause(seat: Seat, decision: Decision, people: readonly Seat[]): number {
    const { game, header, state, ruleset } = this.#match;
    if (header.pace === 'instant') return 0;
    const usual = game.botPauseMs?.(game.ask(state, decision.id, seat, ruleset.content)) ?? USUAL_PAUSE_MS;
    const speed = speedOf(header) * (game.botsMayHurry?.(state, decision, people) ? HURRY : 1);
    return (usual / speed) * (0.75 + this.#rngOf(seat).fraction() / 2);
  }

  /** A search runs during the pause, so that how long it takes seldom shows. */
  #after(ms: number, { key, seat }: Lane, decision: Decision): void {
    const searching = this.#search(seat, decision);
    const move = async (): Promise<void> => {
      const wanted = (): boolean => this.#thinking.get(key) === cancel;
      try {
        const found = searching && (await searching);
        if (!wanted()) return;
        if (found instanceof Busy) return this.#retryLater(key);
        await this.#writer.run({ change: (tx) => this.#move(tx, seat, decision.id, found) });
        if (wanted()) this.#thinking.delete(key);
        this.wake();
      } catch (error) {
        this.#match.platform.report(error);
        if (wanted()) this.#retryLater(key);
      }
    };
    const cancel = this.#match.platform.time.after(ms, move);
    this.#thinking.set(key, cancel);
  }

  #retryLater(key: string): void {
    const cancel = this.#match.platform.time.after(RETRY_MS, () => this.#retry(key));
    this.#thinking.set(key, cancel);
  }

  #retry(key: string): void {
    this.#thinking.delete(key);
    try {
      this.wake();
    } catch (error) {
      this.#match.platform.report(error);
    }
  }

  /** When not even the standard bot can stand in for a search that failed, the result has no action. */
  #search(seat: Seat, decision: Decision): Promise<SearchResult | Busy> | undefined {
    const match = this.#match;
    const level = match.record.chairs[seat]?.bot;
    if (!level || !isSearched(match, decision, seat, level)) return undefined;
    const seed = this.#rngOf(seat).int(2 ** 32);
    const key = searchKey(match, decision, seat);
    return search(match, decision, { seat, level, seed }).catch((error: unknown) => {
      if (error instanceof Busy) return error;
      this.#match.platform.report(error);
      return { key, action: undefined };
    });
  }

  /** Letting an optional decision pass takes no time, so the bot goes straight on to its next one, unless that needs a search. */
  #move(tx: Transaction, seat: Seat, id: string, found: SearchResult | undefined): void {
    const { game } = tx.ruleset;
    const { pause } = must(tx.record.play);
    if (pause || this.#match.quota.restMs > 0) return;
    const people = peopleSeats(tx.record);
    const { decisions } = tx;
    const open = decisions.find((decision) => decision.id === id);
    if (open && people.includes(seat) && !open.delegated?.includes(seat)) {
      const input = !found && standingMove(tx, open);
      if (input) advance(tx, input);
      return;
    }
    const lanes = lanesOf(tx, decisions, (decision) => (botSeatFor(decision, people) === seat ? seat : undefined));
    const own = lanes.find((lane) => open && lane.decisions.includes(open))?.decisions ?? [];
    let decision = own.find((one) => one === open);
    const level = at(tx.record.chairs, seat).bot ?? 'standard';
    while (decision) {
      const needsSearch = isSearched(tx, decision, seat, level);
      const result = needsSearch && decision === open ? found : undefined;
      if (needsSearch && !(result && isFresh(tx, decision, seat, result))) return;
      const input = this.#consult(
        tx,
        seat,
        decision,
        result ? { choose: () => result.action } : botAtOnce(game, level),
      );
      if (input) {
        this.#make(tx, decision, input);
        return;
      }
      decision = this.#agenda.next(own.filter(({ optional }) => optional));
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

  #consult(tx: Transaction, seat: Seat, decision: Decision, bot: Bot<Types>): Input<unknown> | undefined {
    const player = { seat, bot, people: peopleSeats(tx.record), rng: this.#rngOf(seat) };
    return consultSafely(this.#agenda, tx, decision, player, this.#match.platform.report);
  }

  #rngOf(seat: Seat): Rng {
    return getOrMake(this.#rngs, seat, () => seededRng(randomWord(this.#match.platform) | 0));
  }
}

/** Who answers what is not searched for. A level that would search for anything leaves it to the standard bot. */
function botAtOnce(game: Game, level: string): Bot<Types> {
  const isSlow = searches(game, level) && !game.bots[level]?.search;
  return { choose: (sight, rng) => botOf(game, isSlow ? 'standard' : level).choose(sight, rng) };
}

function lanesOf(
  { ruleset: { game }, state }: Position,
  decisions: readonly Decision[],
  seatFor: (decision: Decision) => Seat | undefined,
): Lane[] {
  const lanes = new Map<string, Lane>();
  for (const decision of decisions) {
    const seat = seatFor(decision);
    if (seat === undefined) continue;
    const key = `${seat} ${game.botLane?.(state, decision, seat) ?? ''}`;
    getOrMake(lanes, key, (): Lane => ({ key, seat, decisions: [] })).decisions.push(decision);
  }
  return [...lanes.values()];
}
