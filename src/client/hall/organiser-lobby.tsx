import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { count } from '../../engine/lists.ts';
import { plural } from '../../engine/words.ts';
import { REHEARSAL_SPEED } from '../../protocol/limits.ts';
import type { MatchRef } from '../../protocol/messages.ts';
import { api, messageOf } from '../api.ts';
import { TableSchedule } from '../days/table-schedule.tsx';
import { keep } from '../keyring.ts';
import { Button } from '../kit/button.tsx';
import { Confirm } from '../kit/sheet.tsx';
import { isShort } from '../plan/heads.ts';
import { StartShort } from '../plan/start-short.tsx';
import { TablePlan } from '../plan/table-plan.tsx';
import { Chat } from '../table/chat.tsx';
import type { SessionProps } from '../table/session.ts';
import { YourPlace } from '../table/your-place.tsx';
import { TeacherButton } from '../teacher/entry.tsx';
import { toast } from '../toasts.tsx';
import { CheckIn, HallSettings } from './check-in.tsx';
import { Staff } from './staff.tsx';
import { TroubleBanner } from './trouble-banner.tsx';

/** The lobby as a facilitator has it: check-in. */
export function OrganiserLobby({ session }: SessionProps): ReactNode {
  return (
    <div className="organiser-lobby lobby one-column">
      <TroubleBanner trouble={session.trouble} />
      <CheckIn session={session}>
        <Start session={session} />
      </CheckIn>
      <div className="stack">
        <TablePlan session={session} />
        <TableSchedule session={session} />
        <HallSettings session={session} />
        <Staff session={session} />
        <YourPlace session={session} />
        <TeacherButton session={session} />
        <Rehearsal session={session} />
        <div className="panel lobby-chat">
          <Chat session={session} />
        </div>
      </div>
    </div>
  );
}

function Start({ session }: SessionProps): ReactNode {
  const { parts, connection } = session;
  const [asking, setAsking] = useState(false);
  const empty = count(parts.table.seats, ({ person, autopilot }) =>
    person ? person.attends === 'expected' : !autopilot,
  );
  return (
    <>
      <Button tone="primary" onClick={() => setAsking(true)}>
        Start the game
      </Button>
      {asking && isShort(parts.table) && <StartShort session={session} onClose={() => setAsking(false)} />}
      {asking && !isShort(parts.table) && (
        <Confirm
          title="Start the game?"
          verb="Start"
          onConfirm={() => connection.command({ type: 'start' })}
          onClose={() => setAsking(false)}
        >
          {empty > 0 && `Autopilot takes ${plural(empty, 'seat')} until someone comes for them. `}
          The teams are then fixed, and the briefing begins.
        </Confirm>
      )}
    </>
  );
}

function Rehearsal({ session: { held } }: SessionProps): ReactNode {
  const [, navigate] = useLocation();
  const rehearse = async (): Promise<void> => {
    const request = { token: held.token, body: {} };
    try {
      const room = await api<MatchRef>(`/matches/${held.id}/rehearsals`, request);
      await api(`/matches/${room.id}/start`, request);
      keep(room, { token: held.token });
      navigate(`/t/${room.code}`);
    } catch (error) {
      toast(messageOf(error));
    }
  };
  return (
    <section className="panel stack">
      <h2>Rehearsal</h2>
      <p className="muted">
        Play the whole day alone in a copy of this game, {REHEARSAL_SPEED} times as fast, with autopilot in every seat.
        This table stays as it is, under “Your games”.
      </p>
      <Button onClick={rehearse}>Rehearse</Button>
    </section>
  );
}
