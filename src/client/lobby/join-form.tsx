import { type ReactNode, type SubmitEvent, useState } from 'react';
import type { Seat } from '../../engine/types.ts';
import { SEAT_CODE_LENGTH } from '../../protocol/limits.ts';
import { messageOf } from '../api.ts';
import { keep } from '../keyring.ts';
import { Button } from '../kit/button.tsx';
import { joinAs, NameField } from '../name-field.tsx';
import type { Sitting } from '../table/sitting.ts';

/** A seat whose private code this browser has been given. */
export interface Invitation {
  seat: Seat;
  seatCode: string;
}

export function JoinForm({ sitting, invitation }: { sitting: Sitting; invitation?: Invitation }): ReactNode {
  const { parts, held, onKey } = sitting;
  const { seats, hall, status } = parts.table;
  const [picked, setPicked] = useState(invitation?.seat);
  const [sending, setSending] = useState(false);
  const [error, setError] = useState<string>();
  const free = [...seats.entries()].filter(([, { person }]) => !person || person.attends === 'expected');
  const needsCode = !invitation && hall?.openSeats === false;
  if (free.length === 0 && !invitation && !needsCode) {
    return <p className="panel">Every seat is taken. Stay here to watch the game.</p>;
  }
  const join = async (event: SubmitEvent<HTMLFormElement>): Promise<void> => {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    setSending(true);
    try {
      const wanted = invitation ?? (needsCode ? { seatCode: String(form.get('seatCode')) } : { seat: picked });
      onKey(keep({ ...(await joinAs(form, held, wanted)), late: status === 'playing' }));
    } catch (refusal) {
      setError(messageOf(refusal));
      setSending(false);
    }
  };
  const kept = picked === undefined ? undefined : seats[picked];
  const expected = kept?.person && kept.person.attends !== 'device' ? kept.name : undefined;
  return (
    <form className="panel stack" onSubmit={join}>
      <NameField key={expected} expected={expected} />
      {needsCode && (
        <label className="field">
          <span>Seat code</span>
          <input
            name="seatCode"
            required
            placeholder={'·'.repeat(SEAT_CODE_LENGTH)}
            autoCapitalize="characters"
            autoComplete="off"
          />
        </label>
      )}
      {hall && !invitation && !needsCode && (
        <label className="field">
          <span>Your role</span>
          <select name="seat" onChange={({ target }) => setPicked(target.value ? Number(target.value) : undefined)}>
            <option value="">Any</option>
            {free.map(([seat, { team, role, person, name }]) => (
              <option key={seat} value={seat}>
                {team?.name}: {role}
                {person && ` (for ${name})`}
              </option>
            ))}
          </select>
        </label>
      )}
      {error && (
        <p className="error" role="alert">
          {error}
        </p>
      )}
      <Button type="submit" tone="primary" disabled={sending}>
        Take a seat
      </Button>
      {!invitation && <p className="muted">Or stay as you are, and watch.</p>}
    </form>
  );
}
