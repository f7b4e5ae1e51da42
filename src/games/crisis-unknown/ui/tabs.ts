import { BookText, Eye, Flag, Globe, Hash, Hourglass, ListChecks, Newspaper, ScrollText, Target } from 'lucide-react';
import { sum } from '../../../engine/lists.ts';
import { hasBegun, hasEnded, phaseOf } from '../phases.ts';
import type { Board } from '../public/board.ts';
import { isReporter, ROLES, type Role } from '../roles.ts';
import { Epilogue } from './epilogue/epilogue.tsx';
import { MODULE_UIS } from './modules.ts';
import { inOrder, type Tab } from './parts/module.tsx';
import { Briefing } from './team/briefing.tsx';
import { TeamPage } from './team/team-page.tsx';
import { Interval, News } from './world/news.tsx';
import { ReferenceSheet } from './world/reference-sheet.tsx';
import { Secrets } from './world/secrets.tsx';
import { Standings } from './world/standings.tsx';

const BRIEFING: Tab = { id: 'briefing', label: 'Briefing', Icon: BookText, Screen: Briefing };
const INTERVAL: Tab = { id: 'interval', label: 'Results', Icon: Hourglass, Screen: Interval };
const EPILOGUE: Tab = { id: 'epilogue', label: 'Epilogue', Icon: ScrollText, Screen: Epilogue };
const SECRETS: Tab = { id: 'secrets', label: 'Secrets', Icon: Eye, Screen: Secrets };
/** It holds the posts of a player with several roles. */
export const STEPS: Tab = { id: 'steps', label: 'Steps', Icon: ListChecks };
export const WORLD: Tab = { id: 'world', label: 'World', Icon: Globe };
const TEAM: Tab = {
  id: 'team',
  label: 'Team',
  Icon: Target,
  Screen: TeamPage,
  step: {
    order: 2,
    progress({ decisions, view: { public: board } }) {
      const desk = decisions.find(({ ask }) => ask.type === 'desk')?.ask;
      if (desk?.type !== 'desk') return undefined;
      if (desk.bets.length > 0) return { state: 'open', note: 'You have a bet to place.' };
      const mustChoose = desk.choices.length > 0 && board.round === board.rounds;
      return mustChoose
        ? { state: 'open', note: 'This is the last round in which to declare your choice.' }
        : undefined;
    },
  },
  badge: ({ decisions }) => ({
    amount: sum(
      decisions.map(({ ask }) => (ask.type === 'desk' ? ask.choices.length + Math.min(1, ask.bets.length) : 0)),
    ),
    of: 'Decisions to make',
  }),
};

export const MODULE_TABS = inOrder(MODULE_UIS.flatMap(({ tabs }) => tabs ?? []));

function placed(where: Tab['place'], board: Board): Tab[] {
  return MODULE_TABS.filter(({ place, when }) => place === where && (when?.(board) ?? true));
}

export function worldTabs(board: Board): Tab[] {
  return [
    { id: 'news', label: 'News', Icon: Newspaper, Screen: News },
    { id: 'standings', label: 'Standings', Icon: Flag, Screen: Standings },
    { id: 'numbers', label: 'Reference', Icon: Hash, Screen: ReferenceSheet },
    ...placed('world', board),
  ];
}

export function postTabOf(role: Role): Tab | undefined {
  return MODULE_TABS.find(({ post }) => post?.decision === ROLES[role].decides[0]);
}

/** Whatever can be a step for a player with these roles, in the order in which it is best taken. */
export function stepTabs(roles: readonly Role[], board: Board): Tab[] {
  const posts = roles.flatMap((role) => postTabOf(role) ?? []);
  const shared = [...MODULE_TABS.filter(({ step, post }) => step && !post), TEAM];
  const tabs = new Set([...(phaseOf(board).inPlay ? [] : placed('planning', board)), ...posts, ...shared]);
  return [...tabs].toSorted((one, other) => (one.step?.order ?? 0) - (other.step?.order ?? 0));
}

function dutiesOf(roles: readonly Role[], board: Board, guided: boolean): Tab[] {
  if (guided && phaseOf(board).pace === 'timed') return [STEPS];
  const posts = roles.flatMap((role) => postTabOf(role) ?? []);
  if (phaseOf(board).inPlay) return posts;
  if (phaseOf(board).pace === 'held') return [INTERVAL];
  const early = posts.filter(({ post }) => post?.early);
  return [...early, ...placed('planning', board), ...(early.length > 0 ? [] : posts)];
}

/** A viewer's tabs. The first is where the phase wants them, and a spectator has no roles. */
export function tabsFor(roles: readonly Role[], board: Board, guided = false): Tab[] {
  const last = placed('last', board);
  if (roles.length === 0) return [...(hasEnded(board) ? [EPILOGUE] : []), ...worldTabs(board), ...last];
  if (isReporter(roles)) return [...(hasEnded(board) ? [EPILOGUE] : []), ...placed('press', board), WORLD, ...last];
  if (!hasBegun(board)) return [BRIEFING, WORLD, ...last];
  if (hasEnded(board)) return [EPILOGUE, TEAM, WORLD, ...last];
  return [...dutiesOf(roles, board, guided), TEAM, ...placed('team', board), WORLD, ...last];
}

/** The tabs of a replay with every secret open. */
export function openTabs(board: Board): Tab[] {
  const last = hasEnded(board) ? [EPILOGUE] : placed('last', board);
  return [SECRETS, ...MODULE_TABS.filter(({ inReplay }) => inReplay), WORLD, ...last];
}
