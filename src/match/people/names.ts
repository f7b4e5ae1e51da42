import { at, range } from '../../engine/lists.ts';
import { Refusal } from '../../engine/refusal.ts';
import type { Place, Seat } from '../../engine/types.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { HOST_NAME } from '../../protocol/messages.ts';
import { readingsOf } from '../../protocol/names.ts';
import type { CommandOf } from '../../protocol/requests.ts';
import { nameOf, type Viewer } from '../access.ts';
import { type MatchRecord, type Person, personWithId, seatsOf, sitterOf } from '../record.ts';
import type { Transaction } from '../transaction.ts';

const BOT_NAMES = ['Alfa', 'Bravo', 'Delta', 'Echo', 'Kilo', 'Tango'].map((sign) => `Bot ${sign}`);
const AUTOPILOT = 'Autopilot';
const EMPTY_SEAT = 'Empty seat';
/** What the screens call things that are not people. */
const RESERVED = [...BOT_NAMES, AUTOPILOT, EMPTY_SEAT, 'Facilitator'];

export function seatName(record: MatchRecord, place: Place, seat: Seat): string {
  const botName = place.team ? AUTOPILOT : (BOT_NAMES[seat] ?? `Bot ${seat + 1}`);
  return sitterOf(record, seat)?.name ?? (at(record.chairs, seat).bot ? botName : EMPTY_SEAT);
}

/** The name as this person can have it here. A second Ada is "Ada 2", however she spells it. */
export function distinctName({ people, host }: MatchRecord, id: number, wanted: string): string {
  const others = people.filter((other) => other.id !== id).map(({ name }) => name);
  const taken = new Set([...others, ...RESERVED, ...(id === host ? [] : [HOST_NAME])].flatMap(readingsOf));
  const tidy = wanted.normalize('NFC').replace(/\s+/g, ' ');
  let name = tidy;
  for (let nth = 2; readingsOf(name).some((reading) => taken.has(reading)); nth++) name = numbered(tidy, nth);
  return name;
}

/** A facilitator renames anyone. Players choose their own names until the start, unless a roster gave them. */
export function rename(tx: Transaction, viewer: Viewer, command: CommandOf<'rename'>): void {
  const before = personWithId(tx.record, command.person);
  if (!viewer.facilitates) requireOwnToChange(tx.record, viewer, before);
  const record = tx.edit(command);
  const name = distinctName(record, before.id, command.name);
  personWithId(record, before.id).name = name;
  if (!record.play || name === before.name) return;
  tx.say({ from: null, text: `${nameOf(viewer)} has changed ${before.name}’s name to ${name}.` });
}

function requireOwnToChange(record: MatchRecord, { self }: Viewer, person: Person): void {
  if (self?.id !== person.id) throw new Refusal('forbidden', 'Only a facilitator can change someone else’s name.');
  if (person.listedAs !== null) {
    throw new Refusal('forbidden', 'Your name is from the organiser’s list, so only a facilitator can change it.');
  }
  if (record.play && seatsOf(record, person).length > 0) {
    throw new Refusal('conflict', 'The game has started, so your name stays as it is.');
  }
}

function numbered(name: string, nth: number): string {
  const letters = [...name];
  const spellings = range(letters.length).map((cut) => `${letters.slice(0, letters.length - cut).join('')} ${nth}`);
  return spellings.find(({ length }) => length <= LIMITS.nameLength) ?? String(nth);
}
