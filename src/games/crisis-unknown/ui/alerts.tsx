import { BellRing, Inbox, Megaphone, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button, IconButton } from '../../../client/kit/button.tsx';
import { Countdown } from '../../../client/kit/countdown.tsx';
import { Sheet } from '../../../client/kit/sheet.tsx';
import { narrate } from '../public/narrate.ts';
import { isFromFacilitator, latestResults } from './dispatches.ts';
import { useHall } from './parts/hall.tsx';
import { useSeat } from './parts/seat.tsx';
import { useSeen } from './parts/seen.ts';
import { type TabId, tabOf } from './tabs.ts';

interface AlertsProps {
  /** The tabs that are not on show. */
  elsewhere: readonly TabId[];
  onGo(tab: TabId): void;
}

/** What must reach a player on whichever screen they are. */
export function Alerts(props: AlertsProps): ReactNode {
  return (
    <>
      <Summons {...props} />
      <Announcements />
      <Results />
    </>
  );
}

function Summons({ elsewhere, onGo }: AlertsProps): ReactNode {
  const { decisions, clocks } = useSeat();
  return elsewhere.map((tab) => {
    const { label, asks } = tabOf(tab);
    const due = decisions.find(({ ask, optional }) => !optional && asks?.includes(ask.type));
    if (!due) return null;
    const deadline = clocks[due.clock ?? ''];
    return (
      <div key={tab} className="cu-alert" data-tone="accent">
        <BellRing size={18} />
        <p role="alert">{label}: it is your move.</p>
        {deadline && <Countdown deadline={deadline} />}
        <Button tone="primary" onClick={() => onGo(tab)}>
          Go
        </Button>
      </div>
    );
  });
}

function Announcements(): ReactNode {
  const hall = useHall();
  const [seen, acknowledge] = useSeen('announcements', hall.events.length);
  const unread = hall.events.slice(seen).filter(isFromFacilitator);
  if (unread.length === 0) return null;
  return (
    <div className="cu-alert" data-tone="warn">
      <Megaphone size={18} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div className="cu-announcements" role="alert" tabIndex={0}>
        {unread.toReversed().map((event, index) => (
          <p key={index}>{narrate(event, hall)}</p>
        ))}
      </div>
      <Button onClick={acknowledge}>Got it</Button>
    </div>
  );
}

function Results(): ReactNode {
  const hall = useHall();
  const { team } = useSeat().view;
  const [seen, acknowledge] = useSeen('results', hall.events.length);
  const [reading, setReading] = useState(false);
  const sentences = team
    ? latestResults(hall.events, team.id, seen).flatMap((event) => narrate(event, hall) ?? [])
    : [];
  if (sentences.length === 0 || (hall.board.phase !== 'planning' && hall.board.phase !== 'play')) return null;
  const title = hall.board.phase === 'play' ? 'How the sheets fell' : 'Since last round';
  const close = (): void => {
    setReading(false);
    acknowledge();
  };
  return (
    <div className="cu-alert cu-results">
      <button type="button" onClick={() => setReading(true)}>
        <Inbox size={18} />
        <strong>
          {title} ({sentences.length})
        </strong>
        <span>{sentences[0]}</span>
      </button>
      <IconButton label="Dismiss the results" onClick={acknowledge}>
        <X size={18} />
      </IconButton>
      {reading && (
        <Sheet title={title} onClose={close}>
          <ul className="plain-list cu-rows">
            {sentences.map((sentence, index) => (
              <li key={index}>{sentence}</li>
            ))}
          </ul>
        </Sheet>
      )}
    </div>
  );
}
