import { at, count, must } from '../engine/lists.ts';
import type { Place, RoleInfo, Seat } from '../engine/types.ts';
import { listed } from '../engine/words.ts';
import type { Audience } from './public/events.ts';

const WHOLE_TEAM = 'The whole team';

/** By seat: its team, and the one or more roles that it holds. */
export type Seating<Role extends string = string> = { team: string; roles: Role[] }[];

/** A seat for each role in each of these teams. */
export function seatEach<Role extends string>(teams: readonly { id: string }[], roles: readonly Role[]): Seating<Role> {
  return teams.flatMap(({ id }) => roles.map((role) => ({ team: id, roles: [role] })));
}

/** A place's id is what a printed badge is known by, so it is made of the ids of its team and roles alone. Twins are numbered. */
export function makePlaces<Id extends string>(
  seating: Seating<Id>,
  teams: readonly { id: string; name: string }[],
  describe: (role: Id) => Omit<RoleInfo, 'id'>,
): Place[] {
  const isAlone = (team: string): boolean => count(seating, (seat) => seat.team === team) === 1;
  const names = seating.map(({ team, roles }) => `${team}/${roles.join('+')}`);
  return seating.map(({ team, roles: ids }, seat) => {
    const name = at(names, seat);
    const earlier = count(names.slice(0, seat), (other) => other === name);
    const roles = ids.map((id) => ({ id, ...describe(id) }));
    return {
      id: earlier === 0 ? name : `${name}/${earlier + 1}`,
      role: isAlone(team) && roles.length > 1 ? WHOLE_TEAM : listed(roles.map(({ title }) => title)),
      roles,
      team: { id: team, name: must(teams.find(({ id }) => id === team)).name },
    };
  });
}

/** The seats in an audience, or nothing when that is everyone. */
export function seatsIn(seating: Seating, to: Audience): Seat[] | undefined {
  if (to.type === 'everyone') return undefined;
  return seating.flatMap(({ team, roles }, seat) =>
    (to.type === 'team' ? team === to.team : roles.includes(to.role)) ? [seat] : [],
  );
}
