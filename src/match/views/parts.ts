import { askedOf } from '../../engine/game.ts';
import { at } from '../../engine/lists.ts';
import { getOrMake } from '../../engine/memo.ts';
import type { Ruleset } from '../../engine/ruleset.ts';
import type { Seat } from '../../engine/types.ts';
import type { Organising, Oversight, PlaceInfo, SeatInfo, TableInfo } from '../../protocol/messages.ts';
import { staffAmong, type Viewer } from '../access.ts';
import { describePlace } from '../cast.ts';
import { clocksOf } from '../clocks.ts';
import { hallOf, playOf } from '../guards.ts';
import { seatCodes } from '../hall/badges.ts';
import { keptPlaces } from '../hall/kept-places.ts';
import { hasRooms, roomsOf, stationOf } from '../hall/rooms.ts';
import { sittingOf } from '../hall/sittings.ts';
import { teamsLeftOut } from '../hall/teams.ts';
import { heldFor } from '../held-moves.ts';
import type { Match, MatchState } from '../match.ts';
import { formerNamesFor } from '../people/former-names.ts';
import { seatName } from '../people/names.ts';
import { infoOf } from '../people/people.ts';
import { botLevelOf, hostOf, type MatchRecord, seatsOf, sitterOf, statusOf } from '../record.ts';
import { addTeachingParts } from '../teaching/parts.ts';
import { asksOf, awaiting } from './asks.ts';
import { placesInfo, planInfo } from './plan.ts';

/** The parts that a viewer is shown, by name, each with the way to build it. They hold until `seatingOf` changes. */
export function partsFor(match: Match, viewer: Viewer): Map<string, () => unknown> {
  const { game, content, reference, places } = match.ruleset;
  const { play, hall, formerNames } = match.record;
  const people = once(() => peopleInfo(match));
  const parts = new Map<string, () => unknown>([
    ['table', () => tableInfo(match, people())],
    ['reference', () => reference],
    ['clocks', () => clocksOf(match.record)],
  ]);
  const setOnce = (name: string, build: () => unknown): unknown => parts.set(name, once(build));
  if (hall && viewer.facilitates) setOnce('organising', () => organising(match));
  addTeachingParts(parts, match, viewer);
  if (!play) return parts;
  if (viewer.facilitates) parts.set('oversight', () => oversight(match));
  if (formerNames.length > 0) setOnce(`names:${viewer.actors}`, () => formerNamesFor(match, viewer.actors));
  if (hasRooms(match.record)) addRooms(parts, match, viewer);
  const { views } = game;

  parts.set('public', () => views.public(match.state, content));
  for (const companion of viewer.company ?? []) {
    if (companion) parts.set(`awaited:${companion.id}`, () => awaiting(match, companion.seats).length > 0);
  }
  for (const actor of viewer.actors) {
    parts.set(`asks:${actor}`, () => asksOf(match, actor));
    if (actor === 'facilitator') {
      parts.set('facilitator', () => views.facilitator?.(match.state, content));
      continue;
    }
    parts.set(`seat:${actor}`, () => views.seat(match.state, actor, content));
    parts.set(`drafts:${actor}`, () => heldFor(match.record, actor));
    parts.set(`timeOut:${actor}`, () => match.record.play?.timeOuts[actor] ?? null);
    const { team } = at(places, actor);
    if (team && views.team) parts.set(`team:${team.id}`, () => views.team?.(match.state, team.id, content));
  }
  return parts;
}

/** All that decides who a viewer is and which parts they get. A move in the game changes none of it. */
export function seatingOf({ people, host, admissions, chairs, plan, hall, play, questions }: MatchRecord): unknown[] {
  return [people, host, admissions, chairs, plan, hall, play?.rewinds, questions];
}

export function tableInfo(match: Match, people = peopleInfo(match)): TableInfo {
  const { header, record, ruleset } = match;
  return {
    id: header.id,
    code: header.code,
    game: ruleset.game.id,
    status: statusOf(record),
    pace: header.pace,
    schedule: record.schedule,
    facilitator: header.facilitator,
    botLevel: botLevelOf(record),
    hints: header.hints === true,
    lesson: header.lesson ?? null,
    scenario: header.scenario ?? null,
    variants: ruleset.game.variants?.(ruleset.content) ?? [],
    ...(header.scenario && { labels: labelsOf(ruleset) }),
    ...people,
    hall: record.hall && { openSeats: record.hall.openSeats, online: record.hall.online },
    sitting: sittingOf(match),
    rewinds: record.play?.rewinds ?? 0,
    paused: record.play?.pause?.reason ?? null,
    outcome: record.play?.outcome ?? null,
    rematch: record.rematch,
  };
}

export function organising(match: Match): Organising {
  const { record } = match;
  const staff = staffAmong(record, record.people);
  return { seatCodes: seatCodes(match), leftOut: teamsLeftOut(match), staff, voiceLinks: hallOf(record).voiceLinks };
}

export function oversight({ record, decisions }: Match): Oversight {
  const awaited = new Set(decisions.flatMap((decision) => (decision.optional ? [] : askedOf(decision))));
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

function peopleInfo(match: Match): Pick<TableInfo, 'plan' | 'seats' | 'host' | 'unseated' | 'admissions'> {
  const { record } = match;
  const { plan } = record;
  const unseated = record.people.filter((person) => person.kept.length > 0 && seatsOf(record, person).length === 0);
  return {
    plan: plan ? { ...planInfo(match.ruleset, plan.request), plannedKeys: Object.keys(plan.settings) } : null,
    seats: seatsInfo(match),
    host: infoOf(hostOf(record)),
    unseated: unseated.map((person) => ({ ...infoOf(person), roles: describePlace(...keptPlaces(match, person)) })),
    admissions: record.admissions.map(({ id, name, person, seat, agreed }) => ({ id, name, person, seat, agreed })),
  };
}

export function seatsInfo({ ruleset, record }: MatchState): SeatInfo[] {
  return placesInfo(ruleset).map((place, seat) => seatInfo(record, place, seat));
}

function seatInfo(record: MatchRecord, place: PlaceInfo, seat: Seat): SeatInfo {
  const { bot } = at(record.chairs, seat);
  const sitter = sitterOf(record, seat);
  const person = sitter ? { id: sitter.id, attends: sitter.attends } : null;
  return { ...place, name: seatName(record, place, seat), person, bot };
}

function once<Value>(build: () => Value): () => Value {
  let value: Value | undefined;
  return () => {
    value ??= build();
    return value;
  };
}

const labels = new WeakMap<Ruleset, Record<string, string>>();

function labelsOf(ruleset: Ruleset): Record<string, string> {
  const { game, content } = ruleset;
  return getOrMake(labels, ruleset, () =>
    Object.fromEntries((game.settingsFor?.(content) ?? []).map(({ key, label }) => [key, label])),
  );
}
