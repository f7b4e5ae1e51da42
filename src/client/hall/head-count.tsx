import type { ReactNode } from 'react';
import { plural } from '../../engine/words.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { Confirm, Sheet } from '../kit/sheet.tsx';
import { TextForm } from '../kit/text-form.tsx';
import { headsPresent } from '../plan/heads.ts';
import type { SessionProps } from '../table/session.ts';

interface ToolProps extends SessionProps {
  onClose(): void;
}

export function Refit({ session: { parts, connection }, onClose }: ToolProps): ReactNode {
  return (
    <Confirm
      title={`Fit the game to ${plural(headsPresent(parts.table), 'person', 'people')}?`}
      verb="Fit the game"
      onConfirm={() => connection.command({ type: 'repair', mergeRoles: true, leaveOutTeams: true })}
      onClose={onClose}
    >
      They keep their teams and roles where they can. Whoever is still expected stays on the list, and the game grows
      again if they come before the start.
    </Confirm>
  );
}

export function WalkIn({ session: { connection }, onClose }: ToolProps): ReactNode {
  const seat = async (name: string): Promise<boolean> => {
    const seated = await connection.command({ type: 'enrol', people: [{ name, seats: [], attends: 'paper' }] });
    if (seated) onClose();
    return seated;
  };
  return (
    <Sheet title="Add someone" onClose={onClose} stacked>
      <p className="muted">
        Anyone with a phone can join by the table’s code. Someone added here plays on paper, until they scan the code of
        their seat. Either way, a full game grows by a seat.
      </p>
      <TextForm label="Their name" about="walk-in" verb="Seat on paper" longest={LIMITS.nameLength} onSubmit={seat} />
    </Sheet>
  );
}
