import type { ReactNode } from 'react';
import { sum } from '../../../engine/lists.ts';
import { useDecision, useDecisions, useSeat } from './parts/seat.tsx';
import { type TabId, tabOf } from './tabs.ts';

interface NavigationProps {
  label: string;
  className: string;
  tabs: readonly TabId[];
  current: TabId;
  onChoose(tab: TabId): void;
}

export function Navigation({ label, className, tabs, current, onChoose }: NavigationProps): ReactNode {
  const counts = useCounts();
  return (
    <nav className={className} aria-label={label}>
      {tabs.map((id) => {
        const { Icon, label: name } = tabOf(id);
        const { amount = 0, of } = counts[id] ?? {};
        return (
          <button
            key={id}
            type="button"
            data-tab={id}
            aria-current={id === current}
            aria-description={amount > 0 ? `${of}: ${amount}` : undefined}
            onClick={() => onChoose(id)}
          >
            <Icon size={20} />
            {name}
            {amount > 0 && <b aria-hidden="true">{amount}</b>}
          </button>
        );
      })}
    </nav>
  );
}

function useCounts(): Partial<Record<TabId, { amount: number; of: string }>> {
  const goods = useSeat().view.team?.goods;
  const desk = useDecision('desk')?.ask;
  const courting = useDecision('partner')?.ask;
  return {
    partnerships: { amount: courting?.pick === null ? 1 : 0, of: 'Partners to pick' },
    team: { amount: desk ? desk.choices.length + Math.min(1, desk.bets.length) : 0, of: 'Decisions to make' },
    trade: { amount: useDecisions('offer').length, of: 'Offers to answer' },
    cards: { amount: goods ? goods.events.length + sum(Object.values(goods.backing)) : 0, of: 'Cards to play' },
  };
}
