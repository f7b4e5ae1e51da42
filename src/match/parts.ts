import { at } from '../engine/lists.ts';
import type { Actor, Place, Seat } from '../engine/types.ts';
import type { Asked, SeatInfo, TableInfo } from '../protocol/messages.ts';
import type { Viewer } from './access.ts';
import type { Match } from './match.ts';
import { type MatchRecord, sitterOf, statusOf } from './record.ts';

const CALL_SIGNS = ['Alfa', 'Bravo', 'Delta', 'Echo', 'Kilo', 'Tango'];

/** The parts that a viewer is shown of the match itself, by name, each with the way to build it. */
export function partsFor(match: Match, viewer: Viewer): Map<string, () => unknown> {
  const { game, content, reference, places } = match.edition;
  const { play } = match.record;
  const parts = new Map<string, () => unknown>([
    ['table', () => tableInfo(match)],
    ['reference', () => reference],
    ['clocks', () => play?.deadlines ?? {}],
  ]);
  if (!play) return parts;
  const { views } = game;
  parts.set('public', () => views.public(play.state, content));
  for (const actor of viewer.actors) {
    parts.set(`asks:${actor}`, () => asksOf(match, actor));
    if (actor === 'facilitator') {
      parts.set('facilitator', () => views.facilitator?.(play.state, content));
      continue;
    }
    parts.set(`seat:${actor}`, () => views.seat(play.state, actor, content));
    const { team } = at(places, actor);
    if (team && views.team) parts.set(`team:${team.id}`, () => views.team?.(play.state, team.id, content));
  }
  return parts;
}

export function tableInfo({ header, record, edition }: Match): TableInfo {
  return {
    id: header.id,
    code: header.code,
    game: edition.game.id,
    status: statusOf(record),
    pace: header.pace,
    seats: edition.places.map((place, seat) => seatInfo(record, place, seat)),
    outcome: record.play?.outcome ?? null,
    rematch: record.rematch,
  };
}

/** An actor's open decisions. While a bot stands in for them, they have none. */
export function asksOf({ game, header, record, decisions }: Match, actor: Actor): Asked[] {
  if (actor !== 'facilitator' && record.chairs[actor]?.bot !== null) return [];
  return decisions
    .filter((decision) => decision.actors.includes(actor))
    .map(({ id, optional, clock }) => ({
      id,
      optional: optional === true,
      clock,
      ask: game.ask(record.play?.state, id, actor, header.content),
    }));
}

function seatInfo(record: MatchRecord, place: Place, seat: Seat): SeatInfo {
  const { bot } = at(record.chairs, seat);
  const sitter = sitterOf(record, seat);
  const botName = place.team ? 'Autopilot' : `Bot ${CALL_SIGNS[seat] ?? seat + 1}`;
  return { ...place, name: sitter?.name ?? (bot ? botName : 'Empty seat'), person: sitter !== undefined, bot };
}
