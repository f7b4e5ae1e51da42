import { copy } from '../../engine/json.ts';
import { at, count, groupBy, must, range } from '../../engine/lists.ts';
import type { PlanRequest } from '../../engine/plan.ts';
import { outlineOf, plannerOf } from '../../engine/planning.ts';
import { Refusal } from '../../engine/refusal.ts';
import { fittedRuleset, type Ruleset } from '../../engine/ruleset.ts';
import type { Seat } from '../../engine/types.ts';
import { plural } from '../../engine/words.ts';
import { giveSeat, runningOf } from '../cast.ts';
import type { MatchState } from '../match.ts';
import { hasCome, isPlayer } from '../people/people.ts';
import { chairFor, type MatchRecord, type Person, seatsOf } from '../record.ts';
import { plannedPlace, plannedPlaces, planOf } from './places.ts';
import { type Claimant, reseat } from './reseating.ts';

interface Player extends Claimant {
  /** Nobody, for an arrival who is not yet at the table. */
  person?: Person;
}

/** What a new plan has done to a lobby. */
export interface Recast {
  ruleset: Ruleset;
  /** Those who had a place and now have another. */
  moved: { person: Person; seat: Seat; changesTeam: boolean }[];
  /** The seat that is left free for an arrival. */
  spare: Seat | undefined;
}

/** How many people have seats, whether or not they have come. */
export function headCount(record: MatchRecord): number {
  return count(record.people, (person) => seatsOf(record, person).length > 0);
}

export function headsPresent(record: MatchRecord): number {
  return count(record.people, (person) => hasCome(person) && seatsOf(record, person).length > 0);
}

/**
 * Gives a lobby's record a new plan, and everyone one seat in it. If it has too few, those who are only expected keep a
 * claim to the place that they had. It changes nothing if it is refused.
 */
export function recastTo(match: MatchState, asked: PlanRequest, arrival?: Claimant): Recast {
  const { header, record } = match;
  const { ownKeys, former = [] } = planOf(record);
  const players = playersAt(match, arrival);
  const seatedNow = players.slice(0, Math.max(0, asked.people));
  const { seated = teamSizes(seatedNow), ...request } = asked;
  const { plan, ruleset } = fittedRuleset(
    match.ruleset.game,
    runningOf(header),
    header.content,
    { ...request, seated },
    ownKeys,
  );
  const present = count(players, ({ person }) => !person || hasCome(person));
  if (present > request.people) {
    throw new Refusal(
      'conflict',
      `${plural(present, 'person', 'people')} are here already, so plan for at least that many.`,
    );
  }
  const cast = plannedPlaces(ruleset);
  const gone = [...former, ...plannedPlaces(match.ruleset)].filter(({ id }) => !cast.some((place) => place.id === id));
  // A roster's people may have printed badges, so they are the last to be moved.
  const seats = reseat(
    seatedNow.toSorted((a, b) => Number(isListed(b)) - Number(isListed(a))),
    cast,
  );

  record.plan = copy({ ...plan, request, ownKeys, former: gone });
  record.chairs = plan.cast.map((planned) => chairFor(record, planned));
  // A request for a seat names it by a number, which may now be another's.
  record.admissions = record.admissions.filter(({ seat }) => seat === null);
  const moved = players.flatMap((player) => {
    const [{ person, place }, seat] = [player, seats.get(player)];
    if (!person) return [];
    person.kept = seat === undefined && place ? [place.id] : [];
    if (seat === undefined) return [];
    giveSeat(record, seat, person);
    const { id, team, roles } = at(cast, seat);
    const isSame = place?.id === id && place.roles.length === roles.length;
    return isSame ? [] : { person, seat, changesTeam: place?.team !== team };
  });
  return { ruleset, moved, spare: arrival && seats.get(arrival) };
}

/** The table's plan for another head count. The host's adjustments give way only as far as they must. */
export function recastFor(
  match: MatchState,
  change: Pick<PlanRequest, 'people' | 'press' | 'seated'>,
  arrival?: Claimant,
): Recast {
  const { request } = planOf(match.record);
  const { people, press = request.press, seated } = change;
  const wanted = { ...request, people, seated, press: press && Math.min(press, people - 1) };
  const [fewest] = plannerOf(match.ruleset.game).limits.rounds;
  const now = must(outlineOf(match.ruleset)).rounds;
  const lengths = [request.rounds, ...range(now - fewest + 1).map((fewer) => now - fewer)];
  const casts = [wanted, { ...wanted, teams: undefined }, { ...wanted, teams: undefined, press: undefined }];
  let refusal: unknown;
  for (const asked of casts.flatMap((cast) => lengths.map((rounds) => ({ ...cast, rounds })))) {
    try {
      return recastTo(match, asked, arrival);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusal = error;
    }
  }
  throw refusal;
}

/** Those with the best claim to a seat first. */
function playersAt(match: MatchState, arrival: Claimant | undefined): Player[] {
  const { record, ruleset } = match;
  const cast = plannedPlaces(ruleset);
  const players = record.people
    .filter((person) => isPlayer(record, person))
    .map((person): Player => {
      const held = seatsOf(record, person).map((seat) => at(cast, seat));
      const place = held[0]
        ? { ...held[0], roles: held.flatMap(({ roles }) => roles) }
        : plannedPlace(match, person.kept[0]);
      return { person, place, isSeated: held.length > 0 };
    });
  const rank = ({ person, isSeated }: Player): number => (!person || hasCome(person) ? 0 : isSeated ? 1 : 2);
  return [...players, ...(arrival ? [arrival] : [])].sort((a, b) => rank(a) - rank(b));
}

/** An arrival's wish for a team counts for less than a seat in one. */
function teamSizes(players: readonly Player[]): Record<string, number> {
  const claims = players.flatMap(({ place, isSeated }) => (place ? { team: place.team, isSeated } : []));
  const sizes = [...groupBy(claims, ({ team }) => team)].map(([team, own]) => [
    team,
    (own.length + count(own, ({ isSeated }) => isSeated)) / 2,
  ]);
  return Object.fromEntries(sizes);
}

function isListed({ person }: Player): boolean {
  return typeof person?.listedAs === 'string';
}
