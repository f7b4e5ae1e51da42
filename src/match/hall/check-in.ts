import { at, best, range } from '../../engine/lists.ts';
import { Refusal } from '../../engine/refusal.ts';
import type { Seat } from '../../engine/types.ts';
import { spellingOf } from '../../protocol/names.ts';
import type { CommandOf } from '../../protocol/requests.ts';
import type { Viewer } from '../access.ts';
import { describePlace, giveSeat } from '../cast.ts';
import {
  chairAt,
  hallOf,
  requireFacilitator,
  requireFree,
  requireHost,
  requireLobby,
  requireUnfinished,
} from '../guards.ts';
import { signOut } from '../people/devices.ts';
import { distinctName } from '../people/names.ts';
import { addPerson, hasCome, isPlayer } from '../people/people.ts';
import { newSeatCode } from '../people/secrets.ts';
import { fitToOneFewer, fitToPresent, fitToRoster, replan, seatForArrival } from '../plans/head-count.ts';
import { botLevelOf, type MatchRecord, type Person, personWithId, seatsOf, sitterOf } from '../record.ts';
import type { Transaction } from '../transaction.ts';
import { takeUpCode } from './badges.ts';
import { cover, placesOf, takeKeptPlaces } from './kept-places.ts';
import { bringIn, leaveOut, teamsFor, teamsIn } from './teams.ts';

type Enrolment = CommandOf<'enrol'>['people'][number];

export function setHall(tx: Transaction, viewer: Viewer, command: CommandOf<'set-hall'>): void {
  // Only a facilitator is shown the seats' codes.
  (command.openSeats === false ? requireFacilitator : requireHost)(viewer);
  const hall = hallOf(tx.edit(command));
  hall.openSeats = command.openSeats ?? hall.openSeats;
  hall.online = command.online ?? hall.online;
}

/**
 * Keeps seats for people who have no device here: those on a roster, and those who play on paper. Someone who was on
 * the last roster too is the same person, and keeps their badge and link.
 */
export function enrol(tx: Transaction, viewer: Viewer, { people, replace, plan }: CommandOf<'enrol'>): void {
  const record = organise(tx, viewer, { type: 'enrol' });
  if (plan) fitToRoster(tx, plan);
  const unlisted = new Set(record.people.filter(({ attends }) => attends === 'expected'));
  const byId = people.map((entry) => (entry.person === undefined ? undefined : takeById(unlisted, entry)));
  const known = people.map((entry, index) => byId[index] ?? (replace ? takeByName(unlisted, entry) : undefined));
  const reseated = known.flatMap((person, index) => (person && at(people, index).seats.length > 0 ? person : []));
  for (const person of [...reseated, ...(replace ? unlisted : [])]) release(record, person);
  if (replace) record.people = record.people.filter((person) => !unlisted.has(person));

  for (const [index, { name, seats, attends }] of people.entries()) {
    const before = known[index];
    const isWalkIn = !before && seats.length === 0;
    if (isWalkIn && (!record.plan || people.length > 1)) throw new Refusal('malformed', `${name} needs a seat.`);
    const given = isWalkIn ? [seatForWalkIn(tx)] : seats;
    const person = before ?? addPerson(tx, name, attends);
    if (before?.listedAs === before?.name && name !== person.name) person.name = distinctName(record, person.id, name);
    if (attends === 'expected') person.listedAs = name;
    for (const seat of given) {
      requireFree(record, seat);
      requireTeammate(tx, person, seat);
      giveSeat(record, seat, person);
      if (!before) takeUpCode(tx, at(tx.ruleset.places, seat), person);
    }
  }
}

export function strikeOff(tx: Transaction, viewer: Viewer, command: CommandOf<'strike-off'>): void {
  const record = organise(tx, viewer, command);
  const person = personWithId(record, command.person);
  if (person.attends !== 'expected') throw new Refusal('conflict', `${person.name} has checked in.`);
  const hadSeat = seatsOf(record, person).length > 0;
  release(record, person);
  if (hadSeat) fitToOneFewer(tx);
}

/** Gives someone a further role in their team. */
export function merge(tx: Transaction, viewer: Viewer, command: CommandOf<'merge'>): void {
  const record = organise(tx, viewer, command);
  const person = playerWithId(record, command.person);
  chairAt(record, command.seat);
  requireTeammate(tx, person, command.seat);
  cover(tx, command.seat, person);
}

/** Moves someone to any seat. If it is taken, the two change places, roles and all. */
export function move(tx: Transaction, viewer: Viewer, command: CommandOf<'move'>): void {
  const record = organise(tx, viewer, command);
  const person = playerWithId(record, command.person);
  chairAt(record, command.seat);
  const sitter = sitterOf(record, command.seat);
  const other = sitter === person ? undefined : sitter;
  const taken = other ? seatsOf(record, other) : [command.seat];
  const vacated = seatsOf(record, person);
  if (other && vacated.length === 0) {
    throw new Refusal('conflict', `${person.name} has no seat to give ${other.name} in exchange. Choose a free one.`);
  }
  for (const moved of other ? [person, other] : [person]) moved.kept = [];
  for (const left of vacated) giveSeat(record, left, other);
  for (const seat of taken) giveSeat(record, seat, person);
  if (!record.play) return;
  const place = describePlace(at(tx.ruleset.places, command.seat));
  tx.say({ from: null, text: `${person.name} has moved to ${place}.` });
}

/** Shuts out a person's device at once, and any link that it was given. They keep their roles, and get a new badge. */
export function setDevice(tx: Transaction, viewer: Viewer, command: CommandOf<'set-device'>): void {
  const record = organise(tx, viewer, command);
  const person = sitterOf(record, command.seat);
  if (!person) throw new Refusal('conflict', 'Nobody has that seat.');
  if (person.id === record.host)
    throw new Refusal('conflict', 'That would shut out the host. Hand hosting over first.');
  signOut(tx, person, command.to);
  if (person.badges.every(({ used }) => used)) person.badges.unshift({ code: newSeatCode(tx), used: false });
  takeKeptPlaces(tx, person);
  if (command.to === 'paper') for (const held of seatsOf(record, person)) giveSeat(record, held, person);
}

/** Fits the cast to those who came. Whoever is still expected stays on the list, and gets their roles when they come. */
export function repair(tx: Transaction, viewer: Viewer, command: CommandOf<'repair'>): void {
  const record = organise(tx, viewer, command);
  if (command.leaveOutTeams && record.play) {
    throw new Refusal('conflict', 'A team cannot be left out once the game has started.');
  }
  if (record.plan && !record.play && (command.leaveOutTeams || command.mergeRoles)) fitToPresent(tx);
  else if (command.leaveOutTeams) leaveOutAbsentTeams(tx);
  for (const seat of range(record.chairs.length)) {
    const sitter = sitterOf(record, seat);
    if (sitter && hasCome(sitter)) continue;
    const teammates = command.mergeRoles ? peopleIn(tx, teamOf(tx, seat)).filter(hasCome) : [];
    const leastBusy = best(teammates, (person) => -seatsOf(record, person).length);
    if (leastBusy) cover(tx, seat, leastBusy);
    else at(record.chairs, seat).bot ??= botLevelOf(record);
  }
}

export function bringInTeam(tx: Transaction, viewer: Viewer, command: CommandOf<'bring-in'>): void {
  requireLobby(organise(tx, viewer, command));
  const { record, ruleset } = tx;
  if (record.plan) {
    const isPlaying = (id: string): boolean => ruleset.places.some(({ team }) => team?.id === id);
    const playing = teamsFor(ruleset.game, ruleset.content).flatMap(({ id }) => (isPlaying(id) ? id : []));
    replan(tx, viewer, { type: 'replan', ...record.plan.request, teams: [...new Set([...playing, command.team])] });
  } else bringIn(tx, command.team);
}

/** As far as the game allows: those for whom the fewest are expected first, and then from the last team back. */
function leaveOutAbsentTeams(tx: Transaction): void {
  const teams = teamsIn(tx.ruleset.places).map(({ id }) => ({ id, people: peopleIn(tx, id) }));
  const absent = teams.filter(({ people }) => !people.some(hasCome)).reverse();
  for (const { id } of absent.sort((a, b) => a.people.length - b.people.length)) leaveOut(tx, id);
}

function organise(tx: Transaction, viewer: Viewer, input: object): MatchRecord {
  requireHost(viewer);
  hallOf(tx.record);
  requireUnfinished(tx.record);
  return tx.edit(input);
}

function takeById(expected: Set<Person>, { person: id, name }: Enrolment): Person {
  const person = [...expected].find((one) => one.id === id);
  if (!person) throw new Refusal('stale', `${name} is no longer expected. Preview the list again.`);
  expected.delete(person);
  return person;
}

function takeByName(expected: Set<Person>, { name, attends }: Enrolment): Person | undefined {
  const person = [...expected].find(({ listedAs }) => spellingOf(listedAs ?? '') === spellingOf(name));
  return person && attends === 'expected' && expected.delete(person) ? person : undefined;
}

function release(record: MatchRecord, person: Person): void {
  for (const seat of seatsOf(record, person)) giveSeat(record, seat, undefined);
  person.kept = [];
}

function playerWithId(record: MatchRecord, id: number): Person {
  const person = personWithId(record, id);
  if (!isPlayer(record, person)) throw new Refusal('conflict', `${person.name} is not a player.`);
  return person;
}

function seatForWalkIn(tx: Transaction): Seat {
  const seat = seatForArrival(tx);
  if (seat === undefined) throw new Refusal('conflict', 'Every seat at this table is taken.');
  return seat;
}

/** A person in two teams would know the secrets of both. */
function requireTeammate(tx: Transaction, person: Person, seat: Seat): void {
  if (placesOf(tx, person).some(({ team }) => team?.id !== teamOf(tx, seat))) {
    throw new Refusal('conflict', `${person.name} can hold several roles only in one team.`);
  }
}

function teamOf({ ruleset }: Transaction, seat: Seat): string | undefined {
  return at(ruleset.places, seat).team?.id;
}

function peopleIn(tx: Transaction, team: string | undefined): Person[] {
  const { record } = tx;
  return record.people.filter((person) => seatsOf(record, person).some((held) => teamOf(tx, held) === team));
}
