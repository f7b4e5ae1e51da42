import type { ReactNode } from 'react';
import { Panel } from '../../../../megagame/ui/panel.tsx';
import { seatsOf } from '../../public/board.ts';
import { ROLES, type Role } from '../../roles.ts';
import { useFacts } from '../parts/facts.tsx';
import { useTeam } from '../parts/seat.tsx';
import { AutopilotSwitch } from './autopilot.tsx';

/** The briefing of a player with several roles. */
export function YourRoles({ roles }: { roles: readonly Role[] }): ReactNode {
  const { say } = useFacts();
  const isAlone = seatsOf(useFacts().board, useTeam().id).length === 1;
  return (
    <Panel title={isAlone ? 'You are the whole team' : `You have ${roles.length} roles`}>
      <p>
        In each phase, <b>Steps</b> leads you through your roles one at a time, and no clock runs at one while you are
        wanted at another. Leave any to autopilot, now or later.
      </p>
      <ul className="plain-list mg-rows">
        {roles.map((role) => (
          <li key={role} className="mg-spread">
            <div>
              <h3>{say(ROLES[role].name)}</h3>
              <p className="muted">{say(ROLES[role].duty)}</p>
            </div>
            <AutopilotSwitch duty={role} name={`the ${say(ROLES[role].name)}`} />
          </li>
        ))}
      </ul>
    </Panel>
  );
}
