import type { ReactNode } from 'react';
import { choiceOf, SettingField } from '../home/setting-field.tsx';
import { ON_DEVICE } from '../kit/site.ts';
import type { SessionProps } from '../table/session.ts';

const LIVE = choiceOf(
  'People meet',
  [
    ['hall', 'In a hall'],
    ['online', 'Online'],
  ],
  'Online, each team and module has a room with chat and a voice link, and movement is limited as in a hall.',
);

const OVER_DAYS = choiceOf(
  'People talk',
  [
    ['hall', 'In one chat'],
    ['online', 'In rooms'],
  ],
  'Each team and module has a room. Anyone can leave a message there, which only those who belong in it read.',
);

/** Turns a hall's rooms on and off, for whoever runs it. */
export function RoomsSetting({ session: { parts, connection } }: SessionProps): ReactNode {
  const { table, you } = parts;
  const mayChoose = (you.host || you.actors.includes('facilitator')) && !table.lesson;
  if (!table.hall || !mayChoose || ON_DEVICE) return null;
  return (
    <SettingField
      setting={table.schedule ? OVER_DAYS : LIVE}
      value={table.hall.online ? 'online' : 'hall'}
      onChange={(value) => connection.command({ type: 'set-hall', online: value === 'online' })}
    />
  );
}
