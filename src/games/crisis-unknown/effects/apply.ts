import { spend } from '../../../engine/work.ts';
import { isNation } from '../public/board.ts';
import type { Cause } from '../public/causes.ts';
import { meant, teamsMeant } from '../public/conditions.ts';
import type { CityId, FrontId, NationId, TeamId } from '../public/terms.ts';
import type { Effect, Scope, Who } from '../public/vocabulary.ts';
import type { Turn } from '../turn.ts';

const EFFECT_WORK = 10;
const TEAM_WORK = 5;

export function applyEffects(turn: Turn, effects: readonly Effect[], scope: Scope, cause: Cause): void {
  spend(effects.length * EFFECT_WORK);
  for (const effect of effects) applyEffect(turn, effect, scope, cause);
}

/** This is also how one module acts on the pieces of another, which may have been left out. So may a city. */
export function applyEffect(turn: Turn, effect: Effect, scope: Scope, cause: Cause): void {
  const city = 'city' in effect && effect.city ? meant(effect.city, scope) : undefined;
  if (city !== undefined && !(city in turn.board.cities)) return;
  turn.rules.effects[effect.type]?.(turn, effect, scope, cause);
}

/** Help on one of the crisis's fronts. */
export function aid(turn: Turn, team: TeamId | null, front: FrontId, amount: number, cause: Cause): void {
  applyEffect(turn, { type: 'aid', front, amount }, { self: team ?? undefined }, cause);
}

/** The teams that an effect falls on. One that is not in the game is passed over. */
export function teamsHit({ board }: Turn, who: Who, scope: Scope): TeamId[] {
  const teams = teamsMeant(board, who, scope);
  spend(teams.length * TEAM_WORK);
  return teams;
}

export function nationsHit(turn: Turn, who: Who, scope: Scope): NationId[] {
  return teamsHit(turn, who, scope).filter((team) => isNation(turn.board, team));
}

/** An effect that does the same to each of those that it falls on. */
export function forEachOf<Aimed extends { who: Who }>(
  hit: typeof teamsHit,
  act: (turn: Turn, team: TeamId, effect: Aimed, cause: Cause, scope: Scope) => void,
): (turn: Turn, effect: Aimed, scope: Scope, cause: Cause) => void {
  return (turn, effect, scope, cause) => {
    for (const team of hit(turn, effect.who, scope)) act(turn, team, effect, cause, scope);
  };
}

/** An effect on a city is passed over if none was chosen. */
export function onCity<Aimed extends { city: string }>(
  act: (turn: Turn, city: CityId, cause: Cause, effect: Aimed) => void,
): (turn: Turn, effect: Aimed, scope: Scope, cause: Cause) => void {
  return (turn, effect, scope, cause) => {
    const city = meant(effect.city, scope);
    if (city) act(turn, city, cause, effect);
  };
}
