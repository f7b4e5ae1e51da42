import type { ReactNode } from 'react';
import { plural } from '../../engine/words.ts';
import { TableSchedule } from '../days/table-schedule.tsx';
import { SaveGame } from '../device/save-game.tsx';
import { RoomsSetting } from '../hall/rooms-setting.tsx';
import { SittingButton } from '../hall/sitting-button.tsx';
import { ON_DEVICE } from '../kit/site.ts';
import { BotLevel } from '../lobby/bot-level.tsx';
import { Invite } from '../lobby/invite.tsx';
import { Seats } from '../lobby/seats.tsx';
import { TeacherButton } from '../teacher/entry.tsx';
import { OwnButtons } from '../teacher/own.tsx';
import type { SessionProps } from './session.ts';
import { YourPlace } from './your-place.tsx';

/** Who is at a game in play, and the ways to change that. */
export function People({ session }: SessionProps): ReactNode {
  const { spectators } = session.parts.presence;
  return (
    <div className="stack lobby">
      <YourPlace session={session} />
      <OwnButtons session={session} />
      {!session.parts.you.actors.includes('facilitator') && <TeacherButton session={session} />}
      <TableSchedule session={session} />
      {!session.parts.you.actors.includes('facilitator') && <SittingButton session={session} />}
      <BotLevel session={session} />
      <RoomsSetting session={session} />
      <Seats session={session} />
      {ON_DEVICE ? (
        <SaveGame session={session} />
      ) : (
        <>
          <p className="muted">
            <bdi translate="no">{session.parts.table.host.name}</bdi> is hosting.{' '}
            {spectators > 0 && `${plural(spectators, 'spectator')} watching.`}
          </p>
          <h3>Invite spectators</h3>
          <Invite code={session.held.code} />
        </>
      )}
    </div>
  );
}
