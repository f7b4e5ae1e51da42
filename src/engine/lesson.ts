import type { Sight } from './bot.ts';
import type { Context, Game, Types } from './game.ts';
import { take } from './lists.ts';
import type { CastSeat } from './plan.ts';
import { Refusal } from './refusal.ts';
import { Rng } from './rng.ts';
import { type Choices, makeRuleset, type Ruleset } from './ruleset.ts';
import type { LessonInfo, PublicTypes, Seat } from './types.ts';

/** A match that starts from a prepared position. The position is reached by legal moves, so its log is true. */
export interface Lesson<T extends Types = Types> extends LessonInfo {
  readonly players: number;
  /** Its seats, where the number of players does not settle them. */
  readonly cast?: readonly CastSeat[];
  /** Changes to the content, by dotted path. */
  readonly settings?: Readonly<Record<string, unknown>>;
  /** Stacks a deck or loads the dice of one stream. There is no state until the deal is over. */
  luck?(stream: string, fair: Rng, state?: T['state']): Rng;
  /** Plays from the deal to where the learner takes over. */
  prepare?(table: Preparation<T>): void;
  /** A bot's scripted move. Without a legal one, it lets an optional decision pass, or plays as the standard bot. */
  script?(sight: Sight<Pick<T, keyof PublicTypes>>): T['action'] | undefined;
}

export interface Preparation<T extends Types> {
  readonly state: T['state'];
  readonly content: T['content'];
  /** Each action answers whichever of the seat's open decisions accepts it. */
  play(seat: Seat, ...actions: T['action'][]): void;
}

export function lessonOf<T extends Types>(game: Game<T>, id: string): Lesson<T> {
  const lesson = game.lessons?.find((one) => one.id === id);
  if (!lesson) throw new Refusal('malformed', `${game.title} has no such lesson.`);
  return lesson;
}

/** A lesson's opening was written for its own table, so a host may change none of it. */
export function lessonRuleset<T extends Types>(game: Game<T>, id: string, choices: Choices): Ruleset<T> {
  const lesson = lessonOf(game, id);
  const { players, settings } = lesson;
  if (
    (choices.players ?? players) !== players ||
    choices.facilitator === 'human' ||
    Object.keys(choices.settings ?? {}).length > 0
  ) {
    throw new Refusal('malformed', 'A lesson has its own seats and settings, and no facilitator.');
  }
  return { ...makeRuleset(inLesson(game, lesson), { players, settings }), game };
}

/** The same rules, with the lesson's luck, opening and bots. */
export function inLesson<T extends Types>(game: Game<T>, lesson: Lesson<T>): Game<T> {
  const { players, cast } = lesson;
  const { places } = game;
  const rigged = (context: Context<T>, state?: T['state']): Context<T> => ({
    content: context.content,
    emit: (event, secret) => context.emit(event, secret),
    rng: (stream) => lesson.luck?.(stream, context.rng(stream), state) ?? context.rng(stream),
  });
  return {
    ...game,
    players: { min: players, max: players, usual: players },
    ...(places && { places: (seats, content) => places(seats, content, cast) }),
    setup(config, context): T['state'] {
      const state = game.setup({ ...config, cast }, rigged(context));
      lesson.prepare?.(preparation(game, state, rigged(context, state)));
      return state;
    },
    apply: (state, input, context) => game.apply(state, input, rigged(context, state)),
    bots: {
      ...game.bots,
      standard: {
        choose(sight, rng): T['action'] | undefined {
          const move = lesson.script?.(sight);
          if (move !== undefined && !game.check(sight.ask, move, sight.reference)) return move;
          return sight.optional ? undefined : game.bots.standard.choose(sight, rng);
        },
      },
    },
  };
}

function preparation<T extends Types>(game: Game<T>, state: T['state'], context: Context<T>): Preparation<T> {
  const { content } = context;
  const reference = game.reference(content);
  const play = (actor: Seat, action: T['action']): void => {
    const decision = game
      .decisions(state, content)
      .find(
        ({ id, actors }) =>
          actors.includes(actor) && !game.check(game.ask(state, id, actor, content), action, reference),
      );
    if (!decision) throw new Error(`Seat ${actor} cannot prepare the lesson with ${JSON.stringify(action)}`);
    game.apply(state, { type: 'act', decision: decision.id, actor, action }, context);
  };
  return {
    state,
    content,
    play(seat, ...actions): void {
      for (const action of actions) play(seat, action);
    },
  };
}

/** Its shuffles leave these faces on top, which is the end of a pile, with the first of them uppermost. */
export function stackedDeck(fair: Rng, top: readonly string[]): Rng {
  const faceOf = (card: unknown): unknown => (card instanceof Object && 'face' in card ? card.face : card);
  return new (class extends Rng {
    override shuffle<Card>(cards: Card[]): Card[] {
      fair.shuffle(cards);
      const stacked = top.flatMap((face) => {
        const index = cards.findIndex((card) => faceOf(card) === face);
        return index < 0 ? [] : [take(cards, index)];
      });
      cards.push(...stacked.reverse());
      return cards;
    }
  })(() => fair.int(2 ** 32));
}

/** Its draws come out as these dice show, over and over. */
export function loadedDice(...faces: number[]): Rng {
  let rolls = 0;
  return new Rng(() => ((faces[rolls++ % faces.length] ?? 1) - 1) * Math.floor(2 ** 32 / 6));
}
