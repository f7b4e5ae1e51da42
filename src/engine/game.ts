import type { ZodType } from 'zod';
import type { Bot } from './bot.ts';
import type { Json } from './json.ts';
import type { Lab } from './lab.ts';
import type { Lesson } from './lesson.ts';
import type { Memo } from './memo.ts';
import type { CastSeat, Planner } from './plan.ts';
import type { GameReport } from './report.ts';
import type { Rng } from './rng.ts';
import type { Add, Exhibit, Figure, Sample } from './statistics.ts';
import type {
  Actor,
  Narration,
  Outcome,
  Place,
  Post,
  PublicTypes,
  Seat,
  Setting,
  Station,
  TeamRules,
} from './types.ts';

export interface Types extends PublicTypes {
  /** Options, house values and scenario. A match keeps its own from creation, and never changes it. */
  content: unknown;
  /** Plain JSON, with no logs in it: what happened is told in events. */
  state: unknown;
}

type Public<T extends Types> = Pick<T, keyof PublicTypes>;

/** There is no current player: a game has a set of open decisions. */
export interface Decision {
  /** Never reused, and made of public facts (turn, step, actor), so that it counts no secret activity. */
  id: string;
  /** Any one of them may act. Bots leave a decision alone when a person is among its actors. */
  actors: readonly Actor[];
  /** Those of its actors who have left it to the standard bot. They are not asked, and do not count as people in it. */
  delegated?: readonly Seat[];
  /** Play does not wait for it: an edit to a draft, a trade, a ruling. It may stay open for many actions. */
  optional?: true;
  /** It only asks a player to say when they have finished, so they lose nothing if its clock runs out. */
  signOff?: true;
  /**
   * Decisions that name one clock share its deadline, which runs from when the name first appears. Running clocks are
   * public, so a decision whose existence is secret shares a public clock or has none.
   */
  clock?: string;
  /** For a turn that others interrupt: the same in all of its required decisions, and absent from the interruptions. */
  turn?: string;
  /** A bot that let this optional decision pass is asked again when the cue changes. */
  cue?: string | number;
}

/** Those of a decision's actors who are asked it. */
export function askedOf({ actors, delegated }: Decision): readonly Actor[] {
  return delegated ? actors.filter((actor) => !delegated.some((seat) => seat === actor)) : actors;
}

export type Input<Action> =
  | {
      type: 'act';
      decision: string;
      actor: Actor;
      action: Action;
      /** The facilitator who made the move, as such or for a player. */
      by?: string;
      /** It is a draft, played because the hall's phase is about to end, so it should start nobody else's turn. */
      closing?: true;
      /** The host made it, in a hall that has no facilitator to keep order. */
      host?: true;
    }
  | { type: 'expire'; clock: string };

export interface Config {
  players: number;
  facilitator: 'auto' | 'human';
  /** A seat for each player, when the game was made from a plan. */
  cast?: readonly CastSeat[] | undefined;
  /** The plan's. */
  breaks?: readonly number[] | undefined;
  /**
   * It is played over days, so that nobody can wait for another's answer. Each clock then runs until the table's next
   * deadline, whatever `clockSeconds` says.
   */
  daily?: boolean | undefined;
}

/** Only these seats and the facilitator see the event. Everyone else sees `others`, or nothing at all. */
export interface Secret<Event> {
  to: readonly Seat[];
  others?: Event;
  /** For when even that form is secret: only these seats see it. */
  among?: readonly Seat[];
}

export interface Context<T extends Pick<Types, 'content' | 'event'>> {
  readonly content: T['content'];
  /** Streams are independent, so that a secret roll shifts no public one. */
  rng(stream: string): Rng;
  /** The event is kept as it is, so it must share no object with the state. */
  emit(event: T['event'], secret?: Secret<T['event']>): void;
}

/** Lifts what one version of a game stored to the next. A state or an event comes with its match's content, as of today. */
export interface Migration {
  content?(content: Json): Json;
  state?(state: Json, content: unknown): Json;
  event?(event: Json, content: unknown): Json;
}

/** Each slice is built field by field, and holds only what its whole audience may know. */
export interface Views<T extends Types> {
  public(state: T['state'], content: T['content']): T['view']['public'];
  /** Nothing, for a group of seats that shares no secrets. */
  team?(state: T['state'], team: string, content: T['content'], memo?: Memo): T['view']['team'];
  seat(state: T['state'], seat: Seat, content: T['content'], memo?: Memo): T['view']['seat'];
  /** Only a game that has this slice can have a human facilitator. */
  facilitator?(state: T['state'], content: T['content'], memo?: Memo): T['view']['facilitator'];
  /** What the public slice hides, for the replay of a finished match. */
  secrets?(state: T['state'], content: T['content']): T['view']['secrets'];
  /** An earlier state as a replay may show it, without what stays private or had been withdrawn by the `last`. It changes neither. */
  hindsight?(state: T['state'], last: T['state']): T['state'];
}

/** What a game of many teams adds, so that an organiser can run it in a hall or online. */
export interface Hall<T extends Types> {
  teamRules?(content: T['content']): TeamRules;
  /** The name of the phase under way. A facilitator can rewind to wherever a new name appeared. */
  phase(state: T['state']): string | undefined;
  /** How many rounds have had their results, and how many there are. With it, a game can be played in sittings. */
  rounds?(state: T['state']): { done: number; of: number };
  /** The content with only these teams playing, or why they are too few. */
  keepOnly(content: T['content'], teams: readonly string[]): { content: T['content'] } | string;
  /** Withdraws whatever a seat has said that must not bind the person who has just taken it over. */
  handOver(state: T['state'], seat: Seat): void;
  /** Where people meet when they play online. All of it is public. */
  rooms(state: T['state'], content: T['content']): { id: string; name: string }[];
  station(state: T['state'], seat: Seat, content: T['content']): Station;
  /** Only for a game that has saves in format 1: the text that a place's printed code was worked out from. */
  format1CodeKey?(place: Place): string;
}

/** For a game whose players put typed words in print. They are kept in the state and in no event, so that they can be removed. */
export interface Posts<State> {
  list(state: State): Post[];
  remove(state: State, id: number): void;
  /** Removes from an earlier state all that has been removed since, so that a rewind brings none of it back. */
  keepRemoved(earlier: State, later: State): void;
}

export type Players = Record<'min' | 'max' | 'usual', number>;

export function playersOf<T extends Types>(game: Game<T>, content: T['content']): Players {
  return game.playersFor?.(content) ?? game.players;
}

export interface Game<T extends Types = Types> {
  readonly id: string;
  readonly title: string;
  /** With its own content. */
  readonly players: Players;
  readonly schemas: {
    content: ZodType<T['content']>;
    /** What a check and the studio hold an author to, where a table must take more because a release once did. */
    strictContent?: ZodType<T['content']>;
    action: ZodType<T['action']>;
  };
  /** The content that a match gets unless its host changes something. */
  readonly content: T['content'];
  readonly settings: readonly Setting[];
  /** One for each change to a stored shape, oldest first. The game's version is one more than their number. */
  readonly migrations: readonly Migration[];
  /** The game's own players by level. Every game also has `random`. */
  readonly bots: { standard: Bot<Public<T>> } & Record<string, Bot<Public<T>>>;
  readonly views: Views<T>;
  readonly hall?: Hall<T>;
  readonly posts?: Posts<T['state']>;
  /** The fields of its actions, at any depth, that hold what a player typed. Someone who is muted must leave them empty. */
  readonly typedFields?: readonly string[];
  /** What the game itself suggests for those fields, which even someone who is muted may choose. */
  readonly suggestedText?: readonly string[];
  readonly report?: GameReport<T>;
  /** With it, a host may give people and minutes in place of `players`. */
  readonly planner?: Planner<T['content']>;
  readonly lab?: Lab<T['content'], T['state']>;
  /** Prepared matches, which a coach in the game's screens talks a newcomer through. */
  readonly lessons?: readonly Lesson<T>[];
  /** Promises that `ask` gives all the actors of a decision the same, so that the server need ask only once. */
  readonly asksAlike?: true;
  /**
   * For a large game: the fields of its state that only group others. A server then keeps each view, ask and list of
   * decisions until a field that it read changes, and offers `memo` for their parts. None may hold a branch itself.
   */
  readonly branches?: readonly string[];

  /** For a game in which other content has other limits. */
  playersFor?(content: T['content']): Players;
  /** For one in which it has other choices or labels. The keys are those of `settings`. */
  settingsFor?(content: T['content']): readonly Setting[];
  reference(content: T['content']): T['reference'];
  /** The least content that makes a good game, for the studio to start from. */
  template?(): T['content'];
  /** Each way in which this content departs from the rulebook, as a public sentence. A plan tells of its own. */
  variants?(content: T['content']): string[];
  /** A place for each player, or why this content cannot seat that many. Without it, seats are all alike. */
  places?(players: number, content: T['content'], cast?: Config['cast']): Place[] | string;

  setup(config: Config, context: Context<T>): T['state'];
  /** An unfinished game always has a required one, and a finished game has none of any kind. */
  decisions(state: T['state'], content: T['content'], memo?: Memo): readonly Decision[];
  /** The options or limits of an open decision, holding only what this actor may know. */
  ask(state: T['state'], decision: string, actor: Actor, content: T['content'], memo?: Memo): T['ask'];
  /**
   * Why the action is refused, in a player's words. It cannot see the state, so it cannot leak it. `by` names the
   * facilitator who is making the move, if one is.
   */
  check(ask: T['ask'], action: T['action'], reference: T['reference'], by?: string): string | undefined;
  /**
   * Every legal action when there are few, a legal sample when there are many. A required decision always has some,
   * and each moves the game toward its end.
   */
  candidates(ask: T['ask'], rng: Rng, reference: T['reference']): T['action'][];
  /** Mutates, running on until someone must decide. Actions have passed `check`. An expiry closes its clock. */
  apply(state: T['state'], input: Input<T['action']>, context: Context<T>): void;
  outcome(state: T['state'], content: T['content']): Outcome | undefined;
  /** How each seat truly stands, and in which round or turn. It is shown only once the game is over, as a chart. */
  standing?(state: T['state'], content: T['content']): { round: number; scores: number[] };

  /** How long a clock runs, asked once as it starts. Zero means that it never expires. */
  clockSeconds(state: T['state'], clock: string, content: T['content']): number;
  /** The event as a sentence for the log, or nothing when it needs none. */
  narrate(event: T['event'], narration: Narration<T>): string | undefined;
  /** A legal action as advice to the player who is asked. With it and a `strong` bot, a game can give hints. */
  advise?(action: T['action'], ask: T['ask'], narration: Narration<T>): string;
  /** Why nobody may chat just now. */
  silence?(state: T['state']): string | undefined;
  /** About how long a bot waits before it answers, so that people can follow. */
  botPauseMs?(ask: T['ask']): number;
  /** A seat's bot takes one decision at a time in each lane, and all its lanes at once. It signs off after them all. */
  botLane?(state: T['state'], decision: Decision, seat: Seat): string | undefined;
  /** Whether people are only waiting for a decision to be over, so that a bot should hardly pause. Others can tell. */
  botsMayHurry?(state: T['state'], decision: Decision, people: readonly Seat[]): boolean;
  /**
   * The answer that a person has left in advance for a required decision of theirs alone. The server gives it for them
   * after a bot's pause, so that how soon it comes tells nothing.
   */
  standingAnswer?(ask: T['ask']): T['action'] | undefined;
  /** Counts what a designer wants to know of a finished game. A dotted key nests in the simulator's `stats`. */
  tally?(game: { state: T['state']; events: readonly T['event'][]; content: T['content'] }, add: Add): void;
  /** Those counts as the lab's tables and charts show them. */
  exhibits?(sample: Sample, content: T['content']): Exhibit[];
  /** How often the whole table did what it had to do together, where rivals also share a goal. */
  commonGoal?(sample: Sample, content: T['content']): Figure;
  /** A whole state that fits what one seat has seen, for search bots. */
  imagine?(view: T['view'], seen: readonly T['event'][], rng: Rng, reference: T['reference']): T['state'];
}
