import { type ReactNode, useState } from 'react';
import { count } from '../../engine/lists.ts';
import { plural } from '../../engine/words.ts';
import { Button } from '../kit/button.tsx';
import { Segmented } from '../kit/controls.tsx';
import { Sheet } from '../kit/sheet.tsx';
import type { SessionProps } from '../table/session.ts';
import { emptySeats, headsPresent, isExpected } from './heads.ts';

/** Starts a game for which too few have come. */
export function StartShort({ session, onClose }: SessionProps & { onClose(): void }): ReactNode {
  const { table } = session.parts;
  const present = headsPresent(table);
  // Fitting cannot be undone, and a roster that is mostly absent is more likely still checking in.
  const [keepSeats, setKeepSeats] = useState(count(table.seats, isExpected) > present);
  const choices = [
    { value: false, label: `Fit it to ${present}` },
    { value: true, label: 'Keep seats' },
  ];
  return (
    <Sheet title="Start the game?" onClose={onClose} stacked>
      <p>
        {present} of {table.plan?.request.people} people {present === 1 ? 'has' : 'have'} come.
      </p>
      <Segmented label="Empty seats" value={keepSeats} choices={choices} onChange={setKeepSeats} />
      <p className="muted">
        {keepSeats
          ? `Autopilot plays ${plural(emptySeats(table), 'seat')} until latecomers take over.`
          : 'The game is planned again for those who are here, who keep their teams and roles where they can. There may be no seat for a latecomer.'}
      </p>
      <div className="actions">
        <Button onClick={onClose}>Cancel</Button>
        <Button
          tone="primary"
          disabled={session.unanswered > 0}
          onClick={() => session.connection.command({ type: 'start', keepSeats })}
        >
          Start
        </Button>
      </div>
    </Sheet>
  );
}
