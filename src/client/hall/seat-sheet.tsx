import { type ReactNode, useState } from 'react';
import { at } from '../../engine/lists.ts';
import type { Seat } from '../../engine/types.ts';
import { LIMITS } from '../../protocol/limits.ts';
import type { TableCommand } from '../../protocol/requests.ts';
import { Button } from '../kit/button.tsx';
import { OptionList } from '../kit/controls.tsx';
import { Confirm, Sheet } from '../kit/sheet.tsx';
import { TextForm } from '../kit/text-form.tsx';
import { Share } from '../lobby/invite.tsx';
import type { SessionProps } from '../table/session.ts';
import { attendees, STATUS_NAMES, statusOf } from './attendance.ts';

interface SeatProps extends SessionProps {
  seat: Seat;
}

interface SeatSheetProps extends SeatProps {
  onSee?: ((seat: Seat) => void) | undefined;
  onClose(): void;
}

/** Everything that an organiser can do about one seat. */
export function SeatSheet({ session, seat, onSee, onClose }: SeatSheetProps): ReactNode {
  const { parts, connection, held } = session;
  const { role, team, name, person } = at(parts.table.seats, seat);
  const seatCode = parts.organising?.seatCodes[seat];
  const covering = attendees(parts.table.seats).some(({ id, seats }) => id === person?.id && seats.length > 1);
  const open = parts.table.status !== 'finished';
  const muted = person !== null && parts.moderating?.muted.includes(person.id);
  const see = (): void => {
    onClose();
    onSee?.(seat);
  };
  return (
    <Sheet title={`${role}, ${team?.name}`} onClose={onClose} stacked>
      <p role="status">
        {person && (
          <bdi className="speaker" translate="no">
            {name} ·{' '}
          </bdi>
        )}
        {STATUS_NAMES[statusOf(parts, seat)]}
      </p>
      {onSee && (
        <Button tone="primary" onClick={see}>
          See and play as this seat
        </Button>
      )}
      {open && (person?.attends !== 'device' || covering) && (
        <Share path={`/t/${held.code}#code=${seatCode}`} label="This seat’s link">
          <p className="eyebrow">{person && person.attends !== 'device' ? 'Badge code' : 'Seat code'}</p>
          <p className="seat-code" translate="no">
            {held.code} {seatCode}
          </p>
          <p className="muted">Scan it, or type both parts on the home page. It works once.</p>
        </Share>
      )}
      {open && person && <SitterActions session={session} seat={seat} />}
      {person && (
        <TextForm
          about={person.id}
          label="Name"
          verb="Rename"
          longest={LIMITS.nameLength}
          initial={name}
          onSubmit={(typed) => connection.command({ type: 'rename', person: person.id, name: typed })}
        />
      )}
      {person && person.id !== parts.table.host.id && (
        <Button onClick={() => connection.command({ type: 'mute', person: person.id, muted: !muted })}>
          {muted ? 'Unmute' : 'Mute chat and typed text'}
        </Button>
      )}
      {open && <Reassign session={session} seat={seat} />}
      {open && !person && (
        <TextForm
          label="Someone with no device"
          about={seat}
          verb="Seat on paper"
          longest={LIMITS.nameLength}
          onSubmit={(typed) =>
            connection.command({ type: 'enrol', people: [{ name: typed, seats: [seat], attends: 'paper' }] })
          }
        />
      )}
    </Sheet>
  );
}

interface Confirmation {
  verb: string;
  warning: string;
  command: TableCommand;
}

function SitterActions({ session: { parts, connection }, seat }: SeatProps): ReactNode {
  const { name, person, bot } = at(parts.table.seats, seat);
  const [asking, setAsking] = useState<Confirmation>();
  const playing = parts.table.status === 'playing';
  const confirmations: (Confirmation | false)[] = [
    person?.attends === 'device' && {
      verb: 'Swap device',
      warning: `${name}’s device is shut out at once, with the private link that it shows. They keep their roles, and this seat’s code lets a new one in.`,
      command: { type: 'set-device', seat, to: 'swapping' },
    },
    person?.attends !== 'paper' && {
      verb: 'Put on paper',
      warning: `Any device of ${name}’s is shut out, with the private link that it shows, and a facilitator enters their decisions.`,
      command: { type: 'set-device', seat, to: 'paper' },
    },
    person !== null && {
      verb: 'Replace private link',
      warning: `Every private link of ${name}’s stops working. Their device stays in, and the cast export has the new one.`,
      command: { type: 'renew-link', person: person.id },
    },
    {
      verb: 'Free the seat',
      warning: `${name} loses this role${playing ? ' to autopilot' : ''}, and is shut out unless they have another.`,
      command: { type: 'vacate', seat, keepSeat: true },
    },
    person?.attends === 'expected' &&
      parts.table.plan !== null &&
      !playing && {
        verb: 'Not coming',
        warning: `${name} is taken off the list, and the game is planned again for one person fewer.`,
        command: { type: 'strike-off', person: person.id },
      },
  ];
  return (
    <div className="seat-buttons">
      {playing && !bot && (
        <Button onClick={() => connection.command({ type: 'set-bot', seat })}>Hand to autopilot</Button>
      )}
      {playing && bot && person?.attends !== 'expected' && (
        <Button onClick={() => connection.command({ type: 'reclaim', seat })}>Hand back</Button>
      )}
      {confirmations.map(
        (confirmation) =>
          confirmation && (
            <Button key={confirmation.verb} onClick={() => setAsking(confirmation)}>
              {confirmation.verb}
            </Button>
          ),
      )}
      {asking && (
        <Confirm
          title={`${asking.verb}?`}
          verb={asking.verb}
          onConfirm={() => connection.command(asking.command)}
          onClose={() => setAsking(undefined)}
        >
          {asking.warning}
        </Confirm>
      )}
    </div>
  );
}

function Reassign({ session: { parts, connection }, seat }: SeatProps): ReactNode {
  const { team, person } = at(parts.table.seats, seat);
  const [picked, setPicked] = useState('');
  const unseated = person ? [] : parts.table.unseated.map((one) => ({ ...one, team: undefined }));
  const others = [...attendees(parts.table.seats), ...unseated].filter(({ id }) => id !== person?.id);
  const other = others.find(({ id }) => String(id) === picked);
  if (others.length === 0) return null;
  return (
    <div className="stack">
      <label className="field">
        <span>Give this seat to</span>
        <select value={picked} onChange={(event) => setPicked(event.target.value)}>
          <option value="">Choose someone</option>
          <OptionList of={others.map(({ id, name, team: theirs }) => [id, `${name} (${theirs?.name ?? 'no seat'})`])} />
        </select>
      </label>
      {other && (
        <div className="seat-buttons">
          <Button onClick={() => connection.command({ type: 'move', seat, person: other.id })}>
            {person ? 'Change places' : 'Move them here'}
          </Button>
          {other.team?.id === team?.id && (
            <Button onClick={() => connection.command({ type: 'merge', seat, person: other.id })}>
              Add to their roles
            </Button>
          )}
        </div>
      )}
    </div>
  );
}
