import { DoorOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Admission, Parts } from '../../protocol/messages.ts';
import { Button } from '../kit/button.tsx';
import type { SessionProps } from './session.ts';

/** Whether this viewer may keep the table going. */
export function isSteward({ you, presence }: Parts): boolean {
  return you.host || (you.person !== null && presence.hostAway);
}

/** The newcomers who wait to be let in, for those who have a say. */
export function Admissions({ session }: SessionProps): ReactNode {
  const { parts } = session;
  const { person } = parts.you;
  const hasSay = ({ agreed, person: wanted }: Admission): boolean =>
    isSteward(parts) || (person !== null && (agreed.length > 0 || wanted === person));
  const waiting = parts.table.admissions.filter(hasSay);
  return (
    waiting.length > 0 && (
      <section className="admissions" aria-label="Waiting to be let in" aria-live="polite">
        {waiting.map((admission) => (
          <Request key={admission.id} session={session} admission={admission} />
        ))}
      </section>
    )
  );
}

function Request({ session: { parts, connection }, admission }: SessionProps & { admission: Admission }): ReactNode {
  const { id, name, person, seat, agreed } = admission;
  const { seats } = parts.table;
  const here = new Set(parts.presence.online.map((online) => seats[online]?.person?.id));
  const connected = person !== null && here.has(person);
  const yours = parts.you.person;
  // Over days, a request that is still here after one yes waits for a player who is not.
  const hasWitness = parts.table.pace === 'daily' || [...here].some((other) => other !== yours);
  const needsAnother = agreed.some((voter) => voter === yours) && hasWitness;
  const first = seats.find((info) => info.person && info.person.id === agreed[0])?.name;
  const wanted = seat === null ? undefined : seats[seat];
  const place = wanted?.team ? `${wanted.role}, ${wanted.team.name}` : wanted?.name;
  return (
    <div className="banner">
      <DoorOpen size={22} />
      <p>
        <strong>{wanted ? `${name} asks to take over from ${place}.` : `Someone asks to be let in as ${name}.`}</strong>{' '}
        {connected
          ? `But ${name} is connected.`
          : needsAnother
            ? 'A second player must agree.'
            : `${first ? `${first} said yes. ` : ''}Their screen shows No. ${id}.`}
      </p>
      <div className="actions">
        <Button onClick={() => connection.command({ type: 'turn-away', admission: id })}>Turn away</Button>
        <Button
          tone="primary"
          disabled={connected || needsAnother}
          onClick={() => connection.command({ type: 'admit', admission: id })}
        >
          {needsAnother ? 'You said yes' : 'Let in'}
        </Button>
      </div>
    </div>
  );
}
