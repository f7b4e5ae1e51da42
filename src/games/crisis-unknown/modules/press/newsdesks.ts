import { at, must } from '../../../../engine/lists.ts';
import type { Seat } from '../../../../engine/types.ts';
import type { TeamId } from '../../public/terms.ts';
import type { Situation } from '../../turn.ts';
import type { Aim, Leak, Paper, Press, PressOversight, Tip } from './public/types.ts';

/** What one reporter keeps to themselves. */
export interface Newsdesk {
  aims: Aim[];
  beat: TeamId | null;
  leaks: Leak[];
  /** An anonymous one is stored without its sender. */
  tips: Tip[];
  /** The teams that have signed one. */
  sources: TeamId[];
}

/** All of the press that is secret. */
export interface Newsrooms {
  /** By paper. */
  desks: Newsdesk[];
  /** The sender of each of this phase's tips. */
  tipped: Seat[];
  reports: PressOversight['reports'];
}

export function pressOf({ board }: Pick<Situation, 'board'>): Press {
  return must(board.press, 'press');
}

export function newsroomsOf({ state }: Pick<Situation, 'state'>): Newsrooms {
  return must(state.newsrooms, 'newsrooms');
}

export function deskOf(situation: Pick<Situation, 'state'>, paper: Paper): Newsdesk {
  return at(newsroomsOf(situation).desks, paper);
}
