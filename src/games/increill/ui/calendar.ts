import { GEOLOGY } from '../public/geology.ts';
import {
  COST,
  DEPARTURE_ROUND,
  DRIFT_ROUND,
  type Island,
  POINTS,
  REGION_NAMES,
  ROUNDS,
  SHELTER_ROUNDS,
  SPREADING_ROUND,
} from '../public/tables.ts';
import type { Content } from '../public/types.ts';
import { PICTURES } from './pictures.ts';

export interface Milestone {
  round: number;
  picture: string;
  title: string;
  rule: string;
  geology?: string;
}

/** What every game brings, in order. */
export function calendar(drift: Island | null, { rescues }: Content): Milestone[] {
  const island = drift ? REGION_NAMES[drift] : 'An island';
  const milestones: Milestone[] = [
    {
      round: SPREADING_ROUND,
      picture: PICTURES.spreading,
      title: 'Crossings rise',
      rule: 'The sea floor spreads, and opens the way to Poland and Corer.',
      geology: GEOLOGY.spreading,
    },
    {
      round: DRIFT_ROUND,
      picture: PICTURES.drift,
      title: `${island} drifts`,
      rule: `Two dice choose it: Poland on 6 or less, Corer on 7 or more. Crossing to or from it then takes ${COST.driftingCrossing} actions.`,
      geology: GEOLOGY.drift,
    },
    {
      round: DEPARTURE_ROUND,
      picture: PICTURES.departure,
      title: `${drift ? island : 'The island'} leaves`,
      rule: `Any party that ends round ${DEPARTURE_ROUND - 1} on it is lost.`,
      geology: GEOLOGY.departure,
    },
    ...SHELTER_ROUNDS.map((round) => ({
      round,
      picture: PICTURES.shelter,
      title: 'A shelter appears',
      rule: `It stays until the end of round ${round + 1}. The first rescue scores ${POINTS.rescue}, and ${rescues === 'round' ? 'so does any other in that round' : 'closes it'}.`,
    })),
    {
      round: ROUNDS,
      picture: PICTURES.end,
      title: 'Last round',
      rule: 'No disaster follows it, so camp where you like.',
    },
  ];
  return milestones.sort((a, b) => a.round - b.round);
}
