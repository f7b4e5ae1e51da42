import type { ReactNode } from 'react';
import { hasEnded } from '../../../phases.ts';
import { phrase, type Wording } from '../../../public/say.ts';
import type { Measure } from '../../../public/vocabulary.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { measuresOf } from '../public/subjects.ts';
import type { ObjectiveView } from '../public/types.ts';

const SHARES = 'Shares are bought at the markets, in Play.';
const CONTRACTS = phrase`Nations award contracts in Planning, and corporations bargain for them.`;
const WAYS: Partial<Record<Measure['type'], Wording>> = {
  cities: phrase`A city is won with Diplomacy bids in Planning, or by an army in Play.`,
  bases: phrase`A Commander builds bases on the map, with Military from the sheet.`,
  seas: 'The strongest fleet in a sea controls it.',
  presence: phrase`A Commander moves units on the map, with Military from the sheet.`,
  shares: SHARES,
  leads: SHARES,
  stakes: SHARES,
  contracts: CONTRACTS,
  clients: CONTRACTS,
  projects: 'A pair completes a project by winning at Partnerships.',
  resolutions: phrase`Vote cards go on resolutions at the Council, in Play.`,
  track: phrase`Its steps are special operations, which an Intelligence Officer runs.`,
};

/** Where in the game an unmet objective is pursued. */
export function Ways({ objective: { goal, completion } }: { objective: ObjectiveView }): ReactNode {
  const { board, say } = useFacts();
  const ways = new Set(measuresOf(goal).flatMap(({ type }) => WAYS[type] ?? []));
  if (ways.size === 0 || completion === 1 || hasEnded(board)) return null;
  return <p className="muted">{[...ways].map((way) => say(way)).join(' ')}</p>;
}
