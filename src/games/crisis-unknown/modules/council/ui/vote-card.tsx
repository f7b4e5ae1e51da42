import { Check, Shield } from 'lucide-react';
import type { ReactNode } from 'react';
import { range } from '../../../../../engine/lists.ts';
import { get } from '../../../public/lookup.ts';
import type { NationId } from '../../../public/terms.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { teamStyle } from '../../../ui/parts/team.tsx';

interface VoteCardsProps {
  nation: NationId;
  cards: number;
  /** They count only on security resolutions. */
  security?: boolean;
}

export function VoteCards({ nation, cards, security }: VoteCardsProps): ReactNode {
  const { reference } = useFacts();
  const Icon = security ? Shield : Check;
  return range(cards).map((card) => (
    <span key={card} className="cu-vote" style={teamStyle(reference, nation)} aria-hidden="true">
      <Icon strokeWidth={3} />
      {get(reference.nations, nation).code}
    </span>
  ));
}
