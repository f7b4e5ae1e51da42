import { Eye } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../client/kit/button.tsx';
import { Panel } from './panel.tsx';
import { useOpenDecisions, useTable } from './table-context.tsx';

interface HeldResultProps<Event> {
  title: string;
  /** Draws the events that publishing would bring. */
  children(preview: readonly Event[]): ReactNode;
}

/** A held result, exactly as it will be published. A ruling made meanwhile shows here at once. */
export function HeldResult<Event>({ title, children }: HeldResultProps<Event>): ReactNode {
  const { sending } = useTable();
  const [decision] = useOpenDecisions<{ preview: Event[] }>('publish');
  if (!decision) return null;
  const publish = (
    <Button tone="primary" disabled={sending} onClick={() => decision.act({ type: 'publish' })}>
      Publish
    </Button>
  );
  return (
    <Panel title={title} icon={<Eye size={18} />} aside={publish}>
      {children(decision.ask.preview)}
    </Panel>
  );
}
