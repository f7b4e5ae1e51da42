import type { ReactNode } from 'react';
import { capitalised } from '../../engine/words.ts';
import { useGameInfo } from '../api.ts';
import { choiceOf, SettingField } from '../home/setting-field.tsx';
import type { SessionProps } from '../table/session.ts';

/** One level for every autopilot, in a game of teams. Elsewhere each seat has its own. */
export function BotLevel({ session: { parts, manifest, connection } }: SessionProps): ReactNode {
  const { table, you } = parts;
  const levels = (useGameInfo(manifest.id)?.bots ?? []).filter(
    (level) => level !== 'random' || level === table.botLevel,
  );
  const mayChoose = (you.host || you.actors.includes('facilitator')) && table.status !== 'finished' && !table.lesson;
  if (!mayChoose || levels.length < 2 || !table.seats.some(({ team }) => team)) return null;
  const choices = levels.map((level): [string, string] => [level, capitalised(level)]);
  return (
    <SettingField
      setting={choiceOf(
        'Autopilots',
        choices,
        'Strong ones plan over the coming rounds. They see no more than a player.',
      )}
      value={table.botLevel}
      onChange={(level) => connection.command({ type: 'set-bots', level: String(level) })}
    />
  );
}
