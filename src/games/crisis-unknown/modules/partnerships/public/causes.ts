import { titled, type Wordings } from '../../../public/wordings.ts';
export const PARTNERSHIPS_CAUSES = {
  deal: 'A Partnerships deal',
  'head-start': 'Head start',
  project: titled,
} satisfies Wordings;
