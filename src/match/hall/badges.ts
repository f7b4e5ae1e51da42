import { at, must } from '../../engine/lists.ts';
import { Refusal } from '../../engine/refusal.ts';
import type { Place, Seat } from '../../engine/types.ts';
import { normaliseCode, SEAT_CODE_LENGTH } from '../../protocol/limits.ts';
import type { Found } from '../../protocol/messages.ts';
import { describePlace } from '../cast.ts';
import { hallOf } from '../guards.ts';
import type { MatchState } from '../match.ts';
import { infoOf } from '../people/people.ts';
import { type Issuer, newSeatCode } from '../people/secrets.ts';
import { codeFrom, secretRng } from '../randomness.ts';
import { type Person, seatsOf, sitterOf } from '../record.ts';
import { canGoBack, keptSeats, placesOf } from './kept-places.ts';
import { knownPlaces } from './teams.ts';

/** A badge with a name is that person's, wherever they sit. One without is its place's, until someone takes it up. */
export type Holder = { person: Person; used: boolean } | { place: Place };

export function codeOfPlace({ header, record }: Issuer, { id }: Place): string {
  return hallOf(record).seatCodes[must(id)] ?? codeFrom(secretRng(header.secret, `seat:${id}`, 0), SEAT_CODE_LENGTH);
}

/** Makes a place's code a person's badge, and gives the place another. */
export function takeUpCode(issuer: Issuer, place: Place, person: Person): void {
  person.badges.push({ code: codeOfPlace(issuer, place), used: false });
  hallOf(issuer.record).seatCodes[must(place.id)] = newSeatCode(issuer);
}

/** The code that lets the right person into each seat. A further role of someone on paper can be taken by itself. */
export function seatCodes(match: MatchState): string[] {
  const { record, ruleset } = match;
  const owners = new Map(record.people.flatMap((one) => keptSeats(match, one).map((seat) => [seat, one] as const)));
  return ruleset.places.map((place, seat) => {
    const owner = (canGoBack(record, seat) && owners.get(seat)) || sitterOf(record, seat);
    const covering = owner?.attends === 'paper' && seatsOf(record, owner)[0] !== seat;
    const badge = covering ? undefined : owner?.badges.find(({ used }) => !used);
    return badge?.code ?? codeOfPlace(match, place);
  });
}

export function holderOf(match: MatchState, typed: string): Holder {
  const { record } = match;
  const code = normaliseCode(typed);
  for (const person of record.people) {
    const badge = person.badges.find((one) => one.code === code);
    if (badge) return { person, used: badge.used };
  }
  const place = record.hall && knownPlaces(match).find((one) => codeOfPlace(match, one) === code);
  if (!place) throw new Refusal('unauthorised', 'That seat code is wrong, or no longer in use. Ask the organiser.');
  return { place };
}

/** What whoever holds a code is told of it, before they use it. */
export function describeCode(match: MatchState, typed: string): Pick<Found, 'seat' | 'badge'> {
  const holder = holderOf(match, typed);
  const places = 'place' in holder ? [holder.place] : placesOf(match, holder.person);
  const used = 'used' in holder && holder.used;
  const person = 'person' in holder ? infoOf(holder.person) : null;
  const seat = used || places.length === 0 ? undefined : seatOf(match, at(places, 0));
  return { seat, badge: { person, roles: describePlace(...places), used, takesName: takesName(holder) } };
}

/** Someone who was seated on paper may have been given a makeshift name. */
export function takesName(holder: Holder): boolean {
  return 'place' in holder || (holder.person.attends === 'paper' && holder.person.listedAs === null);
}

export function seatOf({ ruleset }: MatchState, { id }: Place): Seat | undefined {
  const seat = ruleset.places.findIndex((place) => place.id === id);
  return seat < 0 ? undefined : seat;
}
