import { face as crisisUnknown } from '../games/crisis-unknown/ui/face.tsx';
import { face as empyrion } from '../games/empyrion/ui/face.tsx';
import { face as globalCrisis } from '../games/global-crisis/ui/face.tsx';
import { face as increill } from '../games/increill/ui/face.tsx';
import { face as partnerships } from '../games/partnerships/ui/face.tsx';
import type { Face } from './kit/contract.ts';

/** Every game's screens, in the order of the home page. Their rules are listed in `games/index.ts`. */
export const faces: readonly Face[] = [crisisUnknown, globalCrisis, empyrion, increill, partnerships];

export function faceOf(game: string): Face | undefined {
  return faces.find((face) => face.id === game);
}
