import type { Decision } from '../engine/game.ts';
import { copy } from '../engine/json.ts';
import { must } from '../engine/lists.ts';
import type { Logged } from '../engine/log.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import type { Actor } from '../engine/types.ts';
import type { EntryOutput, Header, MatchRecord, Play, StoredChatLine } from './record.ts';

/** What a draft needs of its match. */
export interface Source {
  readonly header: Header;
  rulesetFor(record: MatchRecord): Ruleset;
  /** For a record that will not change. */
  decisionsIn(record: MatchRecord): readonly Decision[];
  /** A copy of a game's state that is the caller's to change. */
  workingCopy(state: unknown): unknown;
}

/** What came before a draft, whether committed or in the batch that it belongs to. */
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
  /** What the journal gives as the cause. A draft that has none has changed nothing. */
  input: unknown;
  /** The role in which a person is making a move. A bot's move has none, nor has one that a clock makes. */
  mover: Actor | undefined;
  workingState: unknown;
  readonly #source: Source;
  readonly #before: MatchRecord;
  #record: MatchRecord;

  constructor(source: Source, record: MatchRecord, past: Past, now: number) {
    this.header = source.header;
    this.now = now;
    this.past = past;
    this.#source = source;
    this.#before = record;
    this.#record = record;
  }

  /** For reading only. */
  get record(): MatchRecord {
    return this.#record;
  }

  get ruleset(): Ruleset {
    return this.#source.rulesetFor(this.#record);
  }

  /** Those that were open before this change. */
  get decisions(): readonly Decision[] {
    return this.#source.decisionsIn(this.#before);
  }

  /** The record, to be changed. The game's state in it may be replaced, but only `editState` may change it. */
  edit(input: object): MatchRecord {
    this.#begin(input);
    if (this.#record.chairs === this.#before.chairs) {
      const { play, ...seating } = this.#record;
      Object.assign(this.#record, copy(seating));
    }
    return this.#record;
  }

  /** The game's state, for the rules to change. It is copied only now, so a refusal or a bot's pass costs nothing. */
  editState(input: object): Play {
    this.#begin(input);
    const play = must(this.#record.play);
    this.workingState ??= this.#source.workingCopy(play.state);
    play.state = this.workingState;
    return play;
  }

  /** Another draft of the same match as it was before this one, on which to try something out. */
  scratch(): Transaction {
    return new Transaction(this.#source, this.#before, this.past, this.now);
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
