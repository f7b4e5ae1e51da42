import type { Hall } from '../../engine/game.ts';
import { at, must } from '../../engine/lists.ts';
import type { Seat, Station } from '../../engine/types.ts';
import { withdrawReadiness } from '../../megagame/readiness.ts';
import { NO_TALKING } from '../partnerships/public/narrate.ts';
import { checkEnough } from './cast.ts';
import { format1CodeKey } from './format-1.ts';
import type { CrisisUnknown } from './game.ts';
import { phaseOf } from './phases.ts';
import { membersOf, teamOf, teamsOf } from './public/board.ts';
import { phaseName } from './public/clocks.ts';
import { isRenamed } from './public/glossary.ts';
import { sayIn } from './public/say.ts';
import { ENOUGH_OF_A_KIND, MODULE_NAMES } from './public/terms.ts';
import { hasSummit, type Post, postOf, postsOf } from './public/whereabouts.ts';
import { isReporter, ROLES, type Role } from './roles.ts';
import type { State } from './state.ts';

const MODULE_ROOMS = ['council', 'map', 'markets'] as const;

const TEAM_ALIASES: Record<string, string[]> = {
  'United States': ['US', 'USA', 'America', 'United States of America'],
  China: ['CN', 'CHN', 'PRC', 'People’s Republic of China'],
  'European Union': ['EU', 'Europe'],
  Japan: ['JP', 'JPN'],
  Russia: ['RU', 'RUS', 'Russian Federation'],
  'United Kingdom': ['UK', 'GB', 'GBR', 'Britain', 'Great Britain'],
  'South Korea': ['KR', 'KOR', 'SK', 'ROK', 'Korea', 'S. Korea', 'Republic of Korea', 'Korea South'],
  Australia: ['AU', 'AUS', 'Oz', 'Aussie'],
};

export const hall: Hall<CrisisUnknown> = {
  teamRules: ({ words }) => ({
    fewestOfAKind: ENOUGH_OF_A_KIND,
    aliases: TEAM_ALIASES,
    kinds: (['nation', 'corporation'] as const)
      .filter((kind) => isRenamed(words, kind))
      .flatMap((kind) => [must(words?.[kind]).one, must(words?.[kind]).many]),
  }),
  phase: ({ board }) => (phaseOf(board).pace === 'final' ? undefined : phaseName(board)),
  rounds: ({ history, board }) => ({ done: history.length, of: board.rounds }),

  keepOnly(scenario, teams) {
    const keep = <Team extends { id: string }>(team: Team): Team => ({ ...team, playing: teams.includes(team.id) });
    const [nations, corporations] = [scenario.nations.map(keep), scenario.corporations.map(keep)];
    return checkEnough(scenario, teams) ?? { content: { ...scenario, nations, corporations } };
  },

  handOver: withdrawReadiness,
  rooms({ board, seating }, scenario) {
    const say = sayIn(scenario);
    const named = (team: string): string => teamOf(board, team).name;
    const pairs = phaseOf(board).inPlay && !board.daily ? board.pairs : [];
    return [
      { id: 'lounge', name: 'The lounge' },
      ...MODULE_ROOMS.map((id) => ({ id, name: say(MODULE_NAMES[id]) })),
      ...(hasSummit(board) ? [{ id: 'summit', name: 'The summit' }] : []),
      ...teamsOf(board).map((team) => ({ id: `team:${team}`, name: named(team) })),
      ...seating
        .filter(({ roles }) => isReporter(roles))
        .slice(0, 1)
        .map(({ team }) => ({ id: `team:${team}`, name: 'The press room' })),
      ...pairs.map((pair, index) => ({
        id: `pair:${index}`,
        name: `Partnerships: ${membersOf(pair).map(named).join(' and ')}`,
      })),
    ];
  },

  station,

  format1CodeKey,
};

/** Those who may go anywhere start from their team's table. */
function station({ board, seating }: State, seat: Seat): Station {
  const { team, roles } = at(seating, seat);
  if (board.daily) return dailyStation(team, roles);
  const pair = board.pairs.findIndex((partners) => membersOf(partners).includes(team));
  const roomOf = (post: Post): string =>
    post === 'team-table' ? `team:${team}` : post === 'partnerships' ? `pair:${pair}` : post;
  const [post = 'team-table', ...others] = postsOf(roles, board);
  return {
    room: roomOf(post),
    ...(others.length > 0 && { others: others.map(roomOf) }),
    free: roles.some((role) => postOf(role, board) === 'anywhere'),
    ...(post === 'partnerships' && at(board.pairs, pair).stage === 'playing' && { silence: NO_TALKING }),
  };
}

/** Over days everyone belongs in all of their rooms in every phase. A pair has none, since its cards are dealt at once. */
function dailyStation(team: string, roles: readonly Role[]): Station {
  const posts = roles.map((role) => ROLES[role].post).filter((post) => post !== 'anywhere' && post !== 'partnerships');
  return { room: `team:${team}`, others: ['lounge', ...posts], free: true };
}
