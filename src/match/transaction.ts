import type { Decision } from '../engine/game.ts';
import { copy, copyUnfixed } from '../engine/json.ts';
import { must } from '../engine/lists.ts';
import type { Logged } from '../engine/log.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import type { Actor } from '../engine/types.ts';
import { applyPatch, makePatch, type Patch } from '../protocol/patch.ts';
import type { Notice } from './days/notices.ts';
import type { EntryOutput, Header, MatchRecord, Play, StoredChatLine } from './record.ts';
import type { RulesCache } from './rules-cache.ts';

/** What came before a transaction, whether committed or in the batch that it belongs to. */
export interface Past {
  seq: number;
  log(): readonly Logged[];
  events: number;
  chatLines: number;
}

/** One change to a match, made on a copy. If anything throws, it is dropped and the match is as it was. */
export class Transaction {
  readonly header: Header;
  readonly now: number;
  readonly past: Past;
  readonly output: EntryOutput = {};
  /** What the journal gives as the cause. A transaction that has none has changed nothing. */
  input: unknown;
  /** The role in which a person is making a move. A bot's move has none, nor has one that a clock makes. */
  mover: Actor | undefined;
  /** It is sent once the change is committed, and is not stored. */
  notice: Notice | undefined;
  readonly #cache: RulesCache;
  readonly #before: MatchRecord;
  #record: MatchRecord;
  /** A patch to the play, of the rules' edits one after another, and the state that they lead to. */
  readonly #edits: Patch = [];
  #edited: unknown;

  constructor(cache: RulesCache, record: MatchRecord, past: Past, now: number) {
    this.header = cache.header;
    this.now = now;
    this.past = past;
    this.#cache = cache;
    this.#before = record;
    this.#record = record;
    this.#edited = record.play?.state;
  }

  /** For reading only. */
  get record(): MatchRecord {
    return this.#record;
  }

  get state(): unknown {
    return this.#record.play?.state;
  }

  get ruleset(): Ruleset {
    return this.#cache.rulesetFor(this.#record);
  }

  /** With what this change has added so far. */
  get log(): readonly Logged[] {
    return this.past.log().concat(this.output.events ?? []);
  }

  /** Those that were open before this change. */
  get decisions(): readonly Decision[] {
    return this.#cache.decisionsIn(this.#before);
  }

  /** Those that are open after what it has changed so far. */
  get decisionsNow(): readonly Decision[] {
    return this.#cache.decisionsIn(this.#record);
  }

  /** The record, to be changed. Only `editState` may change the game's state in it. */
  edit(input: object): MatchRecord {
    this.#begin(input);
    if (this.#record.chairs === this.#before.chairs) {
      const { play, ...seating } = this.#record;
      Object.assign(this.#record, copy(seating));
    }
    return this.#record;
  }

  /** The play alone, which is cheaper than the whole record. */
  editPlay(input: object): Play {
    this.#begin(input);
    return must(this.#record.play);
  }

  /** Lets the rules change the game's state. */
  editState(input: object, edit: (state: unknown, play: Play) => void): Play {
    const play = this.editPlay(input);
    const { state, patch } = this.#cache.workingCopy.edit(play.state, (copied) => edit(copied, play));
    if (patch && play.state === this.#edited) {
      this.#edits.push('state', patch);
      this.#edited = state;
    }
    play.state = state;
    return play;
  }

  /**
   * The patch to the record, and the record to keep, which is made from that as it is on a restart. The rules' edits come
   * first, since they are patches already.
   */
  result(): { patch: Patch; record: MatchRecord } {
    const before = this.#before;
    const hasEdits = before.play !== null && this.#edits.length > 0;
    const edited = hasEdits ? ({ ...before, play: { ...before.play, state: this.#edited } } as MatchRecord) : before;
    const rest = makePatch(edited, this.#record) ?? [];
    const isWhole = rest.length === 1;
    return {
      patch: hasEdits && !isWhole ? ['play', this.#edits, ...rest] : rest,
      record: applyPatch(edited, copyUnfixed(rest)),
    };
  }

  /** Another on the same match as it was before this one, on which to try something out. */
  scratch(): Transaction {
    return new Transaction(this.#cache, this.#before, this.past, this.now);
  }

  emit(logged: Logged): void {
    if (this.output.events) this.output.events.push(logged);
    else this.output.events = [{ ...logged, opens: { by: this.mover } }];
  }

  say(line: StoredChatLine): void {
    this.output.chat ??= [];
    this.output.chat.push(line);
  }

  #begin(input: object): void {
    if (this.input !== undefined) return;
    this.input = input;
    const { play } = this.#before;
    this.#record = { ...this.#before, play: play && copy({ ...play, state: null }) };
    if (this.#record.play) this.#record.play.state = play?.state;
  }
}
