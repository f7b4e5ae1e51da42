import { Inbox, Megaphone, X } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { Button, IconButton } from '../../../client/kit/button.tsx';
import { Sheet } from '../../../client/kit/sheet.tsx';
import { WarheadAlert } from '../modules/map/ui/index.tsx';
import { Replies } from '../modules/talk/ui/index.tsx';
import { hasEnded } from '../phases.ts';
import { narrate } from '../public/modules.ts';
import type { TeamId } from '../public/terms.ts';
import { inboxOf, isFromFacilitator } from './inbox.ts';
import { MODULE_UIS } from './modules.ts';
import { useFacts } from './parts/facts.tsx';
import { Each } from './parts/module.tsx';
import { useSeat } from './parts/seat.tsx';
import { useSeen } from './parts/seen.ts';

/** What must reach a player on whichever screen they are. */
export function Alerts(): ReactNode {
  const { view, replay } = useSeat();

  return (
    <>
      <Announcements />
      {!replay && !hasEnded(view.public) && <WarheadAlert />}
      <Each of={MODULE_UIS.map(({ Alert }) => Alert)} />
      {view.team && !replay && !hasEnded(view.public) && <TeamInbox team={view.team.id} />}
    </>
  );
}

function Announcements(): ReactNode {
  const facts = useFacts();
  const [seen, acknowledge] = useSeen('announcements', facts.events);
  const unread = facts.events.slice(seen).filter(isFromFacilitator);
  if (unread.length === 0) return null;
  return (
    <div className="cu-alert row" data-tone="warn">
      <Megaphone size={18} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div className="cu-announcements one-column" role="alert" tabIndex={0}>
        {unread.toReversed().map((event, index) => (
          <p key={index}>{narrate(event, facts)}</p>
        ))}
      </div>
      <Button onClick={acknowledge}>Got it</Button>
    </div>
  );
}

function TeamInbox({ team }: { team: TeamId }): ReactNode {
  const { events, reference } = useFacts();
  const [seen, acknowledge] = useSeen('dispatches', events);
  const [reading, setReading] = useState(false);
  const sentences = useMemo(() => inboxOf(team, events, reference, seen), [team, events, reference, seen]);
  if (sentences.length === 0) return null;
  const close = (): void => {
    setReading(false);
    acknowledge();
  };
  return (
    <div className="cu-alert cu-results row">
      <button type="button" onClick={() => setReading(true)}>
        <Inbox size={18} />
        <strong>For you ({sentences.length})</strong>
        <span>{sentences.at(-1)}</span>
      </button>
      <IconButton label="Mark as read" onClick={acknowledge}>
        <X size={18} />
      </IconButton>
      {reading && (
        <Sheet title="Since you last looked" onClose={close} stacked>
          <Replies since={seen} onOpen={close} />
          <ul className="plain-list mg-rows">
            {sentences.toReversed().map((sentence, index) => (
              <li key={index}>{sentence}</li>
            ))}
          </ul>
        </Sheet>
      )}
    </div>
  );
}
