import type { Ask } from '../../../public/actions.ts';
import type { Area, MarketId, RegionId, TeamId } from '../../../public/terms.ts';
import type { Targets } from '../../../public/vocabulary.ts';

export const EFFORTS = ['none', 'usual', 'utmost'] as const;

/** What a team's people have told its autopilots to aim for. */
export interface Guidance {
  /** The objective that comes first. */
  first: string | null;
  oppose: TeamId | null;
  spare: TeamId | null;
  crisis: (typeof EFFORTS)[number];
}

export const NO_GUIDANCE: Guidance = { first: null, oppose: null, spare: null, crisis: 'usual' };

/** Only what is named changes, so that teammates' taps add up. No team is both opposed and spared. */
export function revised(guidance: Guidance, change: Partial<Guidance>): Guidance {
  const unless = (team: TeamId | null, other: TeamId | null | undefined): TeamId | null =>
    team === other ? null : team;
  const { first = guidance.first, crisis = guidance.crisis } = change;
  const { oppose = unless(guidance.oppose, change.spare), spare = unless(guidance.spare, change.oppose) } = change;
  return { first, oppose, spare, crisis };
}

/** One thing that an autopilot means to do in this round, as matters stand. */
export type Intention =
  /** It goes to any one of the `regions`. The `cost` is in Military. */
  | { type: 'mission'; regions: RegionId[]; enemy: string | null; base: boolean; there: boolean; cost: number }
  | { type: 'motion'; motion: string }
  /** One that is not `funded` is what it would run with more. */
  | { type: 'operation'; operation: string; targets: Targets; funded: boolean }
  | { type: 'partner'; partner: TeamId; project: string | null }
  | { type: 'shares'; market: MarketId; shares: number }
  | { type: 'donation'; amount: number }
  | { type: 'contracts'; areas: Area[] };

/** The kind of decision in which each is carried out, and so the role whose it is. */
export const CARRIED_OUT_IN = {
  mission: 'orders',
  motion: 'council',
  operation: 'operations',
  partner: 'partner',
  shares: 'buy',
  donation: 'buy',
  contracts: 'lobby',
} as const satisfies Record<Intention['type'], Ask['type']>;
