import { at, must, range } from '../engine/lists.ts';
import { Refusal } from '../engine/refusal.ts';
import type { Place, Seat } from '../engine/types.ts';
import type { CommandOf, JoinRequest } from '../protocol/requests.ts';
import type { Viewer } from './access.ts';
import { describePlace, giveSeat } from './cast.ts';
import { chairAt, requireFree, requireUnfinished } from './guards.ts';
import { holderOf, seatOf, takesName, takeUpCode } from './hall/badges.ts';
import { bringIn } from './hall/teams.ts';
import { announceSeat, signIn, signInOnTrust } from './people/devices.ts';
import { distinctName } from './people/names.ts';
import { addPerson, hasCome } from './people/people.ts';
import { seatForArrival, tellOfSeat } from './plans/head-count.ts';
import { hostOf, type MatchRecord, type Person, personWithId, seatsOf, sitterOf } from './record.ts';
import type { Transaction } from './transaction.ts';

/**
 * Someone's badge signs them in. Anyone else takes the seat of their code, or the one that they ask for, or the first
 * free one. A token that has a seat already is a repeat, and one that hosts is the host sitting down.
 */
export function join(tx: Transaction, request: JoinRequest, tokenHash: string): Seat {
  const known = tx.record.people.find((one) => one.tokenHash === tokenHash);
  const [held] = known ? seatsOf(tx.record, known) : [];
  if (held !== undefined) return held;
  if (known?.duty) throw new Refusal('forbidden', 'Facilitators and projectors cannot take a seat.');
  requireUnfinished(tx.record);
  const record = tx.edit({ type: 'join' });
  const holder = request.seatCode === undefined ? undefined : holderOf(tx, request.seatCode);
  if (holder && 'person' in holder) {
    redeemBadge(tx, holder, request.name, tokenHash);
    if (known) record.host = holder.person.id;
    return at(seatsOf(record, holder.person), 0);
  }

  const seat = holder ? claimByCode(tx, holder.place) : claimOpenly(tx, request.seat);
  if (request.name === undefined) throw new Refusal('malformed', 'Give your name.');
  const person = known ? hostOf(record) : addPerson(tx, request.name, 'device');
  if (known) person.name = distinctName(record, person.id, request.name);
  if (holder) takeUpCode(tx, holder.place, person);
  giveSeat(record, seat, person);
  signIn(tx, person, tokenHash);
  announceSeat(tx, person, seat);
  if (holder && seatOf(tx, holder.place) !== seat) tellOfSeat(tx, person, seat);
  return seat;
}

/** Moves a person to a free seat. A seat in their own team is a further role, and they keep the others. */
export function sit(tx: Transaction, viewer: Viewer, { seat, seatCode }: CommandOf<'sit'>): void {
  if (!viewer.person) throw new Refusal('forbidden', 'Join the table first.');
  if (chairAt(tx.record, seat).person === viewer.person.id) return;
  requireUnfinished(tx.record);
  const record = tx.edit({ type: 'sit', seat });
  const person = personWithId(record, viewer.person.id);
  const { places } = tx.ruleset;
  const place = at(places, seat);
  const left = seatsOf(record, person).filter((held) => !place.team || at(places, held).team?.id !== place.team.id);
  if (record.play && left.length > 0) {
    throw new Refusal('conflict', 'The game has started, so you can only take another role in your own team.');
  }
  const holder = seatCode === undefined ? undefined : holderOf(tx, seatCode);
  if (holder && 'place' in holder && holder.place.id === place.id) {
    const sitter = sitterOf(record, seat);
    if (sitter && !isCovering(record, sitter)) throw takenBy(sitter);
    takeUpCode(tx, place, person);
    for (const badge of person.badges) badge.used = true;
  } else {
    requireFree(record, seat);
    requireOpenSeats(record);
  }
  for (const held of left) giveSeat(record, held, undefined);
  giveSeat(record, seat, person);
  announceSeat(tx, person, seat);
}

function redeemBadge(
  tx: Transaction,
  badge: { person: Person; used: boolean },
  name: string | undefined,
  hash: string,
): void {
  const { person, used } = badge;
  if (used) throw new Refusal('unauthorised', `${person.name}’s badge has been used. Ask to be let in instead.`);
  if (name !== undefined && takesName(badge)) {
    person.name = distinctName(tx.record, person.id, name);
  }
  signInOnTrust(tx, person, hash);
}

/** A seat's own code also brings back its team, and wins it from a teammate who was covering the role. */
function claimByCode(tx: Transaction, place: Place): Seat {
  const { plan, play } = tx.record;
  if (!plan && !play) bringIn(tx, must(place.team).id);
  const seat = plan ? plannedSeatFor(tx, place) : seatOf(tx, place);
  if (seat === undefined) {
    throw new Refusal('conflict', `This game has no ${describePlace(place)}. Ask the organiser for another seat.`);
  }
  const sitter = sitterOf(tx.record, seat);
  if (sitter && !isCovering(tx.record, sitter)) throw takenBy(sitter);
  return seat;
}

function takenBy({ name }: Person): Refusal {
  return new Refusal('conflict', `That seat is now ${name}’s. Ask the organiser for another.`);
}

/** A plan may have changed since a code was printed, so that its place is gone, or someone has been moved there. */
function plannedSeatFor(tx: Transaction, place: Place): Seat | undefined {
  const seat = seatOf(tx, place);
  if (seat === undefined) {
    const free = seatForArrival(tx, place);
    // In play another team's seat has its secrets, and spare badges lie about.
    const isBarred = tx.record.play && free !== undefined && at(tx.ruleset.places, free).team?.id !== place.team?.id;
    return isBarred ? undefined : free;
  }
  const sitter = sitterOf(tx.record, seat);
  return !sitter || tx.record.play || isCovering(tx.record, sitter) ? seat : (seatForArrival(tx, place) ?? seat);
}

function isCovering(record: MatchRecord, sitter: Person): boolean {
  return hasCome(sitter) && seatsOf(record, sitter).length > 1;
}

/** The table's code is no secret, so it takes only a seat that is nobody's and has seen nothing. */
function claimOpenly(tx: Transaction, wanted: Seat | undefined): Seat {
  const { record } = tx;
  if (record.play) throw new Refusal('conflict', 'The game has already started. Ask to be let in.');
  requireOpenSeats(record);
  const seat = wanted ?? (record.plan ? seatForArrival(tx) : firstFree(record));
  if (seat === undefined) throw new Refusal('conflict', 'Every seat at this table is taken.');
  requireFree(record, seat);
  return seat;
}

function requireOpenSeats({ hall }: MatchRecord): void {
  if (hall?.openSeats !== false) return;
  throw new Refusal('forbidden', 'Each seat here needs its own code. Ask the organiser for yours.');
}

/** An empty seat before a bot's. */
function firstFree({ chairs }: MatchRecord): Seat | undefined {
  const free = range(chairs.length).filter((seat) => at(chairs, seat).person === null);
  return free.find((seat) => at(chairs, seat).bot === null) ?? free[0];
}
