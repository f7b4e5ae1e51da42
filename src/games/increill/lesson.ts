import { type Lesson, loadedDice } from '../../engine/lesson.ts';
import type { Rng } from '../../engine/rng.ts';
import { ROUNDS } from './public/tables.ts';
import type { Increill } from './types.ts';

const TURNS = 3;
/** The eighth site, which is two moves from the Hold. */
const SLATE_FERRY = [4, 2];

/** A round's dice, as they are thrown: two each for three kinds, one each for their places, two for each after-effect. */
const FAR_AWAY = [2, 4, 5, 5, 3, 3, 2, 2, 3, 1, 2, 2, 3, 1, 4];
const RONDONO_ERUPTS = [2, 3, 3, 4, 4, 5, 1, 3, 4, 4, 4, 2, 2, 1, 3];
/** By round. The way to Rondono is open when the learner sets out, and it erupts once they have camped there. */
const PLATES: Record<number, number[]> = { 13: FAR_AWAY, 14: FAR_AWAY, 15: RONDONO_ERUPTS };

/** A lone party waits in the Hold, where nothing can hurt it, until the last shelter is one round away. */
export const lesson: Lesson<Increill> = {
  id: 'tutorial',
  title: 'The last three rounds',
  players: 1,
  seat: 0,
  luck(stream, fair, expedition): Rng {
    const plates = stream === 'plates' && expedition && PLATES[expedition.world.round];
    if (plates) return loadedDice(...plates);
    return stream === 'shelters' ? loadedDice(...SLATE_FERRY) : fair;
  },
  prepare({ play }): void {
    for (let round = 1; round <= ROUNDS - TURNS; round++) play(0, { steps: [] });
  },
};
