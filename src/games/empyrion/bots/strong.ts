import { type Bot, searchBot } from '../../../engine/bot.ts';
import { copy } from '../../../engine/json.ts';
import { at, must, sum } from '../../../engine/lists.ts';
import { type Rng, seededRng } from '../../../engine/rng.ts';
import { race, silentContext } from '../../../engine/search.ts';
import type { Seat } from '../../../engine/types.ts';
import { ask, decider } from '../ask.ts';
import { candidates } from '../public/candidates.ts';
import type { Content } from '../public/cards.ts';
import type { Action, Attempt, EmpyrionPublic } from '../public/types.ts';
import { act } from '../rules.ts';
import type { State, TableContext } from '../table.ts';
import { publicView, seatView } from '../view.ts';
import { chanceOfWinning } from './appraisal.ts';
import { imagine } from './imagine.ts';
import { BOLD, type Leanings, THRIFTY } from './leanings.ts';
import { choosePlay } from './play-phase.ts';
import { chanceOfHolding, isFeuding } from './resource-phase.ts';
import { habitualMove } from './standard.ts';

const ITERATIONS = 800;
/** A small budget weighs fewer moves, since a move that is tried only once is picked by luck. */
const TRIES_EACH = 4;
/** A move is played out for about this many turns, in whole rounds. */
const TURNS_AHEAD = 4;
/** In chances of winning, for the move that its habits would make. */
const HEAD_START = 0.02;

/**
 * Has the standard bot's habits with bolder leanings, and plays each way to gather or commandeer a few turns on, in hands
 * that fit its notes and against standard rivals. It leaves a tug of war, since players who keep one up never draw.
 */
export const strongBot: Bot<EmpyrionPublic> = searchBot(ITERATIONS, (sight, rng, iterations) => {
  const { seat, view, events, reference } = sight;
  const usual = habitualMove(sight, rng, BOLD);
  if (sight.ask.type !== 'resource' || isFeuding(events, seat)) return usual;
  const options = new Map(
    [...candidates(sight.ask, rng, reference), usual].map((move) => [JSON.stringify(move), must(move)]),
  );
  const field = shortlist([...options.values()], usual, view, Math.max(2, iterations / TRIES_EACH));
  const entrants = field.map((option) => ({ option, headStart: option === usual ? HEAD_START : 0 }));
  return race(entrants, iterations, () => {
    const world = imagine(view, events, rng, reference);
    const luck = rng.int(2 ** 32);
    return (option) => playOut(copy(world), seat, option, reference, luck);
  });
});

/** Its usual move, the fullest gather and the surest demands, in the order that they came. */
function shortlist(moves: Action[], usual: Action | undefined, view: EmpyrionPublic['view'], size: number): Action[] {
  const fullest = Math.max(...moves.map((move) => (move.type === 'gather' ? move.cards : 0)));
  const chance = ({ rival, resource }: Attempt): number => {
    const { charges, resources } = at(view.public.factions, rival);
    return charges > 0 ? 0 : chanceOfHolding(at(must(view.seat).notes, rival), resources, resource);
  };
  const promise = (move: Action): number => {
    if (move === usual || (move.type === 'gather' && move.cards === fullest)) return Number.MAX_VALUE;
    return move.type === 'commandeer' ? sum(move.attempts.map(chance)) : 0;
  };
  const kept = moves.toSorted((a, b) => promise(b) - promise(a)).slice(0, size);
  return moves.filter((move) => kept.includes(move));
}

function playOut(table: State, seat: Seat, action: Action, content: Content, luck: number): number {
  const context: TableContext = silentContext(content, luck);
  const rng = seededRng(luck + 1);
  const horizon = table.round + Math.ceil(TURNS_AHEAD / table.factions.length);
  act(table, seat, action, context);
  while (table.step.type !== 'over' && !(table.round === horizon && table.active === seat)) {
    const mover = decider(table);
    act(table, mover, moveFor(mover, table, content, rng, mover === seat ? BOLD : THRIFTY), context);
  }
  return chanceOfWinning(table, seat, content);
}

/** The Play Phase needs no view, and building one is costly. */
function moveFor(seat: Seat, table: State, content: Content, rng: Rng, leanings: Leanings): Action {
  const asked = ask(table, content);
  if (asked.type === 'play') return choosePlay(asked, rng, content, leanings);
  const view = { public: publicView(table, content), seat: seatView(table, seat) };
  const sight = { seat, ask: asked, optional: false, view, events: [], reference: content, people: [] };
  return must(habitualMove(sight, rng, leanings));
}
