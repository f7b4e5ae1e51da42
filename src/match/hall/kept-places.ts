import { at } from '../../engine/lists.ts';
import type { Place, Seat } from '../../engine/types.ts';
import { giveSeat, idOf } from '../cast.ts';
import type { Draft } from '../draft.ts';
import { type Person, seatsOf, sitterOf } from '../record.ts';
import { allPlaces, bringIn } from './teams.ts';

type Seated = Pick<Draft, 'header' | 'record' | 'edition'>;

export function keptPlaces({ header, edition }: Seated, { kept }: Person): Place[] {
  return allPlaces(edition.game, header).filter(({ id }) => kept.some((one) => one === id));
}

/** Those that they are in, and then those that are kept for them. */
export function placesOf(match: Seated, person: Person): Place[] {
  const held = seatsOf(match.record, person).map((seat) => at(match.edition.places, seat));
  return [...held, ...keptPlaces(match, person)];
}

/** Gives a seat to a teammate. If it was someone's who is still expected, it is theirs again when they come. */
export function cover(draft: Draft, seat: Seat, teammate: Person): void {
  const owner = sitterOf(draft.record, seat);
  if (owner?.attends === 'expected' && teammate.attends !== 'expected') {
    owner.kept.push(idOf(at(draft.edition.places, seat), seat));
  }
  giveSeat(draft.record, seat, teammate);
}

/** For someone who has come. Their team comes back if it still can, and nobody loses their last seat to them. */
export function takeKeptPlaces(draft: Draft, person: Person): void {
  const { record } = draft;
  const team = keptPlaces(draft, person)[0]?.team;
  if (team && !record.play) bringIn(draft, team.id);
  for (const seat of keptSeats(draft, person)) {
    const sitter = sitterOf(record, seat);
    if (!sitter || seatsOf(record, sitter).length > 1) giveSeat(record, seat, person);
  }
  person.kept = [];
}

/** A place that has come back, or that its cover has left, returns to its owner. */
export function returnKeptPlaces(draft: Draft): void {
  const { record } = draft;
  for (const person of record.people) {
    for (const seat of person.kept.length > 0 ? keptSeats(draft, person) : []) {
      if (sitterOf(record, seat)) continue;
      giveSeat(record, seat, person);
      person.kept = person.kept.filter((id) => id !== idOf(at(draft.edition.places, seat), seat));
    }
  }
}

export function keptSeats({ edition: { places } }: Seated, { kept }: Person): Seat[] {
  return [...places.keys()].filter((seat) => kept.includes(idOf(at(places, seat), seat)));
}
