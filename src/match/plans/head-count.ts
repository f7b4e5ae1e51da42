/** How a table that was made from a plan follows the number of people who come to it. */

import { at, best, count } from '../../engine/lists.ts';
import { limitsOf } from '../../engine/planning.ts';
import { Refusal } from '../../engine/refusal.ts';
import type { Place, Seat } from '../../engine/types.ts';
import { summaryOf } from '../../protocol/plan-words.ts';
import type { CommandOf } from '../../protocol/requests.ts';
import type { Viewer } from '../access.ts';
import { describePlace } from '../cast.ts';
import { requireHost, requireLobby } from '../guards.ts';
import { allPlaces } from '../hall/teams.ts';
import { hasCome } from '../people/people.ts';
import { type Person, sitterOf } from '../record.ts';
import type { Transaction } from '../transaction.ts';
import { planInfo } from '../views/plan.ts';
import { plannedPlace, plannedPlaces, planOf } from './places.ts';
import { headCount, headsPresent, type Recast, recastFor, recastTo } from './recasting.ts';
import { likeness } from './reseating.ts';

export function replan(tx: Transaction, viewer: Viewer, command: CommandOf<'replan'>): void {
  requireHost(viewer);
  requireLobby(tx.edit(command));
  const { type: _, ...request } = command;
  announce(tx, recastTo(tx, request));
}

/** Fits the game to those who have come, if anyone has and a person's seat would be empty. */
export function fitToPresent(tx: Transaction): void {
  const { record } = tx;
  const people = headsPresent(record);
  const isEmpty = (seat: Seat): boolean => {
    const sitter = sitterOf(record, seat);
    return !sitter || !hasCome(sitter);
  };
  const { cast, request } = planOf(record);
  if (people === 0 || people >= request.people) return;
  if (cast.some(({ autopilot }, seat) => !autopilot && isEmpty(seat))) announce(tx, recastFor(tx, { people }));
}

/** For when someone has just been taken off the table. */
export function fitToOneFewer(tx: Transaction): void {
  const { plan, play } = tx.record;
  if (!plan || play || plan.request.people === 1) return;
  announce(tx, recastFor(tx, { people: Math.max(plan.request.people - 1, headCount(tx.record)) }));
}

/** Changes the plan as a roster's preview did, and refuses if that no longer gives the seats that it showed. */
export function fitToRoster(tx: Transaction, { seats, ...change }: NonNullable<CommandOf<'enrol'>['plan']>): void {
  requireLobby(tx.record);
  const before = planOf(tx.record).cast;
  const recast = recastFor(tx, change);
  if (
    plannedPlaces(recast.ruleset)
      .map(({ id }) => id)
      .join() !== seats.join()
  ) {
    throw new Refusal('stale', 'The plan has changed since this list was read. Preview it again.');
  }
  if (JSON.stringify(before) !== JSON.stringify(planOf(tx.record).cast) || recast.moved.length > 0)
    announce(tx, recast);
}

/**
 * A free seat for one more person, as like the place on their badge as there is. A full lobby grows by one. Only in
 * play is it ever an autopilot's.
 */
export function seatForArrival(tx: Transaction, promised?: Place): Seat | undefined {
  const { record } = tx;
  const { people } = planOf(record).request;
  const place = plannedPlace(tx, promised?.id);
  const cast = plannedPlaces(tx.ruleset);
  const free = [...cast.keys()].filter((seat) => !sitterOf(record, seat) && (record.play || !at(cast, seat).autopilot));
  const heads = headCount(record);
  const [, most] = limitsOf(tx.ruleset.game, tx.ruleset.content).people;
  if (!record.play && heads < most && (free.length === 0 || heads >= people)) {
    const recast = recastFor(tx, { people: Math.max(people, heads + 1) }, { place, isSeated: false });
    announce(tx, recast);
    return recast.spare;
  }
  const inTeam = free.filter((seat) => at(cast, seat).team === place?.team);
  return best(inTeam, (seat) => likeness(place, at(cast, seat))) ?? best(free, (seat) => needOf(tx, seat));
}

/** Teams fill evenly, and before any seat that is in none of them, so that few people move if the game is made smaller. */
function needOf(tx: Transaction, seat: Seat): number {
  const { cast } = planOf(tx.record);
  const { team, autopilot } = at(cast, seat);
  if (autopilot) return -2 * cast.length;
  if (!allPlaces(tx.ruleset.game, tx.header).some((place) => place.team?.id === team)) return -cast.length;
  return -count([...cast.keys()], (other) => at(cast, other).team === team && sitterOf(tx.record, other) !== undefined);
}

/** For someone whose seat is no longer the one that they had, or that is on their badge. */
export function tellOfSeat(tx: Transaction, person: Person, seat: Seat): void {
  const text = `The plan has changed. ${person.name} now plays: ${describePlace(at(tx.ruleset.places, seat))}.`;
  tx.say({ from: null, text, to: [person.id], urgent: true });
}

function announce(tx: Transaction, { ruleset, moved }: Recast): void {
  tx.say({ from: null, text: `The plan is now for ${summaryOf(planInfo(ruleset, planOf(tx.record).request))}.` });
  for (const { person, seat } of moved) tellOfSeat(tx, person, seat);
}
