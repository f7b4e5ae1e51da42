import { count, sum } from '../../../engine/lists.ts';
import type { Seat } from '../../../engine/types.ts';
import { listed, plural } from '../../../engine/words.ts';
import { walkOf } from '../public/replay.ts';
import { HAZARD_NAMES } from '../public/tables.ts';
import type { Event, TileId } from '../public/types.ts';
import type { Harm } from './scenes.ts';

/** What has become of a party since its player last chose a turn. */
export interface Fortunes {
  seat: Seat;
  /** The way that it took on that turn, and on any that ran out of time after it. */
  walk: TileId[];
  timeOuts: number;
  harms: Harm[];
}

export function fortunesOf(seat: Seat, events: readonly Event[]): Fortunes {
  const own = events.filter((event) => 'seat' in event && event.seat === seat);
  const chosen = own.findLastIndex(({ type }, index) => type === 'travelled' && own[index - 1]?.type !== 'timed-out');
  const since = own.slice(Math.max(0, chosen));
  const turns = since.filter((event) => event.type === 'travelled');
  const steps = turns.flatMap((turn) => turn.steps);
  return {
    seat,
    walk: turns[0] ? walkOf(turns[0].from, steps) : [],
    timeOuts: count(since, ({ type }) => type === 'timed-out'),
    harms: since.filter((event) => event.type === 'injured' || event.type === 'members-lost'),
  };
}

/** A word or two for each kind of mishap, to pin on the party. */
export function tagsOf({ timeOuts, harms }: Fortunes): string[] {
  const lost = sum(harms.map((harm) => (harm.type === 'members-lost' ? harm.lost : 0)));
  return [
    ...(timeOuts > 0 ? ['Out of time'] : []),
    ...(lost > 0 ? [`${lost} lost`] : []),
    ...(harms.some(({ type }) => type === 'injured') ? ['Injured'] : []),
  ];
}

/** Nothing when all went well. */
export function tellFortunes({ timeOuts, harms }: Fortunes): string | undefined {
  const mishaps = harms.map((harm) => {
    const cause = harm.cause === 'drift' ? 'the drifting island' : HAZARD_NAMES[harm.cause];
    return `${harm.type === 'injured' ? 'was injured' : `lost ${plural(harm.lost, 'member')}`} (${cause})`;
  });
  const all = [...(timeOuts > 0 ? ['ran out of time', 'took the safest camp'] : []), ...new Set(mishaps)];
  return all.length > 0 ? `Your party ${listed(all)}.` : undefined;
}
