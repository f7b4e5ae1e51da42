/** What people write on a roster for the rulebook's teams and roles, besides their names. */
import type { Role } from './public/terms.ts';

export const TEAM_ALIASES: Record<string, string[]> = {
  'United States': ['US', 'USA', 'America', 'United States of America'],
  China: ['CN', 'CHN', 'PRC', 'People’s Republic of China'],
  'European Union': ['EU', 'Europe'],
  Japan: ['JP', 'JPN'],
  Russia: ['RU', 'RUS', 'Russian Federation'],
  'United Kingdom': ['UK', 'GB', 'GBR', 'Britain', 'Great Britain'],
  'South Korea': ['KR', 'KOR', 'SK', 'ROK', 'Korea', 'S. Korea', 'Republic of Korea', 'Korea South'],
  Australia: ['AU', 'AUS', 'Oz', 'Aussie'],
};

export const ROLE_ALIASES: Record<Role, string[]> = {
  representative:
    'Representative, Rep, UN, UNSC, UN rep, UNSC rep, UN representative, Security Council, Security Council rep, Security Council representative, UN Security Council, UN Security Council rep, UN Security Council representative, United Nations, United Nations representative, Council, Ambassador, UN ambassador, Diplomat, Delegate, UN delegate'.split(
      ', ',
    ),
  intelligence: ['Intelligence', 'Intel', 'IO', 'Spy', 'Spymaster', 'Espionage', 'Floater'],
  commander: ['Commander', 'Cmdr', 'Cdr', 'Mil', 'Mil Commander', 'Military', 'Military Cmdr', 'General', 'Army', 'MC'],
  'corporate-partnerships': ['Corporate Partnerships', 'Corp Partnerships', 'Corporate', 'CPO', 'Partnerships'],
  markets: ['Markets', 'Trader', 'MO'],
  lobbyist: ['Lobby', 'Lobbying'],
  'government-partnerships': [
    'Government Partnerships',
    'Gov Partnerships',
    'Govt Partnerships',
    'Government',
    'GPO',
    'Partnerships',
  ],
};
