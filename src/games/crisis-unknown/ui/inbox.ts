import { capitalised } from '../../../engine/words.ts';
import { BACKING_NAMES } from '../../partnerships/public/cards.ts';
import { isMessage, isMessageFor } from '../modules/talk/public/messages.ts';
import { membersOf, teamAt } from '../public/board.ts';
import { type Cause, describeCause } from '../public/causes.ts';
import { describePlace } from '../public/describe-effects.ts';
import { describeRuleChange } from '../public/describe-rules.ts';
import type { Account, Event, EventOf } from '../public/events.ts';
import { callSign, FIELD_NAMES } from '../public/ledger.ts';
import { narrate } from '../public/modules.ts';
import { type Names, namesIn } from '../public/names.ts';
import { figure } from '../public/numbers.ts';
import type { Reference } from '../public/reference.ts';
import type { TeamId } from '../public/terms.ts';

/** What a facilitator has said or changed. */
export function isFromFacilitator({ type }: Event): boolean {
  return (
    type === 'announcement' ||
    type === 'answered' ||
    type === 'objective-ruled' ||
    type === 'corrected' ||
    type === 'amended' ||
    type === 'pulled'
  );
}

/** The causes by which another team, or the world, changes a team's numbers. */
const BLOWS: Cause['id'][] = [
  'political-backing',
  'card',
  'operation',
  'motion',
  'unrest',
  'obligation',
  'exposed',
  'no-comment',
  'disproved',
];

/** What others and the clock have done to a team, from the event `since` on: a sentence for each, oldest first. */
export function inboxOf(team: TeamId, events: readonly Event[], reference: Reference, since = 0): string[] {
  /** The cause that the ledger gives for the team's own latest card, whose effects are no news to it. */
  let own: Cause['id'] | undefined;
  const news = events.slice(since);
  return news.flatMap((event) => {
    if (event.type === 'phase') own = undefined;
    if (event.type === 'card') own = event.team === team ? 'card' : undefined;
    if (event.type === 'backing') own = event.team === team ? `${event.use.backing}-backing` : undefined;
    if (event.type === 'autopilot') return `${event.move ? '' : 'On autopilot: '}${autopilotReport(event, reference)}`;
    if (event.type === 'omen') return `An omen: ${event.text}`;
    if (event.type === 'offer' && befalls(event, team)) {
      const counter = news.find((later) => later.type === 'offer' && later.offer.counters === event.offer.id);
      return [event, ...(counter ? [counter] : [])].flatMap((one) => narrate(one, { reference }) ?? []).join(' ');
    }
    if (event.type !== 'ledger') return befalls(event, team) ? (narrate(event, { reference }) ?? []) : [];
    // The cards that passed a resolution are spent in its name.
    const isVotes = 'field' in event.account && ['votes', 'securityVotes'].includes(event.account.field);
    if (event.cause.id === own || (isVotes && event.cause.id === 'motion' && event.after < event.before)) return [];
    const isBlow = BLOWS.includes(event.cause.id) && !event.cause.ranOut;
    if (concerns(event, team)) return narrate(event, { reference }) ?? [];
    return isBlow || event.by !== undefined ? (describeChange(event, team, reference) ?? []) : [];
  });
}

/** What a player's autopilot did for them. */
export function autopilotReport(event: EventOf<'autopilot'>, reference: Reference): string {
  const { round, names, deeds } = event;
  const told = deeds.flatMap((deed) => narrate({ ...deed, round, names }, { reference }) ?? []);
  return narrate(event, { reference }) ?? (told.join(' ') || 'A move is made.');
}

function befalls(event: Event, team: TeamId): boolean {
  switch (event.type) {
    case 'strike':
    case 'rebuilt':
    case 'profiteered':
      return true;
    case 'warhead':
      return event.status === 'disarmed' || (event.status === 'stood-down' && event.nation !== team);
    case 'said':
    case 'asked':
      return isMessageFor(team, event);
    case 'timed-out':
      return event.team === team;
    case 'table':
      return event.event.type === 'timed-out' && teamAt(event, event.event.side) === team;
    case 'sheet':
      return event.nation === team && !event.drafted;
    case 'launch':
    case 'order-dropped':
      return event.nation === team;
    case 'not-bought':
      return event.corporation === team;
    case 'card':
      return event.team !== team && Object.values(event.targets).includes(team);
    case 'backing':
      return event.team !== team && 'nation' in event.use && event.use.nation === team;
    case 'tabled':
    case 'passed':
      return Object.values(event.targets).includes(team);
    case 'offer':
      return event.offer.from === team && ['accepted', 'declined'].includes(event.offer.status);
    case 'initiative':
      return event.team === team
        ? !['done', 'proposed', 'forecast'].includes(event.status)
        : Object.values(event.targets).includes(team);
    case 'pact':
      return event.nations[1] === team;
    case 'bought':
      return event.ousted.includes(team);
    case 'battle':
      return isNewsTo(team, event);
    case 'project':
      return event.status === 'completed' && membersOf(event).includes(team);
    default:
      return concerns(event, team);
  }
}

/** The log leaves the ledger out, so a change to one of a team's own numbers has its sentence here. */
function describeChange(entry: EventOf<'ledger'>, team: TeamId, reference: Reference): string | undefined {
  const { account, before, after } = entry;
  const names = namesIn(entry, reference);
  const cause = describeCause(entry.cause, names);
  if (account.type === 'rule') {
    if (account.team !== team) return undefined;
    const where = account.place ? ` in ${describePlace(account.place, names)}` : '';
    return `${capitalised(describeRuleChange(account.rule, after - before, 'your team', where, names.say))} (${cause}).`;
  }
  const what = ownNumber(account, team, names);
  return (
    what && `${what} went ${after > before ? 'up' : 'down'} from ${figure(before)} to ${figure(after)} (${cause}).`
  );
}

function ownNumber(account: Account, team: TeamId, names: Names): string | undefined {
  if (account.type === 'power') {
    return account.unit.startsWith(`${team}:`) ? `The power of your ${callSign(account.unit)}` : undefined;
  }
  if (account.type === 'venture') return membersOf(account).includes(team) ? 'The steps of your project' : undefined;
  if (!('team' in account) || account.team !== team) return undefined;
  if (account.type === 'influence') return names.say`Your influence in ${names.city(account.city)}`;
  if (account.type === 'shares') return `Your shares in ${names.the.market(account.market)}`;
  if (account.type === 'backing') return `Your ${BACKING_NAMES[account.backing]} backing`;
  return 'field' in account ? names.say`Your ${FIELD_NAMES[account.field]}` : undefined;
}

const WORLD_NEWS: Event['type'][] = ['phase', 'second-stage', 'passed', 'warhead', 'strike', 'crisis', 'outbreak'];

export function isWorldNews({ type }: Event): boolean {
  return WORLD_NEWS.includes(type);
}

/** What is worth interrupting someone for: the world's turning points, and whatever names their team. */
export function isNewsTo(team: TeamId | undefined, event: Event): boolean {
  if (isWorldNews(event)) return true;
  if (event.type === 'story' || event.type === 'leak' || event.type === 'fell') return true;
  if (team === undefined) return event.type === 'request';
  if (isMessage(event)) return isMessageFor(team, event);
  if (event.type === 'offer') return event.offer.from === team || event.offer.to === team;
  if (event.type === 'battle') return [event.attacker, event.defender].some(({ owners }) => owners.includes(team));
  return concerns(event, team) || Object.values(event).flat().includes(team);
}

function concerns(event: Event, team: TeamId): boolean {
  switch (event.type) {
    case 'ledger':
      return event.account.type === 'standing' && event.account.field === 'stability' && event.account.team === team;
    case 'city':
      return event.holder === team || event.from === team;
    case 'contracts':
      return Object.values(event.contracts).includes(team);
    case 'unrest':
    case 'obligation':
      return event.nation === team;
    case 'promise':
      return event.promise.by === team || event.promise.to === team;
    case 'hand':
    case 'denounced':
      return event.team === team;
    default:
      return event.type === 'outbreak';
  }
}
