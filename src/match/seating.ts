import { requireLevel, tableLevelsOf } from '../bots/levels.ts';
import { at, range } from '../engine/lists.ts';
import { Refusal } from '../engine/refusal.ts';
import type { Seat } from '../engine/types.ts';
import type { CommandOf, JoinRequest } from '../protocol/requests.ts';
import type { Viewer } from './access.ts';
import { addPerson, describePlace, dropSeatless, giveSeat, recast, rename } from './cast.ts';
import type { Draft } from './draft.ts';
import { chairAt, requireFree, requireHost, requireLobby, requireUnfinished } from './guards.ts';
import { seatWithCode, spendCode } from './hall/seat-codes.ts';
import { beginPlay } from './play.ts';
import { type MatchRecord, type Person, personWithId, seatsOf, sitterOf } from './record.ts';

/**
 * A newcomer takes the seat of their code, or the one that they ask for, or the first free one. A seat that is being
 * kept for someone makes them that person, with all of that person's roles.
 */
export function join(draft: Draft, request: JoinRequest, tokenHash: string): Seat {
  const { seatCode } = request;
  const seat = seatCode ? seatWithCode(draft, seatCode) : (request.seat ?? firstFree(draft.record));
  claim(draft, seat, seatCode !== undefined);
  const record = draft.edit({ type: 'join', seat });
  const sitter = sitterOf(record, seat);
  const person =
    sitter && isSamePerson(record, sitter, request.name) ? sitter : addPerson(record, request.name, 'device');
  Object.assign(person, { attends: 'device', tokenHash });
  rename(record, person, request.name);
  for (const held of [seat, ...seatsOf(record, person)]) giveSeat(record, held, person);
  announce(draft, person, seat);
  return seat;
}

/** Moves a person to a free seat. A seat in their own team is a further role, and they keep the others. */
export function sit(draft: Draft, { person }: Viewer, { seat, seatCode }: CommandOf<'sit'>): void {
  if (!person) throw new Refusal('forbidden', 'Join the table first.');
  if (chairAt(draft.record, seat).person === person.id) return;
  const byCode = seatCode !== undefined && seatWithCode(draft, seatCode) === seat;
  const { places } = draft.edition;
  const team = at(places, seat).team?.id;
  const left = seatsOf(draft.record, person).filter((held) => !team || at(places, held).team?.id !== team);
  if (draft.record.play && left.length > 0) {
    throw new Refusal('conflict', 'The game has started, so you can only take another role in your own team.');
  }
  if (!byCode) requireFree(draft.record, seat);
  claim(draft, seat, byCode);
  const record = draft.edit({ type: 'sit', seat });
  for (const held of left) giveSeat(record, held, undefined);
  giveSeat(record, seat, person);
  dropSeatless(record);
  announce(draft, person, seat);
}

/** Empties a seat in the lobby. In play, it passes to a bot. */
export function vacate(draft: Draft, viewer: Viewer, { seat }: CommandOf<'vacate'>): void {
  requireHostOrSitter(draft.record, viewer, seat);
  requireUnfinished(draft.record);
  const sitter = sitterOf(draft.record, seat);
  const record = draft.edit({ type: 'vacate', seat });
  giveSeat(record, seat, undefined);
  dropSeatless(record);
  if (record.play && sitter) draft.say({ from: null, text: `${sitter.name} has left a seat, and a bot plays on.` });
}

/** In the lobby a bot fills a free seat. In play it stands in for the seat's owner until they reclaim it. */
export function setBot(draft: Draft, viewer: Viewer, { seat, level }: CommandOf<'set-bot'>): void {
  requireHostOrSitter(draft.record, viewer, seat);
  requireUnfinished(draft.record);
  requireLevel(draft.edition.game, level, tableLevelsOf(draft.edition.game));
  if (!draft.record.play) requireFree(draft.record, seat);
  const sitter = sitterOf(draft.record, seat);
  const chair = at(draft.edit({ type: 'set-bot', seat, level }).chairs, seat);
  if (sitter && chair.bot === null) draft.say({ from: null, text: `A bot is playing for ${sitter.name}.` });
  chair.bot = level;
}

/** A facilitator may do it for a player who has no device to do it with. */
export function reclaim(draft: Draft, viewer: Viewer, { seat }: CommandOf<'reclaim'>): void {
  const { bot } = chairAt(draft.record, seat);
  const sitter = sitterOf(draft.record, seat);
  if (!sitter || !(viewer.facilitates || sitter.id === viewer.person?.id)) {
    throw new Refusal('forbidden', 'That is not your seat.');
  }
  if (bot === null) return;
  at(draft.edit({ type: 'reclaim', seat }).chairs, seat).bot = null;
  draft.say({ from: null, text: `${sitter.name} is back.` });
}

export function resize(draft: Draft, viewer: Viewer, { players }: CommandOf<'resize'>): void {
  requireHost(viewer);
  requireLobby(draft.record);
  recast(draft, players, null);
}

export function start(draft: Draft, viewer: Viewer): void {
  requireHost(viewer);
  requireLobby(draft.record);
  const record = draft.edit({ type: 'start' });
  for (const [seat, chair] of record.chairs.entries()) {
    if ((sitterOf(record, seat)?.attends ?? 'expected') === 'expected') chair.bot ??= 'standard';
  }
  beginPlay(draft);
}

/** Issues a token for another device. This one keeps the seat until the other arrives. */
export function offerMove(draft: Draft, { person }: Viewer, nextTokenHash: string): void {
  if (!person) throw new Refusal('forbidden', 'Only someone with a seat can move it.');
  personWithId(draft.edit({ type: 'offer-move' }), person.id).nextTokenHash = nextTokenHash;
}

/** Makes an offered token the seat's only one. Arriving twice does no harm. */
export function arrive(draft: Draft, tokenHash: string | undefined): Seat[] {
  const person = draft.record.people.find((one) => tokenHash === one.tokenHash || tokenHash === one.nextTokenHash);
  if (!person) throw new Refusal('unauthorised', 'This link is no longer good. Make a new one on the other device.');
  if (person.tokenHash !== tokenHash) {
    Object.assign(personWithId(draft.edit({ type: 'arrive' }), person.id), { tokenHash, nextTokenHash: null });
  }
  return seatsOf(draft.record, person);
}

/** Someone on paper with several roles may only be covering this one, so a newcomer must give their name to be them. */
function isSamePerson(record: MatchRecord, sitter: Person, name: string): boolean {
  const mayBeCovering = sitter.attends === 'paper' && seatsOf(record, sitter).length > 1;
  return sitter.tokenHash === null && (!mayBeCovering || sitter.name.toLowerCase() === name.toLowerCase());
}

/** An empty seat before a bot's. */
function firstFree(record: MatchRecord): Seat {
  if (!record.hall) requireLobby(record);
  const { chairs } = record;
  const free = range(chairs.length).filter((seat) => at(chairs, seat).person === null);
  const first = free.find((seat) => at(chairs, seat).bot === null) ?? free[0];
  if (first === undefined) throw new Refusal('conflict', 'Every seat at this table is taken.');
  return first;
}

/** A seat's own code also wins it from someone with no device, or from a teammate who was covering the role. */
function claim(draft: Draft, seat: Seat, byCode: boolean): void {
  const { record } = draft;
  if (record.hall) requireUnfinished(record);
  else requireLobby(record);
  if (!byCode && record.hall?.openSeats === false) {
    throw new Refusal('forbidden', 'Each seat here needs its own code. Ask the organiser for yours.');
  }
  const sitter = sitterOf(record, seat);
  const yields = byCode
    ? sitter && (sitter.tokenHash === null || seatsOf(record, sitter).length > 1)
    : sitter?.attends === 'expected';
  if (!yields) requireFree(record, seat);
  if (byCode) spendCode(draft, seat);
}

function announce(draft: Draft, { name }: Person, seat: Seat): void {
  if (!draft.record.play) return;
  draft.say({ from: null, text: `${name} has taken over as ${describePlace(at(draft.edition.places, seat))}.` });
}

function requireHostOrSitter(record: MatchRecord, viewer: Viewer, seat: Seat): void {
  chairAt(record, seat);
  if (!viewer.actors.includes(seat)) requireHost(viewer);
}
