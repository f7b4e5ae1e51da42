import type { Seat } from '../../engine/types.ts';
import type { Presence } from '../../protocol/messages.ts';
import type { Credentials, Viewer } from '../access.ts';

/** A screen that is connected to this node. */
export interface Connected {
  viewer: Viewer;
  credentials: Credentials;
  silent: boolean;
}

export function isSpectator({ staff, host, person, company }: Viewer): boolean {
  return !staff && !host && !person && !company?.some(Boolean);
}

export function presenceOf(screens: Iterable<Connected>, host: number): Presence {
  const online: Seat[] = [];
  const staff: number[] = [];
  let spectators = 0;
  for (const { viewer, credentials, silent } of screens) {
    if (silent) continue;
    if (viewer.staff || viewer.host) staff.push(viewer.staff?.id ?? host);
    if (isSpectator(viewer)) spectators++;
    for (const companion of viewer.company ?? []) {
      if (companion?.id === host) staff.push(host);
      online.push(...(companion?.seats ?? []));
    }
    // A facilitator who looks through a seat's eyes has not brought its player back.
    if (credentials.as !== undefined) continue;
    for (const actor of viewer.actors) if (actor !== 'facilitator') online.push(actor);
  }
  return { online: ascending(online), spectators, staff: ascending(staff) };
}

export function together(some: Presence, more: Presence): Presence {
  return {
    online: ascending([...some.online, ...more.online]),
    spectators: some.spectators + more.spectators,
    staff: ascending([...some.staff, ...more.staff]),
  };
}

function ascending(numbers: readonly number[]): number[] {
  return [...new Set(numbers)].sort((a, b) => a - b);
}
