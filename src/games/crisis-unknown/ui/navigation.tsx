import type { ReactNode } from 'react';
import { useFacts } from './parts/facts.tsx';
import type { Tab } from './parts/module.tsx';
import { useSeat } from './parts/seat.tsx';

interface NavigationProps {
  label: string;
  className: string;
  tabs: readonly Tab[];
  current: string;
  onChoose(tab: string): void;
}

export function Navigation({ label, className, tabs, current, onChoose }: NavigationProps): ReactNode {
  const { say } = useFacts();
  const props = useSeat();
  return (
    <nav className={className} aria-label={label}>
      {tabs.map(({ id, Icon, label: name, badge }) => {
        const { amount = 0, of } = badge?.(props) ?? {};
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
            {say(name)}
            {amount > 0 && <b aria-hidden="true">{amount}</b>}
          </button>
        );
      })}
    </nav>
  );
}
