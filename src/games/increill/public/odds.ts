import { at, range, sum } from '../../../engine/lists.ts';
import { getOrMake } from '../../../engine/memo.ts';
import { atlasOf, type Hazard, type Tile } from './atlas.ts';
import {
  DISASTER_ROLLS,
  DISASTER_TABLE,
  type DiceTable,
  HAZARDS,
  type HazardId,
  type Island,
  locationTable,
  ROUNDS,
} from './tables.ts';
import { departedIsland } from './terrain.ts';
import type { Conditions, Content, Party } from './types.ts';

export interface Threat {
  hazard: Hazard;
  effect: 'death' | 'injury';
  chance: number;
}

/** What the start of the next round may do to a party that ends its turn on a tile. */
export interface Odds {
  /** The chance of losing at least one member. */
  death: number;
  injury: number;
  /** The island leaves, and takes the whole party. */
  adrift: boolean;
  threats: Threat[];
}

/** The chance of each set of hazards that a round's rolls can strike. A set has a bit for each hazard. */
type Falls = Map<number, number>;

const SAFE: Odds = { death: 0, injury: 0, adrift: false, threats: [] };
const ADRIFT: Odds = { death: 1, injury: 0, adrift: true, threats: [] };

const falls = new Map<Content['tsunamiDice'], Falls>();
const charts = new WeakMap<Content, Map<Island | null, Odds[]>>();

export function oddsAt(tile: Tile, { round, drift }: Conditions, content: Content): Odds {
  if (round >= ROUNDS) return SAFE;
  const departed = departedIsland({ round: round + 1, drift });
  const known = getOrMake(charts, content, () => new Map<Island | null, Odds[]>());
  const chart = getOrMake(known, departed, () =>
    atlasOf(content).tiles.map((each) => workOut(each, departed, content)),
  );
  return at(chart, tile.index);
}

function workOut(tile: Tile, departed: Island | null, content: Content): Odds {
  if (tile.island === departed) return ADRIFT;
  const hazards = atlasOf(content).hazards.filter(({ island }) => island !== departed);
  const deadly = hazards.filter(({ kills }) => kills.has(tile));
  const harmful = hazards.filter(({ injures }) => injures.has(tile));
  const threats = (sources: Hazard[], effect: Threat['effect']): Threat[] =>
    sources.map((hazard) => ({ hazard, effect, chance: chanceOfAny([hazard], content) }));
  return {
    death: chanceOfAny(deadly, content),
    injury: chanceOfAny(harmful, content),
    adrift: false,
    threats: [...threats(deadly, 'death'), ...threats(harmful, 'injury')],
  };
}

/** A tsunami takes one member under either option, since the rulebook says so of it alone. */
export function membersKilled({ kind }: Hazard, { members }: Party, { lethality }: Content): number {
  return lethality === 'party' && kind !== 'tsunami' ? members : 1;
}

/** Whether the next round's dice could take every member of a party that camps with these odds. */
export function couldWipeOut({ adrift, threats }: Odds, party: Party, content: Content): boolean {
  const losses = threats
    .filter(({ effect }) => effect === 'death')
    .map(({ hazard }) => membersKilled(hazard, party, content))
    .sort((a, b) => b - a);
  return adrift || sum(losses.slice(0, DISASTER_ROLLS)) >= party.members;
}

/** The exact chance that one round's rolls strike at least one of these hazards. */
export function chanceOfAny(hazards: readonly Hazard[], { tsunamiDice }: Content): number {
  const wanted = bitsOf(hazards.map(({ id }) => id));
  let total = 0;
  for (const [bits, chance] of getOrMake(falls, tsunamiDice, () => everyFall(tsunamiDice)))
    if (bits & wanted) total += chance;
  return total;
}

function everyFall(tsunamiDice: Content['tsunamiDice']): Falls {
  const totals = new Map<number, number>();
  const roll = (left: number, struck: HazardId[], chance: number): void => {
    if (left === 0) {
      totals.set(bitsOf(struck), (totals.get(bitsOf(struck)) ?? 0) + chance);
      return;
    }
    for (const [kind, ofKind] of chancesOn(DISASTER_TABLE, [])) {
      if (kind === 'none') roll(left - 1, struck, chance * ofKind);
      else {
        for (const [hazard, ofHazard] of chancesOn(locationTable(kind, tsunamiDice), struck)) {
          roll(left - 1, [...struck, hazard], chance * ofKind * ofHazard);
        }
      }
    }
  };
  roll(DISASTER_ROLLS, [], 1);
  return totals;
}

function bitsOf(hazards: readonly HazardId[]): number {
  return sum(hazards.map((id) => 1 << HAZARDS.indexOf(id)));
}

/** The chance of each result of a table, when those already taken are rolled again. */
function chancesOn<Result>({ dice, rows }: DiceTable<Result>, taken: readonly Result[]): [Result, number][] {
  const waysToRoll = (total: number): number => (dice === 1 ? 1 : 6 - Math.abs(total - 7));
  const open = rows
    .filter(({ result }) => !taken.includes(result))
    .map(({ from, to, result }) => ({ result, ways: sum(range(to - from + 1).map((n) => waysToRoll(from + n))) }));
  const allWays = sum(open.map(({ ways }) => ways));
  return open.map(({ result, ways }) => [result, ways / allWays]);
}
