import {
  ArrowLeftRight,
  BookText,
  Eye,
  FileSignature,
  Flag,
  Globe,
  Hash,
  Hourglass,
  type LucideIcon,
  Newspaper,
  ScrollText,
  Siren,
  Target,
  WalletCards,
} from 'lucide-react';
import type { ComponentType } from 'react';
import { Cards } from '../modules/cards/ui/cards.tsx';
import { CouncilScreen } from '../modules/council/ui/council-screen.tsx';
import { CrisisPage } from '../modules/crisis/ui/crisis.tsx';
import { MapScreen } from '../modules/map/ui/map-screen.tsx';
import { MarketsScreen } from '../modules/markets/ui/markets-screen.tsx';
import { OperationsScreen } from '../modules/operations/ui/operations-screen.tsx';
import { PartnershipsScreen } from '../modules/partnerships/ui/partnerships-screen.tsx';
import { Planning } from '../modules/planning/ui/planning.tsx';
import { Lobby } from '../modules/trade/ui/lobby.tsx';
import { Trades } from '../modules/trade/ui/trades.tsx';
import type { Phase } from '../phases.ts';
import type { Board } from '../public/board.ts';
import type { Role } from '../roles.ts';
import { Epilogue } from './epilogue/epilogue.tsx';
import { MODULE_ICONS } from './parts/icons.ts';
import { Briefing } from './team/briefing.tsx';
import { TeamPage } from './team/team-page.tsx';
import { Interval, News } from './world/news.tsx';
import { ReferenceSheet } from './world/reference-sheet.tsx';
import { Secrets } from './world/secrets.tsx';
import { Standings } from './world/standings.tsx';

export interface Tab {
  label: string;
  Icon: LucideIcon;
  /** The World tab has none: it holds other tabs. */
  Screen?: ComponentType;
}

const TABS = {
  briefing: { label: 'Briefing', Icon: BookText, Screen: Briefing },
  plan: { label: 'Plan', Icon: MODULE_ICONS.planning, Screen: Planning },
  interval: { label: 'Results', Icon: Hourglass, Screen: Interval },
  contracts: { label: 'Contracts', Icon: FileSignature, Screen: Lobby },
  council: { label: 'Council', Icon: MODULE_ICONS.council, Screen: CouncilScreen },
  map: { label: 'Map', Icon: MODULE_ICONS.map, Screen: MapScreen },
  markets: { label: 'Markets', Icon: MODULE_ICONS.markets, Screen: MarketsScreen },
  partnerships: { label: 'Partnerships', Icon: MODULE_ICONS.partnerships, Screen: PartnershipsScreen },
  operations: { label: 'Operations', Icon: MODULE_ICONS.operations, Screen: OperationsScreen },
  epilogue: { label: 'Epilogue', Icon: ScrollText, Screen: Epilogue },
  team: { label: 'Team', Icon: Target, Screen: TeamPage },
  trade: { label: 'Trade', Icon: ArrowLeftRight, Screen: Trades },
  cards: { label: 'Cards', Icon: WalletCards, Screen: Cards },
  world: { label: 'World', Icon: Globe },
  crisis: { label: 'Crisis', Icon: Siren, Screen: CrisisPage },
  news: { label: 'News', Icon: Newspaper, Screen: News },
  standings: { label: 'Standings', Icon: Flag, Screen: Standings },
  numbers: { label: 'Reference', Icon: Hash, Screen: ReferenceSheet },
  secrets: { label: 'Secrets', Icon: Eye, Screen: Secrets },
} satisfies Record<string, Tab>;

export type TabId = keyof typeof TABS;

export function tabOf(id: TabId): Tab {
  return TABS[id];
}

export const WORLD_TABS: TabId[] = ['news', 'standings', 'numbers', 'map', 'council', 'markets', 'partnerships'];

const POSTS: Record<Role, TabId> = {
  representative: 'council',
  intelligence: 'operations',
  commander: 'map',
  'corporate-partnerships': 'partnerships',
  markets: 'markets',
  lobbyist: 'contracts',
  'government-partnerships': 'partnerships',
};

function dutiesOf(roles: readonly Role[], phase: Phase): TabId[] {
  const posts = roles.map((role) => POSTS[role]);
  if (phase === 'play') return posts;
  if (phase !== 'planning') return [phase === 'briefing' ? 'briefing' : 'interval'];
  return roles.includes('lobbyist') ? ['contracts', 'plan'] : ['plan', ...posts];
}

/** A viewer's tabs. The first is where the phase wants them, and a spectator has no roles. */
export function tabsFor(roles: readonly Role[], { phase, crisis }: Board): TabId[] {
  const ended = phase === 'epilogue' || phase === 'over';
  const alarm: TabId[] = crisis ? ['crisis'] : [];
  if (roles.length === 0) return [...(ended ? (['epilogue'] as const) : []), ...WORLD_TABS, ...alarm];
  if (ended) return ['epilogue', 'team', 'world', ...alarm];
  const desk: TabId[] = phase === 'briefing' ? [] : ['team', 'trade', 'cards'];
  return [...dutiesOf(roles, phase), ...desk, 'world', ...alarm];
}

/** The tabs of a replay with every secret open. */
export function openTabs({ phase, crisis }: Board): TabId[] {
  const late: TabId[] = phase === 'epilogue' || phase === 'over' ? ['epilogue'] : crisis ? ['crisis'] : [];
  return ['secrets', 'map', 'council', 'markets', 'world', ...late];
}
