import type { Game } from '../engine/game.ts';
import { crisisUnknown } from './crisis-unknown/game.ts';
import { empyrion } from './empyrion/game.ts';
import { globalCrisis } from './global-crisis/game.ts';
import { increill } from './increill/game.ts';
import { partnerships } from './partnerships/game.ts';

/** Every game, in the order of the home page. Its `ui/` and `paper/` are found in the folder named for its id. */
export const games: readonly Game[] = [crisisUnknown, globalCrisis, empyrion, increill, partnerships];
