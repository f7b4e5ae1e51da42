import { sum } from '../../../../../engine/lists.ts';
import type { Mind } from '../../../bots/mind.ts';
import type { Traits } from '../../relations/public/temperaments.ts';
import { TONES, type Tone } from '../public/types.ts';

const LEANING: Record<Tone, (traits: Traits) => number> = {
  warm: ({ trusting, dutiful }) => (trusting + dutiful) / 2,
  shrewd: ({ greedy }) => greedy,
  blunt: ({ bold, vengeful }) => (bold + vengeful) / 2,
  wary: ({ trusting }) => 1 - trusting,
  breezy: ({ dutiful }) => 1 - dutiful,
};
/** The weight that every tone has for every team, so that no one remark settles a temperament. */
const ANY_TONE = 0.015;

/** Mostly the one that suits the team. It holds for a round, so that asking again teaches nothing. */
export function toneFor(mind: Mind, occasion: string): Tone {
  const weights = TONES.map((tone) => {
    const leaning = LEANING[tone](mind.traits);
    const cubed = leaning * leaning * leaning;
    return ANY_TONE + cubed * cubed;
  });
  const lot = mind.whim(`tone ${occasion}`) * sum(weights);
  return TONES.find((_, index) => lot < sum(weights.slice(0, index + 1))) ?? TONES[0];
}
