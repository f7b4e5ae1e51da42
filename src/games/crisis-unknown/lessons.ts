import type { Sight } from '../../engine/bot.ts';
import { type Lesson, loadedDice, type Preparation } from '../../engine/lesson.ts';
import { at, must } from '../../engine/lists.ts';
import { teachingDeal } from '../partnerships/lesson.ts';
import { pressSeats, seatingFor } from './cast.ts';
import type { CrisisUnknown } from './game.ts';
import { audienceOf, practisedBy } from './modules/initiatives/public/practice.ts';
import { noOrders } from './modules/map/public/orders.ts';
import type { Action } from './public/actions.ts';
import { get } from './public/lookup.ts';
import { plainly } from './public/say.ts';
import { PRACTICE, SMALLEST_CAST, UNHURRIED } from './public/solo.ts';
import type { TeamId } from './public/terms.ts';
import type { CrisisUnknownPublic } from './public/types.ts';
import { isMenuRole, isReporter, type MenuRole, ROLE_IDS, ROLES, type Role } from './roles.ts';
import { EXERCISE } from './scenario/exercise.ts';
import { scenario } from './scenario/index.ts';
import type { State } from './state.ts';
import { ministryOf } from './state.ts';

type Practice = Preparation<CrisisUnknown>;

const { nation: NATION, corporation: CORPORATION, rival: RIVAL } = PRACTICE;

/** The smallest cast, and one seat more for a role that it lacks. */
function castWith(role: Role): State['seating'] {
  const seating = seatingFor(SMALLEST_CAST, scenario);
  if (typeof seating === 'string') throw new Error(seating);
  const { further, team } = ROLES[role];
  if (further) return [...seating, { team: team === 'nation' ? NATION : CORPORATION, roles: [role] }];
  return isReporter([role]) ? [...seating, ...pressSeats(scenario, 1)] : seating;
}

function seatIn(teams: readonly TeamId[], role: Role): number {
  return castWith(role).findIndex(({ team, roles }) => teams.includes(team) && roles.includes(role));
}

const seatOf = (role: Role): number => (isReporter([role]) ? SMALLEST_CAST : seatIn([NATION, CORPORATION], role));

function readyAllBut({ state, play }: Practice, learner?: number): void {
  for (const seat of state.seating.keys()) if (seat !== learner) play(seat, { type: 'ready' });
}

/** The nation puts this much into Espionage operations, and the rest of its Support into one field. */
function plan({ state, play }: Practice, field: 'military' | 'government', operations = 0): void {
  const { support } = ministryOf(state, NATION);
  play(
    seatOf('representative'),
    { type: 'edit', edit: { field, amount: support - operations } },
    { type: 'edit', edit: { field: 'operations', area: 'espionage', amount: operations } },
  );
}

/** The rival's sheet holds something worth finding out. */
function plot({ play }: Practice): void {
  play(
    seatIn([RIVAL], 'representative'),
    { type: 'edit', edit: { field: 'military', amount: 6 } },
    { type: 'edit', edit: { field: 'espionage', amount: 5 } },
    { type: 'edit', edit: { field: 'target', nation: NATION } },
    { type: 'edit', edit: { field: 'bid', city: PRACTICE.city, amount: 4 } },
  );
}

function court(table: Practice, suitor: Role, partner: TeamId): void {
  plan(table, 'government');
  table.play(seatOf(suitor), { type: 'pick', pick: { partner, project: null } });
}

/** What is done in the first round's Planning. Those who begin in Play have everyone ready as well. */
const PRACTICES: Record<Exclude<Role, MenuRole>, { summary: string; prepare?(table: Practice): void }> = {
  representative: { summary: 'Plan a nation’s budget, then get a resolution through the Council.' },
  intelligence: {
    summary: 'Run an operation against a rival nation.',
    prepare(table): void {
      plan(table, 'government', get(table.content.operations, PRACTICE.operation).cost);
      plot(table);
      readyAllBut(table);
    },
  },
  commander: {
    summary: 'Strengthen an army, march it, and storm a city.',
    prepare(table): void {
      plan(table, 'military');
      readyAllBut(table);
    },
  },
  'corporate-partnerships': {
    summary: 'Pair your nation with a corporation, and open the talks.',
    prepare: (table) => court(table, 'government-partnerships', NATION),
  },
  markets: {
    summary: 'Bid for your place in the queue, and buy a share.',
    prepare(table): void {
      readyAllBut(table);
      for (const rival of table.state.board.corporations) {
        if (rival !== CORPORATION) table.play(seatIn([rival], 'markets'), { type: 'bid', amount: 0 });
      }
    },
  },
  lobbyist: {
    summary: 'Buy the promise of a government contract.',
    // The nation keeps its word, however soon after giving it the Lobbyist ends Planning.
    prepare: ({ play }) =>
      play(seatOf('representative'), {
        type: 'edit',
        edit: { field: 'contract', area: 'military', corporation: CORPORATION },
      }),
  },
  'government-partnerships': {
    summary: 'Pair your corporation with a nation, and open the talks.',
    prepare: (table) => court(table, 'corporate-partnerships', CORPORATION),
  },
  reporter: { summary: 'Dig into a nation, and print what you find.', prepare: plot },
};

function summaryOf(role: Role): string {
  if (!isMenuRole(role)) return PRACTICES[role].summary;
  const { team } = ROLES[role];
  const { kind, targets } = practisedBy(role, scenario.initiatives);
  if (kind === 'forecast') return `Tell the ${audienceOf(role)} what your ${team} will achieve.`;
  const partner = targets.includes('nation') ? 'nation' : 'corporation';
  return `Get ${partner === team ? 'another' : 'a'} ${partner} to sign an accord.`;
}

/** The other teams oblige: they take every offer and keep their armies at home, and all but the rival back a resolution. */
function script({ ask, view }: Sight<CrisisUnknownPublic>): Action | undefined {
  if (ask.type === 'offer') return { type: 'answer', accept: true };
  if (ask.type === 'reply') return { type: 'reply', stance: 'deny', words: 'We do not recognise this account.' };
  if (ask.type === 'accord') return { type: 'answer-accord', accept: true };
  if (ask.type === 'orders') return { type: 'orders', orders: noOrders() };
  if (ask.type !== 'council' || ask.nation === NATION || ask.nation === RIVAL) return undefined;
  const backed = view.public.council.motions.filter(({ passed, votes }) => !passed && votes[NATION]);
  if (backed.length === 0) return undefined;
  const { id, short } = must(ask.motions.find((motion) => motion.id === at(backed, 0).id));
  return { type: 'vote', from: null, to: id, cards: Math.min(ask.votes, short) };
}

export const lessons: readonly Lesson<CrisisUnknown>[] = ROLE_IDS.map((role) => ({
  id: role,
  title: plainly(ROLES[role].name),
  summary: summaryOf(role),
  players: castWith(role).length,
  cast: castWith(role),
  seat: seatOf(role),
  settings: { ...UNHURRIED, ...EXERCISE },
  luck(stream, fair) {
    // A first operation should work, and a first attack be decided by the strength that it brings.
    if (stream === 'operations') return loadedDice(1);
    if (stream === 'dice') return loadedDice(4);
    return stream.startsWith('table:') ? teachingDeal(fair) : fair;
  },
  prepare(table): void {
    readyAllBut(table);
    if (!isMenuRole(role)) PRACTICES[role].prepare?.(table);
    readyAllBut(table, seatOf(role));
  },
  script,
}));
