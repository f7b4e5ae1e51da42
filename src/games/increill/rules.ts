import { copy } from '../../engine/json.ts';
import { at, best, must, range } from '../../engine/lists.ts';
import type { Rng } from '../../engine/rng.ts';
import type { Seat } from '../../engine/types.ts';
import { rollOn } from './dice.ts';
import { atlasOf } from './public/atlas.ts';
import { movesAlong, TurnPlan } from './public/moves.ts';
import { oddsAt } from './public/odds.ts';
import { openingPosition } from './public/replay.ts';
import { scoreOf, winnersOf } from './public/score.ts';
import { ROUNDS, START_TABLE } from './public/tables.ts';
import type { Ask, Expedition, OpeningRoll, Step, TileId } from './public/types.ts';
import { beginRound } from './rounds.ts';
import type { ExpeditionContext } from './types.ts';

export function setOut(players: number, context: ExpeditionContext): Expedition {
  const seats = range(players);
  const unrolled = seats.map((seat) => ({ seat, dice: [] }));
  const rolls = rollForOrder(unrolled, context.rng('order'));
  if (players > 1) context.emit({ type: 'order-rolled', rolls });
  const position = openingPosition(seats.map((seat) => startingTile(seat, context)));
  const expedition: Expedition = { ...position, order: rolls.map(({ seat }) => seat), active: null };
  passTurn(expedition, [], context);
  return expedition;
}

/** What the active player is asked. */
export function ask({ world: conditions, parties, order, active }: Expedition): Ask {
  const opensRound = order.find((seat) => at(parties, seat).members > 0) === active;
  return { world: copy(conditions), party: copy(at(parties, must(active))), opensRound };
}

/** The active player's turn, which has passed `check`. */
export function takeTurn(expedition: Expedition, steps: readonly Step[], context: ExpeditionContext): void {
  const { world: conditions, parties, order } = expedition;
  const seat = must(expedition.active);
  const party = at(parties, seat);
  const plan = new TurnPlan({ world: conditions, party }, context.content);
  plan.follow(steps);
  context.emit({ type: 'travelled', seat, from: party.tile, steps: plan.steps });
  plan.carryOut();
  passTurn(expedition, order.slice(order.indexOf(seat) + 1), context);
}

/** Walks the party to the nearest of the safest tiles that it can reach, and scores nothing for it. */
export function timeOut(expedition: Expedition, context: ExpeditionContext): void {
  const { terrain, tile, actionsLeft } = new TurnPlan(ask(expedition), context.content);
  const nearestFirst = [...terrain.routesFrom(tile, actionsLeft)].sort(([, a], [, b]) => a.cost - b.cost);
  const [, route] = must(best(nearestFirst, ([end]) => -oddsAt(end, expedition.world, context.content).death));
  context.emit({ type: 'timed-out', seat: must(expedition.active) });
  takeTurn(expedition, movesAlong(route.tiles), context);
}

/** Highest first. Those who tie roll again among themselves. */
function rollForOrder(rolls: OpeningRoll[], rng: Rng): OpeningRoll[] {
  if (rolls.length < 2) return rolls;
  for (const { dice } of rolls) dice.push(rng.die());
  const groups = [6, 5, 4, 3, 2, 1].map((face) => rolls.filter(({ dice }) => dice.at(-1) === face));
  return groups.flatMap((tied) => rollForOrder(tied, rng));
}

function startingTile(seat: Seat, context: ExpeditionContext): TileId {
  const { content } = context;
  if (content.start === 'hold') return atlasOf(content).hold.id;
  const { result: continent, rolls } = rollOn(context.rng('camps'), START_TABLE);
  context.emit({ type: 'camped', seat, rolls, continent });
  return content.map.camps[continent];
}

function passTurn(expedition: Expedition, waiting: readonly Seat[], context: ExpeditionContext): void {
  const { world: conditions, parties, order } = expedition;
  const firstAlive = (seats: readonly Seat[]): Seat | null =>
    seats.find((seat) => at(parties, seat).members > 0) ?? null;
  expedition.active = firstAlive(waiting);
  if (expedition.active === null && conditions.round < ROUNDS) {
    beginRound(expedition, context);
    expedition.active = firstAlive(order);
  }
  if (expedition.active !== null) return;
  const points = parties.map((party) => scoreOf(party, context.content).total);
  context.emit({ type: 'ended', winners: winnersOf(parties, context.content), points });
}
