import type { Attendance, PersonInfo } from '../../protocol/messages.ts';
import { type MatchRecord, type Person, seatsOf } from '../record.ts';
import { distinctName } from './names.ts';
import { type Issuer, newLink } from './secrets.ts';

export function addPerson(issuer: Issuer, name: string, attends: Attendance, id = ++issuer.record.joined): Person {
  const person: Person = {
    id,
    name: distinctName(issuer.record, id, name),
    listedAs: null,
    attends,
    duty: null,
    tokenHash: null,
    links: [newLink(issuer)],
    badges: [],
    kept: [],
    room: null,
  };
  issuer.record.people.push(person);
  return person;
}

/** Whether they play or are expected to, as against only hosting or serving as staff. */
export function isPlayer(record: MatchRecord, person: Person): boolean {
  return person.kept.length > 0 || seatsOf(record, person).length > 0;
}

export function hasCome({ attends }: Person): boolean {
  return attends !== 'expected';
}

/** Someone who has nothing left at a table leaves it, and their token, links and badges stop working. */
export function dropIdle(record: MatchRecord): void {
  record.people = record.people.filter((one) => one.id === record.host || one.duty !== null || isPlayer(record, one));
  const known = (id: number | null): boolean => id === null || record.people.some((one) => one.id === id);
  record.admissions = record.admissions.filter(({ person }) => known(person));
}

export function infoOf({ id, name }: Person): PersonInfo {
  return { id, name };
}
