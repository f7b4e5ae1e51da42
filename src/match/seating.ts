import { botOf } from '../bots/levels.ts';
import { editionOf } from '../engine/edition.ts';
import { at, must, range } from '../engine/lists.ts';
import { Refusal } from '../engine/refusal.ts';
import type { Seat } from '../engine/types.ts';
import type { Viewer } from './access.ts';
import type { Draft } from './draft.ts';
import { beginPlay } from './play.ts';
import { type Chair, emptyChair, type MatchRecord, type Person, seatsOf, sitterOf, statusOf } from './record.ts';

/** A newcomer takes the seat that they ask for, or the first empty one, or else the first bot's. */
export function join(draft: Draft, name: string, wanted: Seat | undefined, tokenHash: string): Seat {
  requireLobby(draft);
  const { chairs } = draft.record;
  const free = range(chairs.length).filter((seat) => at(chairs, seat).person === null);
  const seat = wanted ?? free.find((open) => at(chairs, open).bot === null) ?? free[0];
  if (seat === undefined) throw new Refusal('conflict', 'Every seat at this table is taken.');
  requireFree(draft, seat);
  const record = draft.edit({ type: 'join', seat });
  const person: Person = { id: ++record.joined, name: distinct(name, record.people), tokenHash, nextTokenHash: null };
  record.people.push(person);
  record.chairs[seat] = { person: person.id, bot: null };
  return seat;
}

/** Moves a person to a free seat. A seat in their own team is a further role, and they keep the others. */
export function sit(draft: Draft, { person }: Viewer, seat: Seat): void {
  if (!person) throw new Refusal('forbidden', 'Join the table first.');
  requireLobby(draft);
  requireFree(draft, seat);
  const { places } = draft.edition;
  const team = at(places, seat).team?.id;
  const record = draft.edit({ type: 'sit', seat });
  for (const held of seatsOf(record, person)) {
    if (team === undefined || at(places, held).team?.id !== team) record.chairs[held] = emptyChair();
  }
  record.chairs[seat] = { person: person.id, bot: null };
}

/** Empties a seat in the lobby. In play, it passes to a bot for good. Someone left with no seat loses their token. */
export function vacate(draft: Draft, viewer: Viewer, seat: Seat): void {
  requireHostOrSitter(draft, viewer, seat);
  requireUnfinished(draft);
  const sitter = sitterOf(draft.record, seat);
  const record = draft.edit({ type: 'vacate', seat });
  record.chairs[seat] = { person: null, bot: record.play ? (at(record.chairs, seat).bot ?? 'standard') : null };
  record.people = record.people.filter((person) => seatsOf(record, person).length > 0);
  if (record.play && sitter) draft.say({ from: null, text: `${sitter.name} has left, and a bot plays on.` });
}

/** In the lobby a bot fills a free seat. In play it stands in for the seat's owner until they reclaim it. */
export function setBot(draft: Draft, viewer: Viewer, seat: Seat, level: string): void {
  requireHostOrSitter(draft, viewer, seat);
  requireUnfinished(draft);
  botOf(draft.edition.game, level);
  if (!draft.record.play) requireFree(draft, seat);
  const sitter = sitterOf(draft.record, seat);
  const chair = at(draft.edit({ type: 'set-bot', seat, level }).chairs, seat);
  if (sitter && chair.bot === null) draft.say({ from: null, text: `A bot is playing for ${sitter.name}.` });
  chair.bot = level;
}

export function reclaim(draft: Draft, { person }: Viewer, seat: Seat): void {
  const chair = chairAt(draft, seat);
  if (!person || chair.person !== person.id) throw new Refusal('forbidden', 'That is not your seat.');
  if (chair.bot === null) return;
  at(draft.edit({ type: 'reclaim', seat }).chairs, seat).bot = null;
  draft.say({ from: null, text: `${person.name} is back.` });
}

export function resize(draft: Draft, viewer: Viewer, players: number): void {
  requireHost(viewer);
  requireLobby(draft);
  const { game, config, content } = draft.edition;
  editionOf(game, { ...config, players }, content);
  if (draft.record.chairs.slice(players).some((chair) => chair.person !== null)) {
    throw new Refusal('conflict', 'Someone is sitting in a seat that would go. Ask them to move first.');
  }
  const record = draft.edit({ type: 'resize', players });
  record.chairs = range(players).map((seat) => record.chairs[seat] ?? emptyChair());
}

export function start(draft: Draft, viewer: Viewer): void {
  requireHost(viewer);
  requireLobby(draft);
  for (const chair of draft.edit({ type: 'start' }).chairs) {
    if (chair.person === null) chair.bot ??= 'standard';
  }
  beginPlay(draft);
}

/** Issues a token for another device. This one keeps the seat until the other arrives. */
export function offerMove(draft: Draft, { person }: Viewer, nextTokenHash: string): void {
  if (!person) throw new Refusal('forbidden', 'Only someone with a seat can move it.');
  personIn(draft.edit({ type: 'offer-move' }), person).nextTokenHash = nextTokenHash;
}

/** Makes an offered token the seat's only one. Arriving twice does no harm. */
export function arrive(draft: Draft, tokenHash: string | undefined): Seat[] {
  const person = draft.record.people.find((one) => tokenHash === one.tokenHash || tokenHash === one.nextTokenHash);
  if (!person) throw new Refusal('unauthorised', 'This link is no longer good. Make a new one on the other device.');
  if (person.tokenHash !== tokenHash) {
    Object.assign(personIn(draft.edit({ type: 'arrive' }), person), { tokenHash, nextTokenHash: null });
  }
  return seatsOf(draft.record, person);
}

function personIn(record: MatchRecord, { id }: Person): Person {
  return must(record.people.find((person) => person.id === id));
}

/** A second Ada is "Ada 2". */
function distinct(name: string, people: readonly Person[]): string {
  const taken = new Set(people.map((person) => person.name.toLowerCase()));
  let candidate = name;
  for (let nth = 2; taken.has(candidate.toLowerCase()); nth++) candidate = `${name} ${nth}`;
  return candidate;
}

function chairAt({ record }: Draft, seat: Seat): Chair {
  const chair = record.chairs[seat];
  if (!chair) throw new Refusal('malformed', `This table’s seats are numbered 0 to ${record.chairs.length - 1}.`);
  return chair;
}

function requireFree(draft: Draft, seat: Seat): void {
  if (chairAt(draft, seat).person !== null) throw new Refusal('conflict', 'That seat is taken.');
}

function requireLobby({ record }: Draft): void {
  if (record.play) throw new Refusal('conflict', 'The game has already started.');
}

function requireUnfinished({ record }: Draft): void {
  if (statusOf(record) === 'finished') throw new Refusal('conflict', 'The game is over.');
}

function requireHost({ host }: Viewer): void {
  if (!host) throw new Refusal('forbidden', 'Only the host can do that.');
}

function requireHostOrSitter(draft: Draft, viewer: Viewer, seat: Seat): void {
  chairAt(draft, seat);
  if (!viewer.actors.includes(seat)) requireHost(viewer);
}
