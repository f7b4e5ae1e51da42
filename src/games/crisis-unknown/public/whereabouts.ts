import { hasEnded, type Phase, phaseOf } from '../phases.ts';
import { ROLES, type Role } from '../roles.ts';

export type Post = 'team-table' | 'anywhere' | 'council' | 'map' | 'markets' | 'partnerships';

export const POST_NAMES: Record<Post, string> = {
  'team-table': 'At your team’s table',
  anywhere: 'Wherever you like',
  council: 'At the Security Council',
  map: 'At the world map',
  markets: 'At the markets, by the world map',
  partnerships: 'At your Partnerships table',
};

/** Where a role must be. */
export function postOf(role: Role, now: { phase: Phase }): Post {
  const { post } = ROLES[role];
  if (hasEnded(now)) return 'anywhere';
  return phaseOf(now).inPlay || post === 'anywhere' ? post : 'team-table';
}
