import type { ReactNode } from 'react';
import { Button } from '../../../../../client/kit/button.tsx';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { useTeam } from '../../../ui/parts/seat.tsx';
import { Emblem } from '../../../ui/parts/team.tsx';
import { isMessageFor } from '../public/messages.ts';
import { useConversation } from './opened.ts';

/** A way into the conversation with each team that has spoken to this one, from the event `since` on. */
export function Replies({ since, onOpen }: { since: number; onOpen(): void }): ReactNode {
  const { events, names } = useFacts();
  const { id } = useTeam();
  const [, talkTo] = useConversation();
  const speakers = new Set(events.slice(since).flatMap((event) => (isMessageFor(id, event) ? event.from : [])));
  if (speakers.size === 0) return null;
  return (
    <div className="mg-wrap">
      <span className="eyebrow">Reply to</span>
      {[...speakers].map((team) => (
        <Button
          key={team}
          aria-label={`Reply to ${names.the.team(team)}`}
          onClick={() => {
            onOpen();
            talkTo(team);
          }}
        >
          <Emblem team={team} />
        </Button>
      ))}
    </div>
  );
}
