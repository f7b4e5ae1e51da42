import { UserX } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { PersonInfo } from '../../protocol/messages.ts';
import { Button, IconButton } from '../kit/button.tsx';
import { Confirm } from '../kit/sheet.tsx';
import type { SessionProps } from '../table/session.ts';

/** What the board of seats cannot show: the teams that are left out, and those who are expected with no seat. */
export function Unseated({ session: { parts, connection } }: SessionProps): ReactNode {
  const { unseated, status, plan } = parts.table;
  const teams = status === 'lobby' && !plan ? (parts.organising?.leftOut ?? []) : [];
  const [striking, setStriking] = useState<PersonInfo>();
  return (
    <>
      {teams.length > 0 && (
        <section className="panel stack" aria-label="Teams left out">
          <h3>Left out</h3>
          <div className="seat-buttons">
            {teams.map(({ id, name }) => (
              <Button key={id} onClick={() => connection.command({ type: 'bring-in', team: id })}>
                Bring in {name}
              </Button>
            ))}
          </div>
        </section>
      )}
      {unseated.length > 0 && status !== 'finished' && (
        <section className="panel stack" aria-label="Still expected">
          <h3>Still expected</h3>
          <p className="muted">
            {plan
              ? 'Their badges give them the nearest seat to these. Once the game has started, it must be one that is free.'
              : 'Their badges give them these roles. Once the game has started, someone whose team was left out needs a free seat from you first.'}
          </p>
          <ul className="plain-list">
            {unseated.map((person) => (
              <li key={person.id} className="seat row wrap">
                <div className="seat-name">
                  <bdi translate="no">{person.name}</bdi>
                  <p className="muted">{person.roles}</p>
                </div>
                <IconButton label={`Take ${person.name} off the list`} onClick={() => setStriking(person)}>
                  <UserX size={20} />
                </IconButton>
              </li>
            ))}
          </ul>
        </section>
      )}
      {striking && (
        <Confirm
          title={`Take ${striking.name} off the list?`}
          verb="Take off"
          onConfirm={() => connection.command({ type: 'strike-off', person: striking.id })}
          onClose={() => setStriking(undefined)}
        >
          Their badge and their private link stop working.
        </Confirm>
      )}
    </>
  );
}
