import type { Station } from './types.ts';

/** Whether someone with these stations may be in a room. */
export function admits(stations: readonly Station[], room: string): boolean {
  return stations.some((station) => station.free || station.room === room || station.others?.includes(room));
}
