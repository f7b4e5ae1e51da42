import { phrase } from '../../../public/say.ts';
import { titled, type Wordings } from '../../../public/wordings.ts';
export const CARDS_CAUSES = {
  played: 'Played',
  'political-backing': 'Political backing',
  'media-backing': 'Media backing',
  'business-backing': 'Business backing',
  'expert-backing': 'Expert backing',
  'spent-in-play': 'Spent in Play',
  'support-cards': phrase`Support cards`,
  card: titled,
} satisfies Wordings;
