import type { Area, NationId, TeamId } from '../../../public/terms.ts';
import type { Targets } from '../../../public/vocabulary.ts';
import type { Partners } from '../../partnerships/public/types.ts';
export type BackingUse =
  | { backing: 'political'; nation: NationId }
  | { backing: 'media'; nation: NationId; direction: 'up' | 'down' }
  | { backing: 'business' }
  /** With no venture it is crisis research. */
  | { backing: 'expert'; venture: Partners | null };

export type CardsErrand =
  | { type: 'play-card'; card: string; targets: Targets }
  | { type: 'play-backing'; use: BackingUse }
  /** In Play a nation turns Support cards into Military for its orders, or into an area's special operations. */
  | { type: 'spend-support'; on: 'orders' | Area; amount: number };

export type CardsEvent =
  | { type: 'hand'; team: TeamId; card: string; change: 'gained' | 'lost' }
  | { type: 'card'; team: TeamId; card: string; targets: Targets }
  | { type: 'backing'; team: TeamId; use: BackingUse };
