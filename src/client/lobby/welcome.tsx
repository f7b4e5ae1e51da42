import type { ReactNode } from 'react';
import { Button } from '../kit/button.tsx';
import { Page } from '../page.tsx';
import type { Sitting } from '../table/sitting.ts';
import { type Invitation, JoinForm } from './join-form.tsx';

interface WelcomeProps {
  sitting: Sitting;
  invitation: Invitation;
  onDone(): void;
}

/** Where a seat's QR code leads. Someone who already has a seat is offered this one as well, or instead. */
export function Welcome({ sitting, invitation, onDone }: WelcomeProps): ReactNode {
  const { parts, face, held, line } = sitting;
  const { role, team } = parts.table.seats[invitation.seat] ?? {};
  const sit = async (): Promise<void> => {
    if (await line.command({ type: 'sit', ...invitation })) onDone();
  };
  return (
    <Page>
      <div className="two-columns">
        <div className="cover">
          <face.Cover />
        </div>
        <div className="stack">
          <p className="eyebrow">{face.title}</p>
          <h1>
            {role}, {team?.name}
          </h1>
          {held.token ? (
            <div className="actions">
              <Button onClick={onDone}>Stay as I am</Button>
              <Button tone="primary" onClick={sit}>
                Take this role
              </Button>
            </div>
          ) : (
            <JoinForm sitting={sitting} invitation={invitation} />
          )}
        </div>
      </div>
    </Page>
  );
}
