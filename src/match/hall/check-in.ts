import { at, best, range } from '../../engine/lists.ts';
import { Refusal } from '../../engine/refusal.ts';
import type { Place, Seat } from '../../engine/types.ts';
import type { CommandOf } from '../../protocol/requests.ts';
import type { Viewer } from '../access.ts';
import { addPerson, describePlace, dropSeatless, giveSeat, recast } from '../cast.ts';
import type { Draft } from '../draft.ts';
import { chairAt, hallOf, requireFacilitator, requireFree, requireHost, requireUnfinished } from '../guards.ts';
import { type MatchRecord, type Person, personWithId, seatsOf, sitterOf } from '../record.ts';

export function setHall(draft: Draft, viewer: Viewer, command: CommandOf<'set-hall'>): void {
  // Only a facilitator is shown the seats' codes.
  (command.openSeats === false ? requireFacilitator : requireHost)(viewer);
  const hall = hallOf(draft.edit(command));
  hall.openSeats = command.openSeats ?? hall.openSeats;
  hall.online = command.online ?? hall.online;
}

/** Keeps seats for people who have no device here: those on a roster, and those who play on paper. */
export function enrol(draft: Draft, viewer: Viewer, { people, replace }: CommandOf<'enrol'>): void {
  const record = organise(draft, viewer, { type: 'enrol' });
  if (replace) releaseExpected(record);
  for (const { name, seats, attends } of people) {
    const person = addPerson(record, name, attends);
    for (const seat of seats) {
      requireFree(record, seat);
      requireTeammate(draft, person, seat);
      giveSeat(record, seat, person);
    }
  }
}

/** Gives someone a further role in their team. */
export function merge(draft: Draft, viewer: Viewer, command: CommandOf<'merge'>): void {
  const record = organise(draft, viewer, command);
  const person = personWithId(record, command.person);
  chairAt(record, command.seat);
  requireTeammate(draft, person, command.seat);
  giveSeat(record, command.seat, person);
  dropSeatless(record);
}

/** Moves someone to any seat. If it is taken, the two change places, roles and all. */
export function move(draft: Draft, viewer: Viewer, command: CommandOf<'move'>): void {
  const record = organise(draft, viewer, command);
  const person = personWithId(record, command.person);
  chairAt(record, command.seat);
  const sitter = sitterOf(record, command.seat);
  const other = sitter === person ? undefined : sitter;
  const taken = other ? seatsOf(record, other) : [command.seat];
  for (const left of seatsOf(record, person)) giveSeat(record, left, other);
  for (const seat of taken) giveSeat(record, seat, person);
  if (!record.play) return;
  const place = describePlace(at(draft.edition.places, command.seat));
  draft.say({ from: null, text: `${person.name} has moved to ${place}.` });
}

/** Revokes a person's device at once. They keep their roles, and a seat's code lets a new device in. */
export function setDevice(draft: Draft, viewer: Viewer, command: CommandOf<'set-device'>): void {
  const record = organise(draft, viewer, command);
  const person = sitterOf(record, command.seat);
  if (!person) throw new Refusal('conflict', 'Nobody has that seat.');
  Object.assign(person, { attends: command.to, tokenHash: null, nextTokenHash: null });
  if (command.to === 'paper') for (const held of seatsOf(record, person)) giveSeat(record, held, person);
}

/** Fits the cast to those who came. Whatever is still empty afterwards is autopilot's. */
export function repair(draft: Draft, viewer: Viewer, command: CommandOf<'repair'>): void {
  const record = organise(draft, viewer, command);
  if (command.leaveOutTeams && record.play) {
    throw new Refusal('conflict', 'A team cannot be left out once the game has started.');
  }
  releaseExpected(record);
  if (command.leaveOutTeams) leaveOutEmptyTeams(draft);
  for (const seat of range(record.chairs.length)) {
    if (at(record.chairs, seat).person !== null) continue;
    const teammates = command.mergeRoles ? peopleIn(draft, teamOf(draft, seat)) : [];
    const leastBusy = best(teammates, (person) => -seatsOf(record, person).length);
    if (leastBusy) giveSeat(record, seat, leastBusy);
    else at(record.chairs, seat).bot ??= 'standard';
  }
}

/** From the last team back, as far as the game allows. */
function leaveOutEmptyTeams(draft: Draft): void {
  const teamsOf = (places: readonly Place[]): string[] => [...new Set(places.flatMap(({ team }) => team?.id ?? []))];
  for (const team of teamsOf(draft.edition.places).reverse()) {
    const { game, places } = draft.edition;
    const rest = places.filter((place) => place.team?.id !== team);
    const spared = typeof game.hall?.keepOnly(draft.header.content, teamsOf(rest)) === 'object';
    if (spared && peopleIn(draft, team).length === 0) recast(draft, rest.length, teamsOf(rest));
  }
}

function organise(draft: Draft, viewer: Viewer, input: object): MatchRecord {
  requireHost(viewer);
  hallOf(draft.record);
  requireUnfinished(draft.record);
  return draft.edit(input);
}

function releaseExpected(record: MatchRecord): void {
  for (const seat of range(record.chairs.length)) {
    if (sitterOf(record, seat)?.attends === 'expected') giveSeat(record, seat, undefined);
  }
  dropSeatless(record);
}

/** A person in two teams would know the secrets of both. */
function requireTeammate(draft: Draft, person: Person, seat: Seat): void {
  if (seatsOf(draft.record, person).some((held) => teamOf(draft, held) !== teamOf(draft, seat))) {
    throw new Refusal('conflict', `${person.name} can hold several roles only in one team.`);
  }
}

function teamOf({ edition }: Draft, seat: Seat): string | undefined {
  return at(edition.places, seat).team?.id;
}

function peopleIn(draft: Draft, team: string | undefined): Person[] {
  const { record } = draft;
  return record.people.filter((person) => seatsOf(record, person).some((held) => teamOf(draft, held) === team));
}
