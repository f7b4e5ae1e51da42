import { manifest as crisisUnknown } from '../games/crisis-unknown/ui/manifest.tsx';
import { manifest as empyrion } from '../games/empyrion/ui/manifest.tsx';
import { manifest as globalCrisis } from '../games/global-crisis/ui/manifest.tsx';
import { manifest as increill } from '../games/increill/ui/manifest.tsx';
import { manifest as partnerships } from '../games/partnerships/ui/manifest.tsx';
import type { GameManifest } from './kit/contract.ts';

/** Every game's screens, in the order of the home page. Their rules are listed in `games/index.ts`. */
export const manifests: readonly GameManifest[] = [crisisUnknown, globalCrisis, empyrion, increill, partnerships];

export function manifestOf(game: string): GameManifest | undefined {
  return manifests.find((manifest) => manifest.id === game);
}
