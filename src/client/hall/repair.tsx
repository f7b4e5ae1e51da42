import { type ReactNode, useState } from 'react';
import { count } from '../../engine/lists.ts';
import type { Seat } from '../../engine/types.ts';
import { listed, plural } from '../../engine/words.ts';
import { choiceOf, SettingField } from '../home/setting-field.tsx';
import { Button } from '../kit/button.tsx';
import { Sheet } from '../kit/sheet.tsx';
import type { SessionProps } from '../table/session.ts';
import { teamsOf } from './attendance.ts';

const ROLE_CHOICES: [string, string][] = [
  ['autopilot', 'Autopilot'],
  ['merge', 'A teammate'],
];

/** Fits the cast to those who came, in one step. */
export function Repair({ session: { parts, connection }, onClose }: SessionProps & { onClose(): void }): ReactNode {
  const { seats, status } = parts.table;
  const [roles, setRoles] = useState<unknown>('autopilot');
  const [teams, setTeams] = useState<unknown>('autopilot');
  const came = (seat: Seat): boolean => (seats[seat]?.person?.attends ?? 'expected') !== 'expected';
  const absent = teamsOf(seats).filter((team) => !team.seats.some(came));
  const gaps = teamsOf(seats).flatMap((team) => (team.seats.some(came) ? team.seats : []));
  const emptyRoles = count(gaps, (seat) => !came(seat));
  const shortfall = `Teams that have somebody here are short of ${plural(emptyRoles, 'role')}.`;
  const describe = ({ name, seats: own }: (typeof absent)[number]): string => {
    const expected = new Set(own.flatMap((seat) => seats[seat]?.person?.id ?? [])).size;
    return expected > 0 ? `${name} (${expected} expected)` : name;
  };
  const repair = async (): Promise<void> => {
    const command = { type: 'repair', mergeRoles: roles === 'merge', leaveOutTeams: teams === 'leave' } as const;
    if (await connection.command(command)) onClose();
  };
  const teamChoices: [string, string][] = [['autopilot', 'Autopilot']];
  if (status === 'lobby') teamChoices.push(['leave', 'Leave them out']);
  return (
    <Sheet title="Repair the cast" onClose={onClose} stacked>
      <SettingField
        setting={choiceOf('Empty roles', ROLE_CHOICES, gaps.length > 0 ? shortfall : 'Nobody has checked in yet.')}
        value={roles}
        onChange={setRoles}
      />
      {absent.length > 0 && (
        <SettingField
          setting={choiceOf('Empty teams', teamChoices, `Nobody has checked in for ${listed(absent.map(describe))}.`)}
          value={teams}
          onChange={setTeams}
        />
      )}
      <p className="muted">
        {teams === 'leave'
          ? 'Teams with the fewest expected go first, and autopilot plays any that the game cannot spare. Until the start, a badge or a tap brings one back.'
          : 'Whoever is still expected keeps their place: their badge gives them all their roles.'}
      </p>
      <Button tone="primary" onClick={repair}>
        Repair
      </Button>
    </Sheet>
  );
}
