import { hasEnded, type Phase, phaseOf } from '../phases.ts';
import { FURTHER_ROLES, ROLES, type Role } from '../roles.ts';
import type { Board } from './board.ts';
import { phrase, type Wording } from './say.ts';
import { isAtTables, type Stage } from './stages.ts';

export type Post = 'team-table' | 'anywhere' | 'council' | 'map' | 'markets' | 'partnerships' | 'summit';

export const POST_NAMES: Record<Post, Wording> = {
  'team-table': 'At your team’s table',
  anywhere: 'Wherever you like',
  council: phrase`At the Security Council`,
  map: 'At the world map',
  markets: 'At the markets, by the world map',
  partnerships: 'At your Partnerships table',
  summit: 'At the summit',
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

/** Only a cast with some of the further roles has one. */
export function hasSummit({ teams }: Board): boolean {
  return Object.values(teams).some(({ seats }) =>
    FURTHER_ROLES.some((role) => role in seats && ROLES[role].post === 'summit'),
  );
}
