import { Eye } from 'lucide-react';
import type { ReactNode } from 'react';
import { Panel } from './panel.tsx';
import { SendButton } from './send-button.tsx';
import { useOpenDecisions } from './table-context.tsx';

interface HeldResultProps<Event> {
  title: string;
  /** Draws the events that publishing would bring. */
  children(preview: readonly Event[]): ReactNode;
}

/** A held result, exactly as it will be published. A ruling made meanwhile shows here at once. */
export function HeldResult<Event>({ title, children }: HeldResultProps<Event>): ReactNode {
  const [decision] = useOpenDecisions<{ preview: Event[] }>('publish');
  if (!decision) return null;
  const publish = (
    <SendButton tone="primary" onClick={() => decision.act({ type: 'publish' })}>
      Publish
    </SendButton>
  );
  return (
    <Panel title={title} icon={<Eye size={18} />} aside={publish}>
      {children(decision.ask.preview)}
    </Panel>
  );
}
