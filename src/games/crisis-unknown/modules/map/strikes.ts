import { aid } from '../../effects/apply.ts';
import { post, postMilitary, postStability, roomFor } from '../../ledger.ts';
import { teamOf } from '../../public/board.ts';
import type { Cause } from '../../public/causes.ts';
import { clamp, get, remove } from '../../public/lookup.ts';
import { inForce } from '../../public/numbers.ts';
import { type NationId, type RegionId, ROGUE, type UnitId } from '../../public/terms.ts';
import type { Turn } from '../../turn.ts';
import { cityIn } from './public/combat.ts';
import { armedBy, isReady } from './public/warheads.ts';
import { ruin } from './territory.ts';
import { destroy } from './units.ts';

const CAUSE: Cause = { id: 'strike' };

/** One whose warhead has been disarmed since it was ordered is refunded. */
export function strike(turn: Turn, nation: NationId, region: RegionId): void {
  const { board, scenario } = turn;
  const warhead = armedBy(board, nation).find((one) => one.region === region && isReady(board, one));
  if (!warhead) {
    postMilitary(turn, nation, inForce(board, 'strikeCost', nation), { id: 'launch-cancelled' });
    return;
  }
  remove(board.map.armed, warhead);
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
  const threat = roomFor(turn, { type: 'threat' }, inForce(board, 'strikeThreat'));
  board.map.fallout += threat;
  post(turn, { type: 'threat' }, threat, CAUSE);
}

/** Works off threat that strikes have added, and no other. */
export function cleanUp(turn: Turn, amount: number, cause: Cause): void {
  const { map } = turn.board;
  const cleared = clamp(amount, 0, map.fallout);
  map.fallout -= cleared;
  post(turn, { type: 'threat' }, -cleared, cause);
}

/** In an uprising, each rogue unit that a nation destroys is help on the map's front. */
export function countRogueLosses(turn: Turn, nation: NationId, lost: readonly UnitId[]): void {
  if (turn.board.crisis?.hazard !== 'uprising') return;
  aid(turn, nation, 'map', lost.filter((id) => id.startsWith(`${ROGUE}:`)).length, { id: 'rogues-destroyed' });
}
