import { Refusal } from '../../engine/refusal.ts';
import { admits } from '../../engine/stations.ts';
import type { Seat, Station } from '../../engine/types.ts';
import type { MeetingRoom } from '../../protocol/messages.ts';
import type { CommandOf } from '../../protocol/requests.ts';
import type { Viewer } from '../access.ts';
import { hallOf, requireHost } from '../guards.ts';
import type { MatchState } from '../match.ts';
import { type MatchRecord, type Person, personWithId, seatsOf } from '../record.ts';
import type { Transaction } from '../transaction.ts';

/** People meet in rooms once an online game has started. */
export function hasRooms({ hall, play }: MatchRecord): boolean {
  return hall?.online === true && play !== null;
}

export function roomsOf(match: MatchState): MeetingRoom[] {
  const { header, record, ruleset } = match;
  if (!hasRooms(record)) return [];
  const open = ruleset.game.hall?.rooms(record.play?.state, ruleset.content) ?? [];
  const rooms = open.map(({ id, name }) => ({ id, name, people: peopleIn(record, id) }));
  if (header.pace !== 'daily') return rooms;
  const belonging = record.people.map((person) => ({
    person: person.id,
    own: stationsOf(match, person).flatMap(({ room, others = [] }) => [room, ...others]),
  }));
  return rooms.map((room) => ({
    ...room,
    readers: belonging.filter(({ own }) => own.includes(room.id)).map(({ person }) => person),
  }));
}

/** Over days a room is a letterbox, so a caller who was last seen there overhears nothing. */
export function hearersOf({ people, readers }: MeetingRoom, speaker?: Person): number[] {
  return readers ? [...new Set([...readers, ...(speaker ? [speaker.id] : [])])] : people;
}

export function roomWithId(match: MatchState, id: string | null | undefined): MeetingRoom {
  const room = roomsOf(match).find((open) => open.id === id);
  if (!room) throw new Refusal('conflict', 'There is no such room.');
  return room;
}

export function stationOf({ record, ruleset: { game, content } }: MatchState, seat: Seat): Station | undefined {
  return game.hall?.station(record.play?.state, seat, content);
}

/** Where each of a person's roles puts them. */
export function stationsOf(match: MatchState, person: Person): Station[] {
  return seatsOf(match.record, person).flatMap((seat) => stationOf(match, seat) ?? []);
}

/** Walks to another room. In a live game that is in sight of those left behind and those already there. */
export function go(tx: Transaction, { person }: Viewer, command: CommandOf<'go'>): void {
  if (!person) throw new Refusal('forbidden', 'Only someone with a seat can enter a room.');
  const { id, name } = roomWithId(tx, command.room);
  if (person.room === id) return;
  if (!admits(stationsOf(tx, person), id)) {
    throw new Refusal('illegal', `Your role does not let you go to ${name} in this phase.`);
  }
  const record = tx.edit(command);
  personWithId(record, person.id).room = id;
  if (tx.header.pace === 'daily') return;
  const tell = (room: string, text: string): void => tx.say({ from: null, text, room, to: peopleIn(record, room) });
  if (person.room !== null) tell(person.room, `${person.name} leaves.`);
  tell(id, `${person.name} arrives.`);
}

/** Takes everyone who may not stay where they are to where the rules now put them. */
export function usher(tx: Transaction): void {
  if (!hasRooms(tx.record)) return;
  const open = new Set(roomsOf(tx).map(({ id }) => id));
  for (const person of tx.edit({ type: 'usher' }).people) {
    const stations = person.attends === 'expected' ? [] : stationsOf(tx, person);
    const stays = person.room !== null && open.has(person.room) && admits(stations, person.room);
    if (!stays) person.room = stations[0]?.room ?? null;
  }
}

export function setVoice(tx: Transaction, viewer: Viewer, command: CommandOf<'set-voice'>): void {
  requireHost(viewer);
  const { id } = roomWithId(tx, command.room);
  const { voiceLinks } = hallOf(tx.edit({ type: 'set-voice', room: id }));
  if (command.link === null) delete voiceLinks[id];
  else voiceLinks[id] = command.link;
}

function peopleIn({ people }: MatchRecord, room: string): number[] {
  return people.filter((person) => person.room === room).map(({ id }) => id);
}
