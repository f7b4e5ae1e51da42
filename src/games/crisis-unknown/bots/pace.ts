import type { Decision } from '../../../engine/game.ts';
import { at } from '../../../engine/lists.ts';
import type { Seat } from '../../../engine/types.ts';
import { parseDecisionId } from '../../../megagame/public/decision-id.ts';
import { dutyLeft } from '../delegation.ts';
import { TALK } from '../phases.ts';
import { membersOf, seatFor } from '../public/board.ts';
import { dutyFor, hasSeveral } from '../public/duties.ts';
import { isInStages } from '../public/stages.ts';
import type { State } from '../state.ts';

/** A seat with several roles is played at the pace of a team that has a seat for each. Talk waits for no move. */
export function botLane({ seating }: State, decision: Decision, seat: Seat): string | undefined {
  const { roles } = at(seating, seat);
  const { type } = parseDecisionId(decision.id);
  if (TALK.some((talk) => talk === type)) return 'talk';
  const duty = hasSeveral(roles) ? dutyFor(roles, type) : undefined;
  return roles.find((role) => role === duty);
}

/** Play in stages or over days waits for the autopilots, so they hurry at a table with no person, and once every person is ready. */
export function botsMayHurry(state: State, decision: Decision, people: readonly Seat[]): boolean {
  const { board, seating } = state;
  if (people.length === 0 || !(board.daily || isInStages(seating))) return false;
  const { type, subject } = parseDecisionId(decision.id);
  if (type !== 'project' && type !== 'table') return people.every((seat) => board.ready[seat]);
  const officers = membersOf(at(board.pairs, Number(subject))).map((team) => seatFor(board, team, type));
  return officers.every((seat) => !people.includes(seat) || dutyLeft(state, seat, type));
}
