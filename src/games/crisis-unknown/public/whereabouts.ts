import type { Phase, Role } from './terms.ts';

export type Station = 'team-table' | 'anywhere' | 'council' | 'map' | 'markets' | 'partnerships';

export const STATION_NAMES: Record<Station, string> = {
  'team-table': 'At your team’s table',
  anywhere: 'Wherever you like',
  council: 'At the Security Council',
  map: 'At the world map',
  markets: 'At the markets, by the world map',
  partnerships: 'At your Partnerships table',
};

const IN_PLAY: Record<Role, Station> = {
  representative: 'council',
  intelligence: 'anywhere',
  commander: 'map',
  'corporate-partnerships': 'partnerships',
  markets: 'markets',
  lobbyist: 'anywhere',
  'government-partnerships': 'partnerships',
};

/** Where a role must be. Only Intelligence Officers and Lobbyists are ever free during a round. */
export function stationOf(role: Role, phase: Phase): Station {
  if (phase === 'play') return IN_PLAY[role];
  if (phase === 'epilogue' || phase === 'over') return 'anywhere';
  return IN_PLAY[role] === 'anywhere' ? 'anywhere' : 'team-table';
}
