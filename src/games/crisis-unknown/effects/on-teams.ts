import { best } from '../../../engine/lists.ts';
import { spend } from '../../../engine/work.ts';
import { addModifier, post, postCapital, setBalance } from '../ledger.ts';
import { drawCards, gainCard, loseRandomCard } from '../modules/cards/deck.ts';
import { isBaseSite, openBase } from '../modules/map/territory.ts';
import { powerOf, unitsOf } from '../modules/map/units.ts';
import { reveal } from '../modules/operations/reports.ts';
import { settleCity } from '../modules/planning/cities.ts';
import { isNation, membersOf } from '../public/board.ts';
import { meant } from '../public/conditions.ts';
import { LIMITS } from '../public/limits.ts';
import type { NationId, TeamId } from '../public/terms.ts';
import type { Effect, Scope, Who } from '../public/vocabulary.ts';
import { ministryOf } from '../state.ts';
import type { Turn } from '../turn.ts';

export type EffectOf<Type extends Effect['type']> = Extract<Effect, { type: Type }>;

type TeamEffect = Exclude<Extract<Effect, { who: Who }>, { type: 'pact' }>;

const TEAM_WORK = 5;
const STANDING = { stability: 'stability', 'base-support': 'baseSupport', air: 'air', warheads: 'warheads' } as const;

export function applyToTeam(turn: Turn, team: TeamId, effect: TeamEffect, scope: Scope, cause: string): void {
  const { board } = turn;
  spend(TEAM_WORK);
  switch (effect.type) {
    case 'capital':
      postCapital(turn, team, effect.amount, cause);
      break;
    case 'draw':
      drawCards(turn, team, effect.amount);
      break;
    case 'card':
      gainCard(turn, team, effect.card);
      break;
    case 'backing':
      post(turn, { type: 'backing', team, backing: effect.backing }, 1, cause);
      break;
    case 'discard':
      loseRandomCard(turn, team);
      break;
    case 'steal': {
      const card = scope.self === team ? undefined : loseRandomCard(turn, team);
      if (card && scope.self) gainCard(turn, scope.self, card);
      break;
    }
    case 'project-steps': {
      const own = board.ventures.filter((venture) => membersOf(venture).includes(team));
      const furthest = best(own, ({ steps }) => steps);
      if (!furthest) break;
      post(turn, { type: 'venture', nation: furthest.nation, corporation: furthest.corporation }, effect.amount, cause);
      break;
    }
    case 'shares': {
      const market = meant(effect.market, scope);
      if (market && !isNation(board, team)) post(turn, { type: 'shares', team, market }, effect.amount, cause);
      break;
    }
    case 'reveal':
      for (const reader of scope.self ? [scope.self] : (scope.backers ?? [])) reveal(turn, reader, effect.secret, team);
      break;
    default:
      if (isNation(board, team)) applyToNation(turn, team, effect, scope, cause);
  }
}

function applyToNation(turn: Turn, team: NationId, effect: TeamEffect, scope: Scope, cause: string): void {
  const city = 'city' in effect ? meant(effect.city, scope) : undefined;
  switch (effect.type) {
    case 'stability':
    case 'base-support':
    case 'air':
    case 'warheads':
      post(turn, { type: 'standing', team, field: STANDING[effect.type] }, effect.amount, cause);
      break;
    case 'support':
      post(turn, { type: 'budget', team, field: 'nextSupport' }, effect.amount, cause);
      break;
    case 'votes':
      changeVotes(turn, team, effect.amount, cause);
      break;
    case 'power':
      for (const { id } of unitsOf(turn, team)) post(turn, { type: 'power', unit: id }, effect.amount, cause);
      break;
    case 'sabotage': {
      const strongest = best(unitsOf(turn, team), (unit) => powerOf(turn, unit));
      if (strongest) setBalance(turn, { type: 'power', unit: strongest.id }, 0, cause);
      break;
    }
    case 'guard':
      ministryOf(turn.state, team).guardedUntil = turn.board.round + 1;
      break;
    case 'influence':
      if (!city) break;
      post(turn, { type: 'influence', team, city }, effect.amount, cause);
      settleCity(turn, city);
      break;
    case 'base':
      if (city && isBaseSite(turn, team, city)) openBase(turn, team, city);
  }
}

/** Cards that are lost before they are dealt come out of the deal. */
function changeVotes(turn: Turn, team: NationId, amount: number, cause: string): void {
  const { phase, round } = turn.board;
  if (amount > 0 || phase === 'play') post(turn, { type: 'standing', team, field: 'votes' }, amount, cause);
  else if (turn.board.modifiers.length < LIMITS.modifiers) {
    const until = phase === 'results' ? round + 1 : round;
    addModifier(turn, { rule: 'extraVotes', amount, team, place: null, until, cause });
  }
}
