import { sum } from '../../../../../engine/lists.ts';
import type { Board } from '../../../public/board.ts';
import type { TeamId } from '../../../public/terms.ts';
import { AMOUNTS, type Effect, type Targets } from '../../../public/vocabulary.ts';

const GOOD_TO_HAVE = new Set<Effect['type']>([...AMOUNTS, 'influence', 'shares']);
const BLOWS = new Set<Effect['type']>(['steal', 'discard', 'sabotage', 'disarm', 'reveal']);

/** 1 if effects single a team out for good, -1 if for ill, and otherwise 0. What befalls everyone is nobody's grievance. */
export function bearingOn(team: TeamId, effects: readonly Effect[], targets: Targets, board: Board): number {
  return Math.sign(sum(effects.map((effect) => bearingOfOne(team, effect, targets, board))));
}

function bearingOfOne(team: TeamId, effect: Effect, targets: Targets, board: Board): number {
  if (effect.type === 'chance' || effect.type === 'if') return bearingOn(team, effect.effects, targets, board);
  if (effect.type === 'liberate' || effect.type === 'unalign') {
    const city = board.cities[effect.city === '$city' ? (targets.city ?? '') : effect.city];
    if (effect.type === 'unalign') return city?.holder === team ? -1 : 0;
    if (!city?.occupier) return 0;
    return city.occupier === team ? -1 : Number(city.holder === team);
  }
  if (!('who' in effect)) return 0;
  const { who } = effect;
  if ((who === '$nation' ? targets.nation : who === '$corporation' ? targets.corporation : who) !== team) return 0;
  if (BLOWS.has(effect.type)) return -1;
  if (effect.type === 'rule') return Math.sign(effect.amount) * (/Cost$/.test(effect.rule) ? -1 : 1);
  return GOOD_TO_HAVE.has(effect.type) && 'amount' in effect ? Math.sign(effect.amount) : 0;
}
