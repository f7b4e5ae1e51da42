import { type Edition, editionOf } from '../engine/edition.ts';
import type { Game } from '../engine/game.ts';
import { inLesson, lessonOf } from '../engine/lesson.ts';
import { Refusal } from '../engine/refusal.ts';
import type { Place, Seat } from '../engine/types.ts';
import type { Attendance } from '../protocol/messages.ts';
import type { Draft } from './draft.ts';
import { emptyChair, type Header, type MatchRecord, type Person, seatsOf } from './record.ts';

/** The game as a match plays it, with this many seats and perhaps only some of its teams. */
export function editionFor(game: Game, header: Header, players: number, teams: readonly string[] | null): Edition {
  const rest = (teams && game.hall?.keepOnly(header.content, teams)) || header;
  if (typeof rest === 'string') throw new Refusal('conflict', rest);
  const played = header.lesson === undefined ? game : inLesson(game, lessonOf(game, header.lesson));
  return editionOf(played, { players, facilitator: header.facilitator }, rest.content);
}

/** A name for a seat that outlasts a change of cast, which renumbers them. */
export function keyOf({ team, role }: Place, seat: Seat): string {
  return team ? `${team.id}/${role}` : String(seat);
}

/** Changes the cast in the lobby. Everyone keeps their place, and whoever was only expected in one that goes does not. */
export function recast(draft: Draft, players: number, teams: string[] | null): void {
  const before = draft.edition.places.map(keyOf);
  const after = editionFor(draft.edition.game, draft.header, players, teams).places.map(keyOf);
  const record = draft.edit({ type: 'recast', players, teams });
  for (const person of record.people) {
    if (person.attends !== 'expected' && seatsOf(record, person).some((seat) => !after.includes(before[seat] ?? ''))) {
      throw new Refusal('conflict', `${person.name} is in a seat that would go. Move them first.`);
    }
  }
  record.chairs = after.map((key) => record.chairs[before.indexOf(key)] ?? emptyChair());
  if (record.hall) record.hall.teams = teams;
  dropSeatless(record);
}

export function addPerson(record: MatchRecord, name: string, attends: Attendance): Person {
  const person: Person = { id: ++record.joined, name: '', attends, tokenHash: null, nextTokenHash: null, room: null };
  record.people.push(person);
  rename(record, person, name);
  return person;
}

/** A second Ada is "Ada 2". */
export function rename({ people }: MatchRecord, person: Person, name: string): void {
  const taken = new Set(people.filter((other) => other !== person).map((other) => other.name.toLowerCase()));
  person.name = name;
  for (let nth = 2; taken.has(person.name.toLowerCase()); nth++) person.name = `${name} ${nth}`;
}

/** Gives a seat to a person or to nobody. In play a bot takes any seat that has no one there to play it. */
export function giveSeat(record: MatchRecord, seat: Seat, person: Person | undefined): void {
  const absent = !person || person.attends === 'expected';
  const bot = record.play && absent ? (record.chairs[seat]?.bot ?? 'standard') : null;
  record.chairs[seat] = { person: person?.id ?? null, bot };
}

/** Someone left with no seat loses their token. */
export function dropSeatless(record: MatchRecord): void {
  record.people = record.people.filter((person) => seatsOf(record, person).length > 0);
}

export function describePlace({ team, role }: Place): string {
  return [role, team?.name].filter(Boolean).join(', ');
}
