import { range } from '../../../engine/lists.ts';
import type { Rng } from '../../../engine/rng.ts';
import { plural } from '../../../engine/words.ts';
import type { Tile } from './atlas.ts';
import { COST, POINTS } from './tables.ts';
import { Terrain } from './terrain.ts';
import type { Action, Conditions, Content, Party, Situation, Step, TileId } from './types.ts';

const SAMPLED_TURNS = 8;

/** An action for each member. An injury takes some away, but never the last. */
export function actionsOf({ members, injured }: Party, { injuryPenalty }: Content): number {
  return Math.max(members - (injured ? injuryPenalty : 0), Math.min(members, 1));
}

/** What is left of a shelter after a rescue in this round. */
export function shelterAfterRescue(
  { shelter }: Conditions,
  round: number,
  { rescues }: Content,
): Conditions['shelter'] {
  return shelter && rescues === 'round' ? { tile: shelter.tile, until: round } : null;
}

/** A turn as far as it has been planned. */
export class TurnPlan {
  readonly terrain: Terrain;
  readonly steps: Step[] = [];
  readonly mapped: TileId[] = [];
  tile: Tile;
  actionsLeft: number;
  points = 0;
  rescued = false;
  readonly #start: Situation;
  readonly #content: Content;

  constructor(start: Situation, content: Content, terrain = new Terrain(start.world, content)) {
    this.terrain = terrain;
    this.tile = terrain.atlas.tile(start.party.tile);
    this.actionsLeft = actionsOf(start.party, content);
    this.#start = start;
    this.#content = content;
  }

  /** Why this step cannot come next. */
  refusal(step: Step): string | undefined {
    const obstacle = this.#obstacle(step);
    if (obstacle || this.cost(step) <= this.actionsLeft) return obstacle;
    const deed = step.type === 'move' ? `Moving to ${step.to}` : step.type === 'map' ? 'Mapping' : 'A rescue';
    return `${deed} takes ${plural(this.cost(step), 'action')}, and you have ${this.actionsLeft || 'none'} left.`;
  }

  cost(step: Step): number {
    const link = step.type === 'move' && this.tile.links.find(({ to }) => to.id === step.to);
    return link ? this.terrain.cost(link) : COST[step.type];
  }

  /** Takes steps in order, until one is refused. Returns the reason if one is. */
  follow(steps: readonly Step[]): string | undefined {
    for (const step of steps) {
      const reason = this.refusal(step);
      if (reason) return reason;
      this.#take(step);
    }
    return undefined;
  }

  hasMapped({ id }: Tile): boolean {
    return this.mapped.includes(id) || this.#start.party.mapped.includes(id);
  }

  /** Why a tile could not be mapped or its shelter taken, even with actions to spare. */
  obstacleAt(tile: Tile, deed: 'map' | 'rescue'): string | undefined {
    if (deed === 'rescue') {
      const waiting = this.#start.world.shelter?.tile === tile.id && !this.rescued;
      return waiting ? undefined : `There is nobody to rescue at ${tile.id}.`;
    }
    if (tile.ground === 'hold') return 'The Hold cannot be mapped.';
    return this.hasMapped(tile) ? `${tile.id} is already on your chart.` : undefined;
  }

  /** Changes the party and the conditions that it was planned from. */
  carryOut(): void {
    const { world: conditions, party } = this.#start;
    party.tile = this.tile.id;
    party.mapped.push(...this.mapped);
    party.injured = false;
    if (!this.rescued) return;
    party.rescues++;
    conditions.shelter = shelterAfterRescue(conditions, conditions.round, this.#content);
  }

  #take(step: Step): void {
    this.actionsLeft -= this.cost(step);
    this.steps.push({ ...step });
    if (step.type === 'move') this.tile = this.terrain.atlas.tile(step.to);
    else if (step.type === 'map') {
      this.mapped.push(this.tile.id);
      this.points += this.tile.points;
    } else {
      this.rescued = true;
      this.points += POINTS.rescue;
    }
  }

  #obstacle(step: Step): string | undefined {
    const { tile, terrain } = this;
    if (step.type !== 'move') return this.obstacleAt(tile, step.type);
    const link = tile.links.find(({ to }) => to.id === step.to);
    if (link) return terrain.barrier(link);
    return terrain.atlas.find(step.to) ? `${step.to} is not next to ${tile.id}.` : `There is no land at ${step.to}.`;
  }
}

export function movesAlong(tiles: readonly Tile[]): Step[] {
  return tiles.map(({ id }) => ({ type: 'move', to: id }));
}

export function check(ask: Situation, { steps }: Action, content: Content): string | undefined {
  return new TurnPlan(ask, content).follow(steps);
}

/** Some turns walked at random, and staying put. */
export function candidates(ask: Situation, rng: Rng, content: Content): Action[] {
  const terrain = new Terrain(ask.world, content);
  const walks = range(SAMPLED_TURNS).map(() => wander(new TurnPlan(ask, content, terrain), rng));
  const distinct = new Map([...walks, []].map((steps) => [JSON.stringify(steps), { steps }]));
  return [...distinct.values()];
}

/** Picks evenly among the kinds of step that are open, until none is. */
function wander(plan: TurnPlan, rng: Rng): Step[] {
  while (plan.actionsLeft > 0) {
    const moves = movesAlong(plan.tile.links.map(({ to }) => to)).filter((step) => !plan.refusal(step));
    const open = (['map', 'rescue'] as const).map((type): Step => ({ type })).filter((step) => !plan.refusal(step));
    if (moves.length > 0) open.push(rng.pick(moves));
    if (open.length === 0) break;
    plan.follow([rng.pick(open)]);
  }
  return plan.steps;
}
