import { at } from '../../engine/lists.ts';
import type { Place, Seat } from '../../engine/types.ts';
import type { Organising, Oversight, SeatInfo, TableInfo } from '../../protocol/messages.ts';
import type { Viewer } from '../access.ts';
import { clocksOf } from '../clocks.ts';
import { hallOf, playOf } from '../guards.ts';
import { hasRooms, roomsOf, stationOf } from '../hall/rooms.ts';
import { seatCodes } from '../hall/seat-codes.ts';
import type { Match } from '../match.ts';
import { type MatchRecord, sitterOf, statusOf } from '../record.ts';

const CALL_SIGNS = ['Alfa', 'Bravo', 'Delta', 'Echo', 'Kilo', 'Tango'];

/** The parts that a viewer is shown, by name, each with the way to build it. They hold until `seatingOf` changes. */
export function partsFor(match: Match, viewer: Viewer): Map<string, () => unknown> {
  const { game, content, reference, places } = match.edition;
  const { play, hall } = match.record;
  const seats = once(() => seatsInfo(match));
  const parts = new Map<string, () => unknown>([
    ['table', () => tableInfo(match, seats())],
    ['reference', () => reference],
    ['clocks', () => clocksOf(match.record)],
  ]);
  if (hall && viewer.facilitates)
    parts.set(
      'organising',
      once(() => organising(match)),
    );
  if (!play) return parts;
  if (viewer.facilitates) parts.set('oversight', () => oversight(match));
  if (hasRooms(match.record)) addRooms(parts, match, viewer);
  const { views } = game;
  const state = (): unknown => match.record.play?.state;
  parts.set('public', () => views.public(state(), content));
  for (const actor of viewer.actors) {
    parts.set(`asks:${actor}`, () => match.asks.of(actor));
    if (actor === 'facilitator') {
      parts.set('facilitator', () => views.facilitator?.(state(), content, match.recall));
      continue;
    }
    parts.set(`seat:${actor}`, () => views.seat(state(), actor, content, match.recall));
    const { team } = at(places, actor);
    if (team && views.team) parts.set(`team:${team.id}`, () => views.team?.(state(), team.id, content, match.recall));
  }
  return parts;
}

/** All that decides who a viewer is and which parts they get. A move in the game changes none of it. */
export function seatingOf({ people, chairs, hall, play }: MatchRecord): unknown[] {
  return [people, chairs, hall, play?.rewinds];
}

export function tableInfo(match: Match, seats = seatsInfo(match)): TableInfo {
  const { header, record, edition } = match;
  return {
    id: header.id,
    code: header.code,
    game: edition.game.id,
    status: statusOf(record),
    pace: header.pace,
    facilitator: header.facilitator,
    hints: header.hints === true,
    lesson: header.lesson ?? null,
    seats,
    hall: record.hall && { openSeats: record.hall.openSeats, online: record.hall.online },
    paused: record.play?.pause?.reason ?? null,
    outcome: record.play?.outcome ?? null,
    rematch: record.rematch,
  };
}

export function organising(match: Match): Organising {
  const { staff, voiceLinks } = hallOf(match.record);
  return { seatCodes: seatCodes(match), staff: staff.map(({ id, name, kind }) => ({ id, name, kind })), voiceLinks };
}

export function oversight({ record, decisions }: Match): Oversight {
  const awaited = new Set(decisions.flatMap(({ optional, actors }) => (optional ? [] : actors)));
  return {
    waitingFor: [...record.chairs.keys()].filter((seat) => awaited.has(seat)),
    checkpoints: playOf(record).checkpoints.map(({ seq, name }) => ({ id: seq, name })),
  };
}

/** A voice link goes only to those in its room, or it would be a way round the limits on movement. */
function addRooms(parts: Map<string, () => unknown>, match: Match, { actors, person }: Viewer): void {
  parts.set('rooms', () => roomsOf(match));
  for (const actor of actors) if (actor !== 'facilitator') parts.set(`station:${actor}`, () => stationOf(match, actor));
  const link = person?.room && match.record.hall?.voiceLinks[person.room];
  if (link) parts.set(`voice:${person.room}`, () => link);
}

export function seatsInfo({ edition, record }: Pick<Match, 'edition' | 'record'>): SeatInfo[] {
  return edition.places.map((place, seat) => seatInfo(record, place, seat));
}

function seatInfo(record: MatchRecord, place: Place, seat: Seat): SeatInfo {
  const { bot } = at(record.chairs, seat);
  const sitter = sitterOf(record, seat);
  const botName = place.team ? 'Autopilot' : `Bot ${CALL_SIGNS[seat] ?? seat + 1}`;
  const person = sitter ? { id: sitter.id, attends: sitter.attends } : null;
  return { ...place, name: sitter?.name ?? (bot ? botName : 'Empty seat'), person, bot };
}

function once<Value>(build: () => Value): () => Value {
  let value: Value | undefined;
  return () => {
    value ??= build();
    return value;
  };
}
