import { must } from '../../engine/lists.ts';
import type { Ask } from './public/actions.ts';
import { type Phrase, phrase, type Wording } from './public/say.ts';
import type { TeamKind } from './public/terms.ts';
import type { Post } from './public/whereabouts.ts';
export interface RoleRules {
  name: Phrase;
  /** What else people write for it on a roster, with commas between. */
  aliases: string;
  /** Every team of this kind has one, unless it is `further`. The `press` is in no team. */
  team: TeamKind | 'press';
  /** It is not the rulebook's, and is cast only when every other role is taken. */
  further?: true;
  /** What it does, said to whoever plays it. */
  duty: Wording;
  /** Where it is during Play. One that may be `anywhere` is as free for the rest of the round. */
  post: Post;
  /** The kinds of decision that it alone makes for its team, its main one first. Some module's tab is that one's `post`. */
  decides: readonly [Ask['type'], ...Ask['type'][]];
}

const TABLE = {
  representative: {
    name: phrase`UNSC Representative`,
    aliases:
      'Representative, Rep, UN, UNSC, UN rep, UNSC rep, UN representative, Security Council, Security Council rep, Security Council representative, UN Security Council, UN Security Council rep, UN Security Council representative, United Nations, United Nations representative, Council, Ambassador, UN ambassador, Diplomat, Delegate, UN delegate',
    team: 'nation',
    duty: phrase`You propose resolutions to the Security Council, and in Play you place your nation’s vote cards.`,
    post: 'council',
    decides: ['council', 'launch', 'proposal', 'key'],
  },
  intelligence: {
    name: phrase`Intelligence Officer`,
    aliases: 'Intelligence, Intel, IO, Spy, Spymaster, Espionage, Floater',
    team: 'nation',
    duty: 'You may go anywhere at any time. In Play you run special operations with what the sheet set aside for you.',
    post: 'anywhere',
    decides: ['operations'],
  },
  commander: {
    name: phrase`Military Commander`,
    aliases: 'Commander, Cmdr, Cdr, Mil, Mil Commander, Military, Military Cmdr, General, Army, MC',
    team: 'nation',
    duty: phrase`In Play you stand at the world map, and spend your nation’s Military on movement, power, bases and battle.`,
    post: 'map',
    decides: ['orders', 'pacts', 'warheads', 'sealed-orders'],
  },
  'corporate-partnerships': {
    name: phrase`Corporate Partnerships Officer`,
    aliases: 'Corporate Partnerships, Corp Partnerships, Corporate, CPO, Partnerships',
    team: 'nation',
    duty: phrase`In Planning you pick a corporation. In Play you meet it over a silent card game, to advance a joint project.`,
    post: 'partnerships',
    decides: ['partner', 'project', 'table', 'nomination'],
  },
  markets: {
    name: phrase`Markets Officer`,
    aliases: 'Markets, Trader, MO',
    team: 'corporation',
    duty: phrase`In Play you bid for a place in the queue, then spend your corporation’s Capital on shares.`,
    post: 'markets',
    decides: ['bid', 'place', 'buy', 'shopping'],
  },
  lobbyist: {
    name: phrase`Lobbyist`,
    aliases: 'Lobby, Lobbying',
    team: 'corporation',
    duty: phrase`You may go anywhere at any time. You trade cards and favours for the contracts that pay your corporation.`,
    post: 'anywhere',
    decides: ['lobby'],
  },
  'government-partnerships': {
    name: phrase`Government Partnerships Officer`,
    aliases: 'Government Partnerships, Gov Partnerships, Govt Partnerships, Government, GPO, Partnerships',
    team: 'corporation',
    duty: phrase`In Planning you pick a nation. In Play you meet it over a silent card game, to advance a joint project.`,
    post: 'partnerships',
    decides: ['partner', 'project', 'table', 'nomination'],
  },
  'head-of-government': {
    name: phrase`Head of Government`,
    aliases: 'Head of State, HoG, President, Prime Minister, PM, Premier, Chancellor',
    team: 'nation',
    further: true,
    duty: phrase`In Planning you tell your people what your nation will achieve, and back one area of its sheet. In Play you sign accords at the summit.`,
    post: 'summit',
    decides: ['initiative'],
  },
  'chief-executive': {
    name: phrase`Chief Executive`,
    aliases: 'Chief Executive Officer, CEO, Managing Director, MD',
    team: 'corporation',
    further: true,
    duty: phrase`In Planning you tell your backers what your corporation will achieve. In Play you deal in shares with your rivals at the summit.`,
    post: 'summit',
    decides: ['initiative'],
  },
  'foreign-minister': {
    name: phrase`Foreign Minister`,
    aliases: 'Foreign Secretary, Secretary of State, Minister of Foreign Affairs, Foreign Affairs, FM',
    team: 'nation',
    further: true,
    duty: phrase`You may go anywhere at any time. In each phase you seek an accord with another nation, over cities, votes or arms.`,
    post: 'anywhere',
    decides: ['initiative'],
  },
  reporter: {
    name: phrase`Reporter`,
    aliases: 'Press, Journalist, Correspondent, Media, News',
    team: 'press',
    duty: 'You are in no team, and may go anywhere at any time. In Planning you choose a team to dig into. In Play you get one of its secrets, to print or to sit on.',
    post: 'anywhere',
    decides: ['newsroom'],
  },
} as const;

export type Role = keyof typeof TABLE;

/** The game's roles, in the order of a team's seats. A module asks for whoever makes a decision, and names no role. */
export const ROLES: Record<Role, RoleRules> = TABLE;

export const ROLE_IDS = Object.keys(ROLES) as Role[];
export const FURTHER_ROLES = ROLE_IDS.filter((role) => ROLES[role].further);
export const NATION_ROLES = ROLE_IDS.filter((role) => ROLES[role].team === 'nation' && !ROLES[role].further);
export const CORPORATION_ROLES = ROLE_IDS.filter((role) => ROLES[role].team === 'corporation' && !ROLES[role].further);

/** A role whose whole work is its menu of initiatives, from which its lesson and its printed page are made. */
export type MenuRole = { [Id in Role]: (typeof TABLE)[Id]['decides'][0] extends 'initiative' ? Id : never }[Role];

export function isMenuRole(role: Role): role is MenuRole {
  return ROLES[role].decides[0] === 'initiative';
}

/** Whether a seat with these roles is the press's, and so has no team, team view or desk. */
export function isReporter(roles: readonly Role[]): boolean {
  return roles.some((role) => ROLES[role].team === 'press');
}

/** The role that makes this kind of decision for this kind of team. */
export function roleFor(team: TeamKind, type: Ask['type']): Role {
  const roles = team === 'nation' ? NATION_ROLES : CORPORATION_ROLES;
  return must(
    roles.find((role) => ROLES[role].decides.includes(type)),
    type,
  );
}
