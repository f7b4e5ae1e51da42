import { Check } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '../../client/kit/button.tsx';
import { Explain } from '../../client/kit/explain.tsx';
import { Confirm } from '../../client/kit/sheet.tsx';
import { count } from '../../engine/lists.ts';
import { Bullets, Tag } from './panel.tsx';
import { useOpenDecisions, useTable } from './table-context.tsx';

interface ReadyButtonProps {
  /** A sentence on what the phase still waits for. */
  waitingFor: string;
  /** What the player would leave undone, a sentence each. If there is any, they are asked once more. */
  left?: readonly string[];
  /** Whether it is the thing to press once nothing is left. */
  primary?: boolean;
  /** Whether a person's roles have parted ways. If not, one press does for them all. */
  apart?: boolean;
}

export function ReadyButton({ waitingFor, left = [], primary, apart }: ReadyButtonProps): ReactNode {
  const { seat, view, otherRoles } = useTable();
  const board = view.public;
  const [ready] = useOpenDecisions('ready');
  const [asking, setAsking] = useState(false);
  if (!ready) {
    if (seat === undefined || !board.ready[seat]) return null;
    const detail = `${waitingFor} The phase ends then, or when its clock runs out.`;
    return (
      <Explain title="You are ready" detail={detail}>
        <Tag tone="good">
          <Check size={14} /> {count(board.ready, Boolean)}/{board.ready.length}
        </Tag>
      </Explain>
    );
  }
  const finish = (): void => {
    void ready.act({ type: 'ready' });
    for (const { decisions, act } of apart ? [] : otherRoles) {
      const open = decisions.find(({ ask }) => ask.type === 'ready');
      if (open) void act(open.id, { type: 'ready' });
    }
  };
  return (
    <>
      <Button
        tone={primary && left.length === 0 ? 'primary' : undefined}
        onClick={left.length > 0 ? () => setAsking(true) : finish}
      >
        Ready
      </Button>
      {asking && (
        <Confirm title="Finished already?" verb="Ready anyway" onConfirm={finish} onClose={() => setAsking(false)}>
          <div className="stack">
            <Bullets items={left} />
            <p className="muted">You can still act until the phase ends, which may be as soon as everyone is ready.</p>
          </div>
        </Confirm>
      )}
    </>
  );
}
