import type { Game } from '../engine/game.ts';
import { crisisUnknown } from './crisis-unknown/game.ts';
import { empyrion } from './empyrion/game.ts';
import { globalCrisis } from './global-crisis/game.ts';
import { increill } from './increill/game.ts';
import { partnerships } from './partnerships/game.ts';

/** Every game's rules. Their screens are listed in `client/manifests.ts`. */
export const games: readonly Game[] = [crisisUnknown, globalCrisis, empyrion, increill, partnerships];
