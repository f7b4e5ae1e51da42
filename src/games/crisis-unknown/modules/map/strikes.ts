import { aid } from '../../effects/apply.ts';
import { post, postStability } from '../../ledger.ts';
import { standingOf, teamOf } from '../../public/board.ts';
import type { Cause } from '../../public/causes.ts';
import { get } from '../../public/lookup.ts';
import { inForce } from '../../public/numbers.ts';
import { type NationId, type RegionId, ROGUE, type UnitId } from '../../public/terms.ts';
import type { Turn } from '../../turn.ts';
import { cityIn } from './public/combat.ts';
import { ruin } from './territory.ts';
import { destroy } from './units.ts';

const CAUSE: Cause = { id: 'strike' };

export function strike(turn: Turn, nation: NationId, region: RegionId): void {
  const { board, scenario } = turn;
  if (standingOf(board, nation).warheads === 0) return;
  const victims = board.map.units.filter((unit) => unit.region === region);
  turn.emit({ type: 'strike', nation, region, destroyed: victims.map(({ id }) => id) });
  const lost = victims.filter(({ aboard }) => aboard === null).flatMap((unit) => destroy(turn, unit, CAUSE));
  countRogueLosses(turn, nation, lost);
  board.map.bases = board.map.bases.filter((base) => base.region !== region);
  const city = cityIn(region, scenario);
  if (city) ruin(turn, city.id, CAUSE);
  teamOf(board, nation).feats.strikes++;
  post(turn, { type: 'standing', team: nation, field: 'warheads' }, -1, CAUSE);
  post(turn, { type: 'standing', team: nation, field: 'baseSupport' }, -inForce(board, 'strikeSupport', nation), CAUSE);
  postStability(turn, nation, -inForce(board, 'strikeStability', nation), CAUSE);
  for (const other of board.nations) {
    const wasHit = get(scenario.nations, other).homeland.includes(region);
    if (wasHit) postStability(turn, other, -inForce(board, 'homelandHit', other), { id: 'homeland-struck' });
    postStability(turn, other, -inForce(board, 'fallout', other), { id: 'fallout' });
  }
  post(turn, { type: 'threat' }, inForce(board, 'strikeThreat'), CAUSE);
}

/** In an uprising, each rogue unit that a nation destroys is help on the map's front. */
export function countRogueLosses(turn: Turn, nation: NationId, lost: readonly UnitId[]): void {
  if (turn.board.crisis?.hazard !== 'uprising') return;
  aid(turn, nation, 'map', lost.filter((id) => id.startsWith(`${ROGUE}:`)).length, { id: 'rogues-destroyed' });
}
