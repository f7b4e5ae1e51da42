import { at, must, range } from '../engine/lists.ts';
import { Refusal } from '../engine/refusal.ts';
import type { Place, Seat } from '../engine/types.ts';
import type { CommandOf, JoinRequest } from '../protocol/requests.ts';
import type { Viewer } from './access.ts';
import { describePlace, giveSeat } from './cast.ts';
import type { Draft } from './draft.ts';
import { chairAt, requireFree, requireUnfinished } from './guards.ts';
import { holderOf, seatOf, takesName, takeUpCode } from './hall/badges.ts';
import { bringIn } from './hall/teams.ts';
import { announceSeat, signIn, signInOnTrust } from './people/devices.ts';
import { distinctName } from './people/names.ts';
import { addPerson } from './people/people.ts';
import { hostOf, type MatchRecord, type Person, personWithId, seatsOf, sitterOf } from './record.ts';

/**
 * Someone's badge signs them in. Anyone else takes the seat of their code, or the one that they ask for, or the first
 * free one. A token that has a seat already is a repeat, and one that hosts is the host sitting down.
 */
export function join(draft: Draft, request: JoinRequest, tokenHash: string): Seat {
  const known = draft.record.people.find((one) => one.tokenHash === tokenHash);
  const [held] = known ? seatsOf(draft.record, known) : [];
  if (held !== undefined) return held;
  if (known?.duty) throw new Refusal('forbidden', 'Facilitators and projectors cannot take a seat.');
  requireUnfinished(draft.record);
  const record = draft.edit({ type: 'join' });
  const holder = request.seatCode === undefined ? undefined : holderOf(draft, request.seatCode);
  if (holder && 'person' in holder) {
    redeemBadge(draft, holder, request.name, tokenHash);
    if (known) record.host = holder.person.id;
    return at(seatsOf(record, holder.person), 0);
  }

  const seat = holder ? claimByCode(draft, holder.place) : claimOpenly(record, request.seat);
  if (request.name === undefined) throw new Refusal('malformed', 'Give your name.');
  const person = known ? hostOf(record) : addPerson(draft, request.name, 'device');
  if (known) person.name = distinctName(record, person.id, request.name);
  if (holder) takeUpCode(draft, holder.place, person);
  giveSeat(record, seat, person);
  signIn(draft, person, tokenHash);
  announceSeat(draft, person, seat);
  return seat;
}

/** Moves a person to a free seat. A seat in their own team is a further role, and they keep the others. */
export function sit(draft: Draft, viewer: Viewer, { seat, seatCode }: CommandOf<'sit'>): void {
  if (!viewer.person) throw new Refusal('forbidden', 'Join the table first.');
  if (chairAt(draft.record, seat).person === viewer.person.id) return;
  requireUnfinished(draft.record);
  const record = draft.edit({ type: 'sit', seat });
  const person = personWithId(record, viewer.person.id);
  const { places } = draft.edition;
  const place = at(places, seat);
  const left = seatsOf(record, person).filter((held) => !place.team || at(places, held).team?.id !== place.team.id);
  if (record.play && left.length > 0) {
    throw new Refusal('conflict', 'The game has started, so you can only take another role in your own team.');
  }
  const holder = seatCode === undefined ? undefined : holderOf(draft, seatCode);
  if (holder && 'place' in holder && holder.place.id === place.id) {
    claimByCode(draft, place);
    takeUpCode(draft, place, person);
    for (const badge of person.badges) badge.used = true;
  } else {
    requireFree(record, seat);
    requireOpenSeats(record);
  }
  for (const held of left) giveSeat(record, held, undefined);
  giveSeat(record, seat, person);
  announceSeat(draft, person, seat);
}

function redeemBadge(
  draft: Draft,
  badge: { person: Person; used: boolean },
  name: string | undefined,
  hash: string,
): void {
  const { person, used } = badge;
  if (used) throw new Refusal('unauthorised', `${person.name}’s badge has been used. Ask to be let in instead.`);
  if (name !== undefined && takesName(badge)) {
    person.name = distinctName(draft.record, person.id, name);
  }
  signInOnTrust(draft, person, hash);
}

/** A seat's own code also brings back its team, and wins it from a teammate who was covering the role. */
function claimByCode(draft: Draft, place: Place): Seat {
  if (!draft.record.play) bringIn(draft, must(place.team).id);
  const seat = seatOf(draft, place);
  if (seat === undefined) {
    throw new Refusal('conflict', `This game has no ${describePlace(place)}. Ask the organiser for another seat.`);
  }
  const sitter = sitterOf(draft.record, seat);
  if (sitter && (sitter.attends === 'expected' || seatsOf(draft.record, sitter).length === 1)) {
    throw new Refusal('conflict', `That seat is now ${sitter.name}’s. Ask the organiser for another.`);
  }
  return seat;
}

/** The table's code is no secret, so it takes only a seat that is nobody's and has seen nothing. */
function claimOpenly(record: MatchRecord, wanted: Seat | undefined): Seat {
  if (record.play) throw new Refusal('conflict', 'The game has already started. Ask to be let in.');
  requireOpenSeats(record);
  const seat = wanted ?? firstFree(record);
  requireFree(record, seat);
  return seat;
}

function requireOpenSeats({ hall }: MatchRecord): void {
  if (hall?.openSeats !== false) return;
  throw new Refusal('forbidden', 'Each seat here needs its own code. Ask the organiser for yours.');
}

/** An empty seat before a bot's. */
function firstFree({ chairs }: MatchRecord): Seat {
  const free = range(chairs.length).filter((seat) => at(chairs, seat).person === null);
  const first = free.find((seat) => at(chairs, seat).bot === null) ?? free[0];
  if (first === undefined) throw new Refusal('conflict', 'Every seat at this table is taken.');
  return first;
}
