import { best, must } from '../../../../../engine/lists.ts';
import { allows } from '../../../phases.ts';
import { plainly } from '../../../public/say.ts';
import { ROLES, type Role } from '../../../roles.ts';
import type { Initiative } from './types.ts';

export function planningMenuOf(role: Role, initiatives: readonly Initiative[]): Initiative[] {
  return initiatives.filter((one) => one.role === role && allows(one, 'sheet'));
}

/** What a role's lesson teaches: its first forecast in Planning, or else the accord that has the least to choose. */
export function practisedBy(role: Role, initiatives: readonly Initiative[]): Initiative {
  const menu = planningMenuOf(role, initiatives);
  const accords = menu.filter(({ kind }) => kind === 'accord');
  return must(
    menu.find(({ kind }) => kind === 'forecast') ?? best(accords, ({ targets }) => -targets.length),
    `forecast or accord in Planning for the ${plainly(ROLES[role].name)}`,
  );
}

/** Who hears a role's forecasts. */
export function audienceOf(role: Role): string {
  return ROLES[role].team === 'nation' ? 'voters' : 'investors';
}
