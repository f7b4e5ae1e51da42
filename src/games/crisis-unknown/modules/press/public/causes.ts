import type { Wordings } from '../../../public/wordings.ts';

export const PRESS_CAUSES = {
  exposed: 'An exposé',
  'owned-up': 'Owning up to an exposé',
  'no-comment': 'No reply to an exposé',
  disproved: 'A denial disproved',
} satisfies Wordings;
