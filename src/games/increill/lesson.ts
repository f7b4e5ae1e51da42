import { type Lesson, loadedDice } from '../../engine/lesson.ts';
import { ROUNDS } from './public/tables.ts';
import type { Increill } from './types.ts';

const TURNS = 3;
/** The eighth site, which is two moves from the Hold. */
const SLATE_FERRY = [4, 2];

/** A lone party waits in the Hold, where nothing can hurt it, until the last shelter is one round away. */
export const lesson: Lesson<Increill> = {
  id: 'tutorial',
  title: 'The last three rounds',
  players: 1,
  seat: 0,
  luck: (stream, fair) => (stream === 'shelters' ? loadedDice(...SLATE_FERRY) : fair),
  prepare({ play }): void {
    for (let round = 1; round <= ROUNDS - TURNS; round++) play(0, { steps: [] });
  },
};
