import type { ReactNode } from 'react';
import type { Seat } from '../../engine/types.ts';
import { HOST_AWAY_SECONDS, normaliseCode, SEAT_CODE_LENGTH } from '../../protocol/limits.ts';
import type { Admission, Parts, PersonInfo } from '../../protocol/messages.ts';
import { join } from '../joining.ts';
import { discard } from '../keyring.ts';
import { Button } from '../kit/button.tsx';
import { OptionList } from '../kit/controls.tsx';
import { NameField, nameIn } from '../name-field.tsx';
import type { SessionProps } from '../table/session.ts';
import { EntryForm } from './entry-form.tsx';

/** Whether someone with no seat has anything to ask for. */
export function hasWayIn(parts: Parts): boolean {
  const { table, you } = parts;
  const canSit = hasRoom(parts) && (table.status === 'lobby' || !you.self);
  return table.rematch === null && (you.admission !== null || canSit || absentees(parts).length > 0);
}

/** For someone with no seat: to take a free one, or to ask for the place that is theirs. */
export function WaysIn({ session }: SessionProps): ReactNode {
  const { parts } = session;
  const { admissions, hall, status, seats } = parts.table;
  const asked = admissions.find(({ id }) => id === parts.you.admission);
  if (asked) return <Waiting session={session} admission={asked} />;
  if (!hasWayIn(parts)) {
    return (
      <p className="panel">
        Every seat is taken. Stay here to watch. If one is yours and its device has just died, your name will show here
        in a few seconds.
      </p>
    );
  }
  const away = absentees(parts);
  const returning = away.length > 0 && <AskBack key="back" session={session} people={away} />;
  const needsCode = hall?.openSeats === false && status === 'lobby';
  const joining = needsCode ? <SeatCodeForm key="code" /> : hasRoom(parts) && <TakeSeat key="seat" session={session} />;
  const mostAreKnown = status !== 'lobby' || seats.some(({ person }) => person?.attends === 'expected');
  return <div className="stack">{mostAreKnown ? [returning, joining] : [joining, returning]}</div>;
}

function TakeSeat({ session: { parts, held } }: SessionProps): ReactNode {
  const { seats, hall, status } = parts.table;
  const free = freeSeats(parts);
  const late = status === 'playing';
  const labelOf = (seat: Seat): string | undefined =>
    hall ? `${seats[seat]?.team?.name}: ${seats[seat]?.role}` : seats[seat]?.name;
  const submit = (form: FormData): Promise<void> => {
    const seat = form.get('seat') ? Number(form.get('seat')) : undefined;
    const name = nameIn(form);
    if (late) return join(held, 'admissions', { name, seat: seat ?? free[0] }, true);
    return join(held, 'seats', { name, seat, token: held.token });
  };
  return (
    <EntryForm
      verb={late ? 'Ask for a seat' : 'Take a seat'}
      onSubmit={submit}
      other={<p className="muted">Or stay as you are, and watch.</p>}
    >
      {late && <h2>New here? Take over from {hall ? 'autopilot' : 'a bot'}</h2>}
      <NameField />
      {(hall ? free.length > 0 : late && free.length > 1) && (
        <label className="field">
          <span>{hall ? 'Your role' : 'Your seat'}</span>
          <select name="seat">
            <option value="">Any</option>
            <OptionList of={free.map((seat) => [seat, labelOf(seat)])} />
          </select>
        </label>
      )}
    </EntryForm>
  );
}

/** It leads where the badge's QR code does. A badge shows the table's code first, which may be typed too. */
function SeatCodeForm(): ReactNode {
  const submit = async (form: FormData): Promise<void> => {
    location.hash = `code=${normaliseCode(String(form.get('seatCode'))).slice(-SEAT_CODE_LENGTH)}`;
  };
  return (
    <EntryForm verb="Find my seat" onSubmit={submit}>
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
    </EntryForm>
  );
}

function AskBack({ session: { parts, held }, people }: SessionProps & { people: PersonInfo[] }): ReactNode {
  const submit = (form: FormData): Promise<void> => {
    const person = Number(form.get('person'));
    return join(held, 'admissions', { person }, isLate(parts, person));
  };
  return (
    <EntryForm verb="Ask to be let in" onSubmit={submit}>
      <h2>Already have a place here?</h2>
      <label className="field">
        <span>Who are you?</span>
        <select name="person" required defaultValue="">
          <option value="" disabled>
            Pick your name
          </option>
          <OptionList of={people.map(({ id, name }) => [id, name])} />
        </select>
      </label>
      <p className="muted">Only those who are offline are listed. Your private link lets you in without asking.</p>
    </EntryForm>
  );
}

function Waiting({
  session: { parts, held, connection },
  admission,
}: SessionProps & { admission: Admission }): ReactNode {
  const { facilitator, host } = parts.table;
  const withdraw = (): void => {
    void connection.command({ type: 'turn-away', admission: admission.id });
    discard(held, held.token ?? '');
  };
  const whom = facilitator === 'human' ? 'a facilitator' : parts.presence.hostAway ? 'any player' : host.name;
  return (
    <section className="panel stack" role="status">
      <h2>
        Waiting to be let in as <bdi translate="no">{admission.name}</bdi>
      </h2>
      <p className="table-code">No. {admission.id}</p>
      <p>
        {admission.agreed.length > 0
          ? 'One player has said yes, and a second must agree.'
          : `Tell ${whom} this number. They will see it too.`}
      </p>
      {facilitator === 'auto' && !parts.presence.staff.includes(host.id) && !parts.presence.hostAway && (
        <p className="muted">The host is offline. After {HOST_AWAY_SECONDS} seconds any player can let you in.</p>
      )}
      <Button onClick={withdraw}>Never mind</Button>
    </section>
  );
}

/** Whether someone comes to a game that autopilot began for them. */
export function isLate({ table }: Parts, id: number | undefined): boolean {
  const played = table.seats.some(({ person, bot }) => person?.id === id && !bot);
  return table.status === 'playing' && !played;
}

/** A lobby with a plan makes room for one more. */
function hasRoom(parts: Parts): boolean {
  const { status, plan } = parts.table;
  return freeSeats(parts).length > 0 || (status === 'lobby' && plan?.canGrow === true);
}

/** Those that a plan leaves to autopilots come last, and are only for latecomers. */
function freeSeats({ table: { seats, status } }: Parts): Seat[] {
  const free = (autopilot: true | undefined): Seat[] =>
    [...seats.keys()].filter((seat) => !seats[seat]?.person && seats[seat]?.autopilot === autopilot);
  if (status === 'finished') return [];
  return status === 'lobby' ? free(undefined) : [...free(undefined), ...free(true)];
}

/** A host who has no seat is already someone, and has nobody to ask to be. */
function absentees({ table, presence, you }: Parts): PersonInfo[] {
  const offline = table.seats.flatMap(({ person, name }, seat) =>
    person && !presence.online.includes(seat) ? { id: person.id, name } : [],
  );
  const people = new Map([...offline, ...table.unseated].map((person) => [person.id, person]));
  return you.self ? [] : [...people.values()].sort((a, b) => a.name.localeCompare(b.name));
}
