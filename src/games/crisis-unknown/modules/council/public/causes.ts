import { phrase } from '../../../public/say.ts';
import { titled, type Wordings } from '../../../public/wordings.ts';
export const COUNCIL_CAUSES = {
  dealt: 'Dealt',
  'council-rose': phrase`The Council rose`,
  motion: titled,
} satisfies Wordings;
