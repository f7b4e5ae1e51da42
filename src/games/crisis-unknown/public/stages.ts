import { ROLES, type Role } from '../roles.ts';

/**
 * Whether some seat has a Partnerships table and another post besides. Play then has two stages, so that nobody is wanted
 * in two places at once: the tables first, and then the map and the markets.
 */
export function isInStages(seats: readonly { roles: readonly Role[] }[]): boolean {
  return seats.some(({ roles }) => {
    const posts = roles.map((role) => ROLES[role].post);
    return posts.includes('partnerships') && (posts.includes('map') || posts.includes('markets'));
  });
}

export type Stage = 'tables' | 'map-and-markets';

/** Whether Play is in its first stage. The map and the markets are then laid out, and take drafts but no moves. */
export function isAtTables({ stage }: { stage?: Stage | undefined }): boolean {
  return stage === 'tables';
}
