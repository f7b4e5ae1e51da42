import { at } from '../../../../../engine/lists.ts';
import type { Paper } from './types.ts';

const PAPERS = ['The Courier', 'The Lantern', 'The Meridian', 'The Sentinel'];

export const MOST_REPORTERS = PAPERS.length;
export const PRESS_NAME = 'The press';

const PRESS = 'press';
/** For a scenario that has a team of that id. No scenario's id may start with an underscore. */
const SPARE = '_press';

/** What stands for a team in the reporters' seats, beside these teams. */
export function pressIdAmong(teams: readonly { id: string }[]): string {
  return teams.some(({ id }) => id === PRESS) ? SPARE : PRESS;
}

/** For an id that is no team's. */
export function isPressId(id: string | null): boolean {
  return id === PRESS || id === SPARE;
}

export function paperName(paper: Paper): string {
  return at(PAPERS, paper);
}
