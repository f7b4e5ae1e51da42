import { type Bot, searchBot } from '../../../../engine/bot.ts';
import { at, must } from '../../../../engine/lists.ts';
import { chanceFromLead, race, silentContext } from '../../../../engine/search.ts';
import type { Seat } from '../../../../engine/types.ts';
import { candidates } from '../../public/moves.ts';
import { cardAt, rivalsOf } from '../../public/targets.ts';
import type { Action, GlobalCrisisPublic, PlayAsk } from '../../public/types.ts';
import { act } from '../../rules.ts';
import { resultOf, type State, type TableContext } from '../../table.ts';
import { imaginer } from '../imagine.ts';
import { standardBot } from '../standard.ts';
import { routineMove } from './routine.ts';
import { redeal, tellsOf } from './tells.ts';

const ITERATIONS = 2400;
/** In chances of winning, for the standard bot's choice. */
const HEAD_START = 0.005;
/** A narrow result counts as a partial one, which tells moves apart in fewer games. In points. */
const NARROW = 150;

/** Stockpiles as the standard bot does, and then plays each order that it could give out to the end of the game. */
export const strongBot: Bot<GlobalCrisisPublic> = searchBot(ITERATIONS, (sight, rng, iterations) => {
  const { ask, seat, view, events, reference } = sight;
  const usual = must(standardBot.choose(sight, rng));
  if (ask.type === 'name' || (ask.type === 'turn' && usual.type === 'stockpile')) return usual;
  const kinds = new Map(
    [...rng.shuffle(candidates(ask, rng, reference)), usual].map((action) => [kindOf(action, ask), action]),
  );
  const entrants = [...kinds.values()].map((option) => ({ option, headStart: option === usual ? HEAD_START : 0 }));
  const imagine = imaginer(view, events, reference);
  const rivals = rivalsOf(ask).map((rival) => ({ rival, tells: tellsOf(rival, view.public, events) }));
  return race(entrants, iterations, () => {
    const world = imagine(rng);
    for (const { rival, tells } of rivals) redeal(world, rival, tells, rng);
    const luck = rng.int(2 ** 32);
    return (option) => playOut(copyOf(world), seat, option, silentContext(reference, luck));
  });
});

/** Moves that differ only in which of some like cards they pick are of one kind. */
function kindOf(action: Action, ask: PlayAsk): string {
  if (!('spots' in action)) return JSON.stringify(action);
  return `${action.type} ${action.spots.map((spot) => `${spot.seat}:${cardAt(ask, spot)}`).sort()}`;
}

function playOut(table: State, seat: Seat, action: Action, context: TableContext): number {
  act(table, seat, action, context);
  while (table.step.type !== 'over') act(table, table.active, routineMove(table, context.content), context);
  const totals = resultOf(table, context.content).scores.map(({ total }) => total);
  return chanceFromLead(at(totals, seat) - Math.max(...totals.toSpliced(seat, 1)), NARROW);
}

/** Several times as fast as a copy that does not know the shape. */
function copyOf(table: State): State {
  return {
    ...table,
    countries: table.countries.map(({ name, hand, stockpile, inUnrest }) => ({
      name,
      hand: [...hand],
      stockpile: stockpile.map(({ face, knownTo }) => ({ face, knownTo })),
      inUnrest,
    })),
    drawPile: [...table.drawPile],
    discards: [...table.discards],
    played: { ...table.played },
  };
}
