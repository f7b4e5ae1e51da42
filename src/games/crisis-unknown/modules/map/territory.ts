import { at } from '../../../../engine/lists.ts';
import { getOrMake } from '../../../../engine/memo.ts';
import { applyEffect } from '../../effects/apply.ts';
import { postStability, setBalance } from '../../ledger.ts';
import { cityOf, isNation } from '../../public/board.ts';
import type { Cause } from '../../public/causes.ts';
import { get, soleLeader } from '../../public/lookup.ts';
import { inForce } from '../../public/numbers.ts';
import type { CityId, NationId, RegionId } from '../../public/terms.ts';
import type { Turn } from '../../turn.ts';
import { fightersIn } from './public/combat.ts';
import { HOMECOMING } from './public/warheads.ts';
import { powerOf, relocate } from './units.ts';

export function occupy(turn: Turn, nation: NationId, city: CityId): void {
  cityOf(turn.board, city).occupier = nation;
  turn.emit({ type: 'occupation', city, nation, status: 'began' });
  postStability(turn, nation, -inForce(turn.board, 'occupationCost', nation), { id: 'occupation' });
}

/** Ends an occupation, and sends the occupying armies home. */
export function liberate(turn: Turn, city: CityId, cause: Cause): void {
  const { board, scenario } = turn;
  const { occupier } = cityOf(board, city);
  if (occupier === null) return;
  const home = at(get(scenario.nations, occupier).homeland, 0);
  endOccupation(turn, city);
  for (const army of fightersIn(board, get(scenario.cities, city).region, [occupier]))
    relocate(turn, army, home, cause);
}

export function ruin(turn: Turn, city: CityId, cause: Cause): void {
  const status = cityOf(turn.board, city);
  if (status.holder !== null) status.heldBefore = status.holder;
  endOccupation(turn, city);
  applyEffect(turn, { type: 'unalign', city }, {}, cause);
  setBalance(turn, { type: 'garrison', city }, 0, cause);
  status.ruined = true;
}

export function rebuild(turn: Turn, city: CityId, cause: Cause): void {
  const status = cityOf(turn.board, city);
  const { ruined, heldBefore: who } = status;
  if (!ruined) return;
  status.ruined = false;
  delete status.heldBefore;
  turn.emit({ type: 'rebuilt', city });
  setBalance(turn, { type: 'garrison', city }, get(turn.scenario.cities, city).start.garrison, cause);
  if (who) applyEffect(turn, { type: 'influence', who, city, amount: HOMECOMING }, {}, cause);
}

export function openBase(turn: Turn, nation: NationId, city: CityId): void {
  const { region } = get(turn.scenario.cities, city);
  turn.board.map.bases.push({ nation, region });
  turn.emit({ type: 'base', nation, region });
}

/** An occupation lasts as long as an army keeps it up, and a sea is the strongest fleet's. */
export function reviewTerritory(turn: Turn): void {
  const { board, scenario } = turn;
  for (const { id, region } of scenario.cities) {
    const { occupier } = cityOf(board, id);
    if (occupier !== null && fightersIn(board, region, [occupier]).length === 0) endOccupation(turn, id);
  }
  const fleets = new Map<RegionId, Map<string, number>>();
  for (const ship of board.map.units) {
    if (ship.kind === 'army' || ship.region === null) continue;
    const strengths = getOrMake(fleets, ship.region, () => new Map());
    strengths.set(ship.owner, (strengths.get(ship.owner) ?? 0) + 1 + powerOf(turn, ship));
  }
  board.map.control = {};
  for (const [sea, strengths] of fleets) {
    const strongest = soleLeader([...strengths.keys()], (owner) => strengths.get(owner) ?? 0);
    if (strongest !== null && isNation(board, strongest)) board.map.control[sea] = strongest;
  }
}

function endOccupation(turn: Turn, id: CityId): void {
  const city = cityOf(turn.board, id);
  if (city.occupier !== null) turn.emit({ type: 'occupation', city: id, nation: city.occupier, status: 'ended' });
  city.occupier = null;
}
