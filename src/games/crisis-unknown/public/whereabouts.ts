import { hasEnded, type Phase, phaseOf } from '../phases.ts';
import { ROLES, type Role } from '../roles.ts';
import { isAtTables, type Stage } from './stages.ts';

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

/** The places that a seat's roles tie it to, the one that wants it now first. One who only floats has none. */
export function postsOf(roles: readonly Role[], now: { phase: Phase; stage?: Stage }): Post[] {
  const held = roles.map((role) => postOf(role, now));
  const order: Post[] = isAtTables(now)
    ? ['partnerships', 'council', 'map', 'markets']
    : ['map', 'markets', 'council', 'partnerships'];
  return [...new Set([...order, ...held])].filter((post) => post !== 'anywhere' && held.includes(post));
}
