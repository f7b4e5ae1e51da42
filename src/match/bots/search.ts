import { answer, plainSight, type Question } from '../../bots/question.ts';
import { type Position, SeatSight } from '../../bots/sight.ts';
import type { Sight } from '../../engine/bot.ts';
import type { Decision, Game, Types } from '../../engine/game.ts';
import type { Logged } from '../../engine/log.ts';
import type { Seat } from '../../engine/types.ts';
import { publicId } from '../../protocol/decision-ids.ts';
import type { Draft } from '../draft.ts';
import { playOf } from '../guards.ts';
import { peopleSeats } from '../record.ts';
import type { World } from '../world.ts';

/** A match as it is committed, or as a draft has it. */
export type Moment = Pick<Draft, 'edition' | 'record'> & { readonly log: readonly Logged[] };

/** A move that was searched for, and the grounds that it holds for. */
export interface Thought {
  grounds: string;
  action: unknown;
}

export function momentOf({ edition, record, past }: Draft): Moment {
  return {
    edition,
    record,
    get log(): readonly Logged[] {
      return past.log();
    },
  };
}

export function positionOf(moment: Moment): Position {
  return {
    edition: moment.edition,
    state: moment.record.play?.state,
    get log(): readonly Logged[] {
      return moment.log;
    },
  };
}

/**
 * All that a search starts from. Its result is stale once these differ, and good while they do not: a secret move by
 * someone else changes nothing here, and so cannot be noticed from a search that begins again.
 */
export function groundsOf(moment: Moment, decision: Decision, seat: Seat): string {
  const { record } = moment;
  return JSON.stringify([publicId(playOf(record), decision.id), record.chairs[seat], sightOf(moment, decision, seat)]);
}

/** Puts a required decision to a bot on a worker. If that fails, the standard bot answers from the same sight. */
export async function think(
  world: World,
  moment: Moment,
  decision: Decision,
  { seat, level, seed }: { seat: Seat; level: string; seed: number },
): Promise<Thought> {
  const { game } = moment.edition;
  const grounds = groundsOf(moment, decision, seat);
  const question: Question = { game: game.id, level, sight: sightOf(moment, decision, seat), seed };
  try {
    return { grounds, action: legal(game, question, await world.search(question)) };
  } catch (error) {
    world.report(error);
    return { grounds, action: legal(game, question, answer(game, { ...question, level: 'standard' })) };
  }
}

function sightOf(moment: Moment, decision: Decision, seat: Seat): Sight<Types> {
  return plainSight(new SeatSight(positionOf(moment), decision, seat, peopleSeats(moment.record)));
}

function legal(game: Game, { level, sight }: Question, action: unknown): unknown {
  const reason = game.check(sight.ask, game.schemas.action.parse(action), sight.reference);
  if (reason) throw new Error(`The ${level} bot in seat ${sight.seat} broke a rule: ${reason}`);
  return action;
}
