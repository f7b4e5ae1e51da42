import './tabs.css';
import { Tabs as Primitive } from 'radix-ui';
import type { ReactNode } from 'react';

export interface Tab {
  title: string;
  /** How many things wait there. */
  waiting?: number | undefined;
  panel: ReactNode;
}

interface TabsProps {
  label: string;
  tabs: readonly Tab[];
  /** The title of the tab on show. */
  value: string | undefined;
  onChange(title: string): void;
}

/** A row of tabs that scrolls sideways when it must. Only the chosen panel is rendered. */
export function Tabs({ label, tabs, value, onChange }: TabsProps): ReactNode {
  const found = tabs.findIndex(({ title }) => title === value);
  const index = Math.max(0, found);
  return (
    <Primitive.Root
      className="tabs column"
      value={String(index)}
      onValueChange={(to) => onChange(tabs[Number(to)]?.title ?? '')}
    >
      <Primitive.List className="tab-list" aria-label={label}>
        {tabs.map(({ title, waiting }, place) => (
          <Primitive.Trigger key={title} className="inline-row" value={String(place)}>
            {title}
            {waiting ? <span className="tab-count">{waiting}</span> : null}
          </Primitive.Trigger>
        ))}
      </Primitive.List>
      <Primitive.Content key={tabs[index]?.title} className="tab-panel column" value={String(index)}>
        {tabs[index]?.panel}
      </Primitive.Content>
    </Primitive.Root>
  );
}
