import { type ReactNode, useState } from 'react';
import type { Seat } from '../../engine/types.ts';
import { Button } from '../kit/button.tsx';
import { Sheet } from '../kit/sheet.tsx';
import type { SessionProps } from './session.ts';
import { Passages } from './ticker.tsx';
import type { ReadMarker, Story } from './use-story.ts';

interface ReturningProps extends SessionProps {
  seat: Seat | undefined;
  story: Story;
  marker: ReadMarker;
}

/** What someone is shown first as they come back to a game over days. */
export function Returning({ session, seat, story, marker }: ReturningProps): ReactNode {
  const { pace, outcome } = session.parts.table;
  const [arrival, setArrival] = useState<{ visit: number; isNews: boolean }>();
  const { visit } = session;
  // The deal is no change: the table shows it.
  const others = story.missed.filter(({ own, at }) => !own && at > 0);
  if (seat === undefined || outcome || session.held.late) return null;

  // It is settled as they arrive, so that it does not open over a move that is made while they watch.
  if (pace === 'daily' && arrival?.visit !== visit && session.connected && !session.gap) {
    setArrival({ visit, isNews: others.length > 0 || marker.timeOuts.length > 0 });
  }
  if (!arrival?.isNews) return null;
  const close = (): void => {
    marker.markRead();
    setArrival({ visit, isNews: false });
  };
  return (
    <Sheet title="Since you last looked" onClose={close} stacked unasked>
      <Passages passages={others} timeOuts={marker.timeOuts} />
      <Button tone="primary" onClick={close}>
        Got it
      </Button>
    </Sheet>
  );
}
