import { spend } from '../../../engine/work.ts';
import { addModifier, post } from '../ledger.ts';
import { tableResolution } from '../modules/council/motions.ts';
import { aid } from '../modules/crisis/aid.ts';
import { ally } from '../modules/map/pacts.ts';
import { yardsOf } from '../modules/map/public/orders.ts';
import { liberate, ruin } from '../modules/map/territory.ts';
import { raiseUnit } from '../modules/map/units.ts';
import { unalign } from '../modules/planning/cities.ts';
import { isNation } from '../public/board.ts';
import { holds, meant, teamsMeant } from '../public/conditions.ts';
import { LIMITS } from '../public/limits.ts';
import { get } from '../public/lookup.ts';
import { REBELS, ROGUE } from '../public/terms.ts';
import type { Effect, Scope, Targets } from '../public/vocabulary.ts';
import type { Turn } from '../turn.ts';
import { applyToTeam, type EffectOf } from './on-teams.ts';

const EFFECT_WORK = 10;

/** An effect on a team that is not in the game, or is of the wrong kind for it, is passed over. */
export function applyEffects(turn: Turn, effects: readonly Effect[], scope: Scope, cause: string): void {
  spend(effects.length * EFFECT_WORK);
  for (const effect of effects) applyEffect(turn, effect, scope, cause);
}

function applyEffect(turn: Turn, effect: Effect, scope: Scope, cause: string): void {
  const { board } = turn;
  const nations = (who: string): string[] => teamsMeant(board, who, scope).filter((team) => isNation(board, team));
  const city = 'city' in effect && effect.city !== undefined ? meant(effect.city, scope) : undefined;
  switch (effect.type) {
    case 'garrison':
      if (city) post(turn, { type: 'garrison', city }, effect.amount, cause);
      break;
    case 'unalign':
    case 'liberate':
    case 'ruin':
      if (city) ({ unalign, liberate, ruin })[effect.type](turn, city, cause);
      break;
    case 'market-size': {
      const market = meant(effect.market, scope);
      if (market) post(turn, { type: 'market-size', market }, effect.amount, cause);
      break;
    }
    case 'unit':
      raise(turn, effect, scope, cause);
      break;
    case 'pact':
      for (const one of nations(effect.who)) for (const other of nations(effect.with)) ally(turn, one, other);
      break;
    case 'rule':
      changeRule(turn, effect, scope, cause);
      break;
    case 'table':
      table(turn, effect.resolution, scope);
      break;
    case 'track':
      if (effect.storyline in board.tracks)
        post(turn, { type: 'track', storyline: effect.storyline }, effect.amount, cause);
      break;
    case 'mark':
    case 'unmark':
      if (effect.city === undefined || city) setMark(turn, effect.mark, city ?? null, effect.type === 'mark');
      break;
    case 'aid':
      aid(turn, scope.self ?? null, effect.front, effect.amount, cause);
      break;
    case 'threat':
      post(turn, { type: 'threat' }, effect.amount, cause);
      break;
    case 'headline':
      turn.emit({ type: 'headline', text: effect.text });
      break;
    case 'chance':
      applyEffects(
        turn,
        turn.rng('chance').int(100) < effect.percent ? effect.effects : effect.otherwise,
        scope,
        cause,
      );
      break;
    case 'if':
      applyEffects(turn, holds(turn, effect.condition, scope) ? effect.effects : effect.otherwise, scope, cause);
      break;
    default:
      for (const team of teamsMeant(board, effect.who, scope)) applyToTeam(turn, team, effect, scope, cause);
  }
}

/** With no region, a nation's unit appears at home, and rebels in the homeland of the nation concerned. */
function raise(turn: Turn, { owner: who, kind, power, region }: EffectOf<'unit'>, scope: Scope, cause: string): void {
  const { board, scenario } = turn;
  const stateless = who === REBELS || who === ROGUE;
  for (const owner of stateless ? [who] : teamsMeant(board, who, scope).filter((team) => isNation(board, team))) {
    const host = stateless ? (scope.nation ?? scope.self ?? '') : owner;
    const place = region ?? (isNation(board, host) ? yardsOf(host, kind, scenario)[0] : undefined);
    if (place) raiseUnit(turn, { owner, kind, region: place, power }, cause);
  }
}

function changeRule(turn: Turn, effect: EffectOf<'rule'>, scope: Scope, cause: string): void {
  const { board } = turn;
  const { rule, amount, who, rounds } = effect;
  const place = effect.place === undefined ? null : meant(effect.place, scope);
  if (place === undefined) return;
  const until = rounds === undefined ? null : board.round + rounds;
  for (const team of who === undefined ? [null] : teamsMeant(board, who, scope)) {
    if (board.modifiers.length < LIMITS.modifiers) addModifier(turn, { rule, amount, team, place, until, cause });
  }
}

/** A template is aimed at whatever the effect itself was. */
function table(turn: Turn, resolution: string, scope: Scope): void {
  const kinds = get(turn.scenario.resolutions, resolution).targets;
  if (kinds.some((kind) => scope[kind] === undefined) || turn.board.council.motions.length >= LIMITS.motions) return;
  const targets: Targets = Object.fromEntries(kinds.map((kind) => [kind, scope[kind]]));
  tableResolution(turn, resolution, targets, null);
}

function setMark({ board }: Turn, mark: string, city: string | null, recorded: boolean): void {
  board.marks = board.marks.filter((other) => other.mark !== mark || other.city !== city);
  if (recorded) board.marks.push({ mark, city });
}
