import { Newspaper, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../../../../../client/kit/button.tsx';
import { Sheet } from '../../../../../client/kit/sheet.tsx';
import { hasEnded } from '../../../phases.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { useOpened } from '../../../ui/parts/kept.ts';
import { useDecision, useSeat } from '../../../ui/parts/seat.tsx';
import { useSeen } from '../../../ui/parts/seen.ts';
import { paperName } from '../public/papers.ts';
import { gistOf, inPrint } from '../public/stories.ts';
import { FrontPage } from './front-page.tsx';
import { Mark } from './story-card.tsx';

/** Brings a new story to whichever screen a player is on. An exposé of their team stays until it is answered. */
export function PressAlert(): ReactNode {
  const { board, names } = useFacts();
  const { view, replay } = useSeat();
  const reply = useDecision('reply');
  const [seen, acknowledge] = useSeen('stories', board.press?.stories ?? []);
  const [reading, setReading] = useOpened('press');
  if (!board.press || replay || hasEnded(board)) return null;
  const latest = inPrint(board).findLast(({ id, paper }) => id >= seen && paper !== view.seat?.newsdesk?.paper);
  const close = (): void => {
    setReading(undefined);
    acknowledge();
  };
  return (
    <>
      {(reply || latest) && (
        <div className="cu-alert cu-results cu-press-alert row" data-tone={reply && 'warn'}>
          <button type="button" onClick={() => setReading(true)}>
            <Newspaper size={18} />
            {reply && <strong>Your team has been exposed. Reply</strong>}
            {!reply && latest && (
              <>
                <Mark verified={latest.kind === 'expose'} />
                <span>
                  {paperName(latest.paper)}: {gistOf(latest, names)}
                </span>
              </>
            )}
          </button>
          {!reply && (
            <IconButton label="Mark the press as read" onClick={acknowledge}>
              <X size={18} />
            </IconButton>
          )}
        </div>
      )}
      {reading && (
        <Sheet title="The press" onClose={close}>
          <FrontPage />
        </Sheet>
      )}
    </>
  );
}
