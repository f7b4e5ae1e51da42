import { type ReactNode, use } from 'react';
import { at } from '../../engine/lists.ts';
import type { Seat } from '../../engine/types.ts';
import { Button } from '../kit/button.tsx';
import type { Screens } from '../kit/contract.ts';
import { KeptScope } from '../kit/kept.ts';
import { Sheet } from '../kit/sheet.tsx';
import { Loading } from '../notices.tsx';
import { SaveState } from '../table/save-state.tsx';
import { awaitsHistory, type SessionProps } from '../table/session.ts';
import { useTableProps } from '../table/table-props.ts';
import { useConnection } from '../table/use-connection.ts';

interface SeatWindowProps extends SessionProps {
  screens: Screens;
  seat: Seat;
  onClose(): void;
}

/** A seat's own screen, fed by a connection of its own. What a facilitator does in it counts as that seat's move. */
export function SeatWindow({ session, screens, seat, onClose }: SeatWindowProps): ReactNode {
  const { feed, connection } = useConnection(session.held, seat);
  const { role, team } = at(session.parts.table.seats, seat);
  return (
    <Sheet title={`As ${role}, ${team?.name}`} onClose={onClose} wide>
      {feed.parts && connection && !awaitsHistory(feed, screens) ? (
        <Seen session={{ ...session, ...feed, parts: feed.parts, connection }} screens={screens} seat={seat} />
      ) : (
        <Loading what="Connecting" />
      )}
    </Sheet>
  );
}

function Seen({ session, screens, seat }: Omit<SeatWindowProps, 'onClose'>): ReactNode {
  const props = useTableProps(session, seat);
  const { name, bot, person } = at(props.seats, seat);
  const takeOver = (): unknown =>
    session.connection.command(
      person
        ? { type: 'reclaim', seat }
        : { type: 'enrol', people: [{ name: 'Stand-in', seats: [seat], attends: 'paper' }] },
    );
  return (
    <div className="seat-window column">
      <div className="banner">
        <p>{bot ? 'Autopilot is playing this seat.' : `What you enter here counts as ${name}’s.`}</p>
        {bot && !props.outcome ? <Button onClick={takeOver}>Play it on paper</Button> : <SaveState session={session} />}
      </div>
      <div className="stage-scroll column">
        <KeptScope value={`${use(KeptScope)}:as-${seat}`}>
          <screens.Table {...props} />
        </KeptScope>
      </div>
    </div>
  );
}
