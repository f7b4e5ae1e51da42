import { titled, type Wordings } from '../../../public/wordings.ts';
export const CRISIS_CAUSES = {
  'station-kept': 'A station was kept',
  'outbreak-contained': 'An outbreak was contained',
  'outbreak-over': 'The outbreak is over',
  'coast-held': 'A coast was held',
  'coast-drowned': 'A coast was left to drown',
  'landing-met': 'A landing site was attended',
  'convoy-escorted': 'A convoy was escorted',
  profiteering: 'Profiteering',
  reckoning: 'The reckoning',
  'omens-read': 'The omens were read',
  crisis: titled,
} satisfies Wordings;
