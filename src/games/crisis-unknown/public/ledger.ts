import { capitalised } from '../../../engine/words.ts';
import { BACKING_NAMES } from '../../partnerships/public/cards.ts';
import { possessive } from './articles.ts';
import { describePlace } from './describe-effects.ts';
import type { Account, CitedEntry, Entry, Event, EventOf } from './events.ts';
import { find, isSame } from './lookup.ts';
import type { Names } from './names.ts';
import { type Modifier, RULES } from './numbers.ts';
import { phrase, type Wording } from './say.ts';
import { AREA_NAMES, MODULE_NAMES, type UnitId } from './terms.ts';

export const FIELD_NAMES: Record<Extract<Account, { field: string }>['field'], Wording> = {
  stability: phrase`stability`,
  baseSupport: phrase`base Support`,
  warheads: phrase`warheads`,
  air: phrase`air power cards`,
  votes: 'vote cards',
  securityVotes: 'security vote cards',
  support: phrase`Support`,
  nextSupport: phrase`Support for the next income`,
  military: phrase`Military`,
  capital: phrase`Capital`,
  supportCards: phrase`Support cards`,
};

/** "Cruiser 2". A unit's id is its owner, its kind and its number, as in `japan:cruiser:2`. */
export function callSign(unit: UnitId): string {
  return capitalised(unit.split(':').slice(1).join(' '));
}

/** "Japan’s Cruiser 2", "the rebels’ Army 1". */
export function unitName(unit: UnitId, names: Names): string {
  return `${possessive(names.the.team(unit.slice(0, unit.indexOf(':'))))} ${callSign(unit)}`;
}

export function describeAccount(account: Account, names: Names): string {
  switch (account.type) {
    case 'standing':
    case 'budget':
    case 'goods':
      return names.say`${names.team(account.team)}, ${FIELD_NAMES[account.field]}`;
    case 'backing':
      return `${names.team(account.team)}, ${BACKING_NAMES[account.backing]} backing`;
    case 'operations':
      return `${names.team(account.team)}, ${names.say(AREA_NAMES[account.area])} for operations`;
    case 'influence':
      return names.say`${names.team(account.team)}, influence in ${names.city(account.city)}`;
    case 'shares':
      return `${names.team(account.team)}, shares in ${names.the.market(account.market)}`;
    case 'market-size':
      return `${names.market(account.market)}, number of shares`;
    case 'garrison':
      return `${names.city(account.city)}, garrison`;
    case 'power':
      return `${capitalised(unitName(account.unit, names))}, power`;
    case 'venture':
      return `${names.team(account.nation)} and ${names.team(account.corporation)}, project steps`;
    case 'track':
      return `${find(names.reference.storylines, account.storyline)?.title}, stage`;
    case 'front':
      return `The crisis, ${names.say(MODULE_NAMES[account.front])} front`;
    case 'threat':
      return 'The crisis, threat';
    case 'rule': {
      const { rule, team, place } = account;
      return `${names.say(RULES[rule].label)}${place ? ` in ${describePlace(place, names)}` : ''}${team ? ` for ${names.the.team(team)}` : ''}`;
    }
  }
}

/** An entry in the facilitators' ledger. `corrected` is the change that it stands for now, if that is another. */
export type NumberedEntry = EventOf<'ledger'> & { number: number; corrected?: number };

/** The whole ledger, oldest first, from a facilitator's events. Each correction follows the ruling that cites its entry. */
export function ledgerOf(events: readonly Event[]): NumberedEntry[] {
  const entries: NumberedEntry[] = [];
  let cited: NumberedEntry | undefined;
  for (const event of events) {
    if (event.type === 'ledger') entries.push({ ...event, number: entries.length + 1 });
    else if (event.type === 'ruling' && event.ruling.type === 'correct')
      cited = entryMeant(event.ruling.entry, entries);
    else if (event.type === 'corrected' && cited) cited.corrected = event.amount - (event.short ?? 0);
  }
  return entries;
}

/** One that is cited without its number is the latest that reads the same. */
function entryMeant(cited: CitedEntry, entries: readonly NumberedEntry[]): NumberedEntry | undefined {
  if (cited.number !== undefined) return entries[cited.number - 1];
  return entries.findLast(
    (entry) =>
      cited.before === entry.before &&
      cited.after === entry.after &&
      isSame(cited.cause, entry.cause) &&
      (cited.round ?? entry.round) === entry.round &&
      isSame(cited.account, entry.account),
  );
}

/** The change to a rule that an entry made, for as long as it is in force. */
export function modifierBehind({ account, cause }: Entry, modifiers: readonly Modifier[]): Modifier | undefined {
  if (account.type !== 'rule') return undefined;
  const { rule, team, place } = account;
  const changes = modifiers.filter((one) => one.rule === rule && one.team === team && one.place === place);
  return (
    changes.findLast((one) => isSame(one.cause, cause)) ?? changes.findLast((one) => one.cause.id === 'undisclosed')
  );
}
