import { at, best, must, sum } from '../../../../engine/lists.ts';
import { addModifier, post } from '../../ledger.ts';
import { alliesOf, cityOf, isNation, teamOf, unitsOf } from '../../public/board.ts';
import type { Cause } from '../../public/causes.ts';
import { find, get, isSame } from '../../public/lookup.ts';
import { inForce, type Term, total } from '../../public/numbers.ts';
import { GARRISON, type RegionId, ROGUE, type Theater, type UnitId } from '../../public/terms.ts';
import type { Turn } from '../../turn.ts';
import { cityIn, DIE_SIDES, defendersOf, fightersIn, strengthOf, theaterOf } from './public/combat.ts';
import { type Attack, airIn, neighboursOf } from './public/orders.ts';
import type { Battle, BattleSide, Unit } from './public/types.ts';
import { countRogueLosses } from './strikes.ts';
import { occupy } from './territory.ts';
import { destroy, moveUnit, powerOf } from './units.ts';

const CAUSE: Cause = { id: 'battle' };

export interface Assault extends Attack {
  by: string;
}

type Origins = ReadonlyMap<UnitId, RegionId>;

/** A side with the units themselves, which its report only describes. */
interface Army {
  units: Unit[];
  report: BattleSide;
}

/** Battles are fought in random order. Two forces that attack each other fight once. */
export function fightBattles(turn: Turn, declared: Assault[], origins: Origins): void {
  const pending = turn.rng('battles').shuffle([...declared, ...rogueAssaults(turn)]);
  const reserveAir = ({ by, region, air }: Assault, sign: number): void => {
    const placed = turn.state.ministries[by]?.air;
    const theater = theaterOf(turn, region);
    if (placed) placed[theater] = airIn(placed, theater) - sign * air;
  };
  for (const assault of pending) reserveAir(assault, 1);
  for (let assault = pending.shift(); assault; assault = pending.shift()) {
    const { by, enemy, region } = assault;
    const index = pending.findIndex((other) => other.region === region && other.by === enemy && other.enemy === by);
    const counters = index < 0 ? [] : pending.splice(index, 1);
    if (isJoined(turn, assault)) fight(turn, assault, counters[0], origins);
    else for (const unfought of [assault, ...counters]) reserveAir(unfought, -1);
  }
}

/** Rogue units attack every nation that shares their region. */
function rogueAssaults(turn: Turn): Assault[] {
  const { board } = turn;
  const regions = new Set(unitsOf(turn, ROGUE).map(({ region }) => must(region)));
  return [...regions].flatMap((region) =>
    board.nations
      .filter((nation) => fightersIn(board, region, [nation]).length > 0)
      .map((enemy) => ({ by: ROGUE, region, enemy, air: 0 })),
  );
}

function isJoined({ board, scenario }: Turn, { by, enemy, region }: Assault): boolean {
  if (fightersIn(board, region, [by]).length === 0) return false;
  if (enemy !== GARRISON) return !alliesOf(board, by).includes(enemy) && fightersIn(board, region, [enemy]).length > 0;
  const { ruined, occupier } = cityOf(board, must(cityIn(region, scenario)).id);
  return !ruined && occupier === null;
}

function fight(turn: Turn, { by, enemy, region, air }: Assault, counter: Assault | undefined, origins: Origins): void {
  const { board, scenario } = turn;
  const attacker = muster(turn, region, [by], air, false);
  const defender = counter ? muster(turn, region, [enemy], counter.air, false) : defence(turn, region, by, enemy);
  const lead = total(attacker.report.lines) - total(defender.report.lines);
  const winner: Battle['winner'] = lead > 0 ? 'attacker' : lead === 0 && counter ? null : 'defender';
  const [victor, loser] = winner === 'attacker' ? [attacker, defender] : [defender, attacker];
  // The battle is told before its losses are entered, so they are worked out first.
  const fallen = winner === null ? [] : planDefeat(turn, region, loser, victor, Math.abs(lead), origins);
  const mutual = counter !== undefined;
  turn.emit({ type: 'battle', region, mutual, attacker: attacker.report, defender: defender.report, winner });
  for (const unit of winner === null ? [...attacker.units, ...defender.units] : victor.units) {
    post(turn, { type: 'power', unit: unit.id }, -1, CAUSE);
  }
  for (const unit of [...attacker.units, ...defender.units]) unit.seen = powerOf(turn, unit);
  for (const unit of fallen) destroy(turn, unit, CAUSE);
  const { retreat, lost } = loser.report;
  if (retreat !== null) for (const unit of loser.units) if (unit.region !== null) moveUnit(turn, unit, retreat);
  const nations = winner === null ? [] : victor.report.owners.filter((owner) => isNation(board, owner));
  for (const nation of nations) teamOf(board, nation).feats.battles++;
  if (nations.length > 0) countRogueLosses(turn, at(nations, 0), lost);
  if (enemy === GARRISON && winner === 'attacker') occupy(turn, by, must(cityIn(region, scenario)).id);
  unsettleMarkets(turn, theaterOf(turn, region));
}

/** Allies who are present defend together, with all the air power in the theater that no attack has claimed. */
function defence(turn: Turn, region: RegionId, attacker: string, enemy: string): Army {
  const { state, board } = turn;
  const owners = defendersOf(board, attacker, enemy).filter(
    (owner) => owner === enemy || fightersIn(board, region, [owner]).length > 0,
  );
  const theater = theaterOf(turn, region);
  const placed = owners.flatMap((owner) => state.ministries[owner] ?? []).map(({ air }) => air);
  const air = sum(placed.map((cards) => airIn(cards, theater)));
  for (const cards of placed) cards[theater] = 0;
  return muster(turn, region, owners, air, get(turn.scenario.regions, region).rugged);
}

function muster(turn: Turn, region: RegionId, owners: string[], air: number, entrenched: boolean): Army {
  const { board, scenario } = turn;
  const leader = at(owners, 0);
  const units = fightersIn(board, region, owners);
  const listed = units.map((unit) => ({
    unit: unit.id,
    owner: unit.owner,
    kind: unit.kind,
    power: powerOf(turn, unit),
  }));
  const garrison = leader === GARRISON ? cityOf(board, must(cityIn(region, scenario)).id).garrison : 0;
  const powers = listed.map(({ power }) => power);
  const strength = strengthOf(board, { owner: leader, powers, garrison, air, entrenched });
  const die = turn.rng('dice').die(DIE_SIDES);
  const lines: Term[] = [...strength, { cause: { id: 'die' }, amount: die }];
  return { units, report: { owners, units: listed, lines, air, die, lost: [], retreat: null } };
}

/** Fills in the loser's report, and returns the units that fall. Of equally weak ships, a carrier falls last. */
function planDefeat(turn: Turn, region: RegionId, loser: Army, victor: Army, margin: number, origins: Origins): Unit[] {
  const { board } = turn;
  const { report } = loser;
  const worth = (unit: Unit): number => powerOf(turn, unit) + (unit.kind === 'carrier' ? 0.5 : 0);
  const weakestFirst = loser.units.toSorted((one, other) => worth(one) - worth(other));
  const casualties = margin >= inForce(board, 'routMargin', at(report.owners, 0)) ? 2 : 1;
  const survivors = weakestFirst.slice(casualties);
  report.retreat = survivors.length > 0 ? refuge(turn, region, survivors, victor.report.owners, origins) : null;
  const fallen = report.retreat === null ? weakestFirst : weakestFirst.slice(0, casualties);
  const ids = fallen.map(({ id }) => id);
  report.lost = [...ids, ...board.map.units.filter(({ aboard }) => aboard && ids.includes(aboard)).map(({ id }) => id)];
  return fallen;
}

/** A neighbouring region free of the victors: the one that they came from, or else home, or else one with friends. */
function refuge(turn: Turn, region: RegionId, units: Unit[], victors: string[], origins: Origins): RegionId | null {
  const { board, scenario } = turn;
  const { owner } = at(units, 0);
  const open = neighboursOf(region, get(scenario.regions, region).terrain, scenario).filter(
    (next) => fightersIn(board, next, victors).length === 0,
  );
  const appeal = (next: RegionId): number => {
    if (units.some(({ id }) => origins.get(id) === next)) return 3;
    if (find(scenario.nations, owner)?.homeland.includes(next)) return 2;
    return fightersIn(board, next, [owner]).length > 0 ? 1 : 0;
  };
  return best(open, appeal) ?? null;
}

/** War raises the cost of a theater's markets until the end of the next round, however many battles there are. */
function unsettleMarkets(turn: Turn, theater: Theater): void {
  const { board, scenario } = turn;
  const cause: Cause = { id: 'war', theater };
  const amount = inForce(board, 'warShareCost');
  const until = board.round + 1;
  for (const { id: place } of scenario.markets.filter((market) => market.theater === theater)) {
    const war = board.modifiers.find((modifier) => isSame(modifier.cause, cause) && modifier.place === place);
    if (war) war.until = until;
    else if (amount > 0) addModifier(turn, { rule: 'shareCost', amount, team: null, place, until, cause });
  }
}
