import { titled, type Wordings } from '../../../public/wordings.ts';
export const CRISIS_CAUSES = {
  'station-kept': 'A station was kept',
  'outbreak-contained': 'An outbreak was contained',
  'outbreak-over': 'The outbreak is over',
  'omens-read': 'The omens were read',
  crisis: titled,
} satisfies Wordings;
