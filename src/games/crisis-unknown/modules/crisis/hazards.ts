import { range } from '../../../../engine/lists.ts';
import { aid, applyEffect } from '../../effects/apply.ts';
import { postCapital, postStability } from '../../ledger.ts';
import { masterOf, teamOf } from '../../public/board.ts';
import type { Cause } from '../../public/causes.ts';
import { get } from '../../public/lookup.ts';
import { type NationId, type RegionId, ROGUE } from '../../public/terms.ts';
import type { Crisis } from '../../scenario/types.ts';
import type { Turn } from '../../turn.ts';
import { cityIn } from '../map/public/combat.ts';
import { neighboursOf } from '../map/public/orders.ts';
import { JOINT_LANDING, nationsAt, postsFor } from './public/hazards.ts';
import type { CrisisStatus, Hazard } from './public/types.ts';

type Act = (turn: Turn, crisis: Crisis, status: CrisisStatus) => void;

/** What each hazard does as the crisis breaks, and as each of its rounds ends. */
export const HAZARD_RULES: Record<Hazard, { release?: Act; advance: Act }> = {
  stations: { advance: (turn, _crisis, status) => attend(turn, status, { id: 'station-kept' }) },
  contagion: {
    release: (turn, { regions }) => turn.emit({ type: 'outbreak', regions, status: 'spread' }),
    advance: advanceContagion,
  },
  uprising: {
    release(turn, crisis) {
      for (const region of crisis.regions) raiseRogue(turn, crisis, region);
    },
    advance(turn, crisis) {
      for (const _ of range(crisis.spread)) raiseRogue(turn, crisis, turn.rng('hazard').pick(crisis.regions));
    },
  },
  floods: { release: forecastFloods, advance: advanceFloods },
  landings: {
    advance(turn, _crisis, { regions }) {
      for (const region of regions) {
        const nations = nationsAt(turn.board, [region]);
        credit(turn, nations, nations.length > 1 ? JOINT_LANDING : 1, { id: 'landing-met' });
      }
    },
  },
  convoys: {
    advance(turn, { power }, { regions }) {
      for (const escort of regions.flatMap((sea) => turn.board.map.control[sea] ?? [])) {
        aid(turn, escort, 'map', 1, { id: 'convoy-escorted' });
        postCapital(turn, escort, power, { id: 'convoy-escorted' });
      }
    },
  },
};

function raiseRogue(turn: Turn, { power, title }: Crisis, region: RegionId): void {
  const kind = get(turn.scenario.regions, region).terrain === 'land' ? 'army' : 'cruiser';
  applyEffect(turn, { type: 'unit', owner: ROGUE, kind, region, power }, {}, { id: 'crisis', text: title });
}

/** The help counts once, and each of the nations gets the credit. */
function credit(turn: Turn, [first, ...others]: NationId[], amount: number, cause: Cause): void {
  if (first === undefined) return;
  aid(turn, first, 'map', amount, cause);
  for (const nation of others) teamOf(turn.board, nation).feats.aid += amount;
}

/** Each of the hazard's regions that a nation attends adds 1 to the front. Returns those regions. */
function attend(turn: Turn, { hazard, regions }: CrisisStatus, cause: Cause): RegionId[] {
  return regions.filter((region) => {
    const nations = nationsAt(turn.board, postsFor(hazard, region, turn.scenario));
    credit(turn, nations, 1, cause);
    return nations.length > 0;
  });
}

/** An outbreak that is stamped out altogether meets the front's whole need. */
function advanceContagion(turn: Turn, crisis: Crisis, status: CrisisStatus): void {
  const cleared = attend(turn, status, { id: 'outbreak-contained' });
  const infected = status.regions.filter((region) => !cleared.includes(region));
  if (cleared.length > 0) turn.emit({ type: 'outbreak', regions: cleared, status: 'contained' });
  const { need, progress } = status.fronts.map;
  if (infected.length === 0) aid(turn, null, 'map', Math.max(0, need - progress), { id: 'outbreak-over' });
  const exposed = new Set(infected.flatMap((region) => neighboursOf(region, 'land', turn.scenario)));
  const healthy = [...exposed].filter((region) => !status.regions.includes(region));
  const caught = turn.rng('hazard').shuffle(healthy).slice(0, crisis.spread);
  if (caught.length > 0) turn.emit({ type: 'outbreak', regions: caught, status: 'spread' });
  status.regions = [...infected, ...caught];
}

function forecastFloods(turn: Turn, { regions, spread }: Crisis, status: CrisisStatus): void {
  status.regions = turn
    .rng('hazard')
    .shuffle([...regions])
    .slice(0, Math.max(1, spread));
  turn.emit({ type: 'flood', regions: status.regions, status: 'forecast' });
}

function advanceFloods(turn: Turn, crisis: Crisis, status: CrisisStatus): void {
  const { board, scenario } = turn;
  const held = attend(turn, status, { id: 'coast-held' });
  const drowned = status.regions.filter((region) => !held.includes(region));
  if (held.length > 0) turn.emit({ type: 'flood', regions: held, status: 'held' });
  if (drowned.length > 0) turn.emit({ type: 'flood', regions: drowned, status: 'drowned' });
  for (const region of drowned) {
    const city = board.cities[cityIn(region, scenario)?.id ?? ''];
    const owner = board.nations.find((nation) => get(scenario.nations, nation).homeland.includes(region));
    const blamed = owner ?? (city && masterOf(city));
    if (blamed) postStability(turn, blamed, -crisis.power, { id: 'coast-drowned' });
  }
  if (board.round < board.rounds) forecastFloods(turn, crisis, status);
}
