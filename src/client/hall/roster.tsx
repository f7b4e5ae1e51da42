import type { Key } from '../keyring.ts';
import { ErrorAlert } from '../notices.tsx';
import type { SessionProps } from '../table/session.ts';
import './roster.css';
import { type ReactNode, useEffect, useState } from 'react';
import { count } from '../../engine/lists.ts';
import type { Place } from '../../engine/types.ts';
import { listed, plural } from '../../engine/words.ts';
import { enrolmentOf } from '../../protocol/cast-changes.ts';
import { type CastMember, type ColumnChoices, makeColumnChoices, type RosterPreview } from '../../protocol/files.ts';
import { type Loaded, messageOf } from '../api.ts';
import { FileButton, Flaws, Notes, upload } from '../files.tsx';
import { choiceOf, SettingField } from '../home/setting-field.tsx';
import { Button } from '../kit/button.tsx';
import { useKept } from '../kit/kept.ts';
import { Sheet } from '../kit/sheet.tsx';
import { Waiting } from '../waiting.tsx';
import { teamsOf } from './attendance.ts';
import { Changes, Reprint } from './roster-changes.tsx';
import { Columns } from './roster-columns.tsx';

const SPARE_ROLES = choiceOf('Spare roles in a team', [
  ['open', 'Stay open'],
  ['merge', 'Go to teammates'],
]);

/** A list, and how to read it. */
interface RosterInput {
  list?: Blob;
  columns: ColumnChoices;
  merge: boolean;
}

/** Reads a list of players, shows where each would sit, and keeps their seats for them. */
export function Roster({ session, onClose }: SessionProps & { onClose(): void }): ReactNode {
  const [accepted, setAccepted] = useState<RosterPreview>();
  // A first list has no badges to print again.
  const [isFirst] = useState(!session.parts.table.seats.some(({ person }) => person));
  const finish = (preview: RosterPreview): void =>
    isFirst || preview.reprint.length === 0 ? onClose() : setAccepted(preview);
  return (
    <Sheet title="Import a roster" onClose={onClose} wide={!accepted}>
      {accepted ? (
        <Reprint held={session.held} preview={accepted} onDone={onClose} />
      ) : (
        <Import session={session} isFirst={isFirst} onAccepted={finish} />
      )}
    </Sheet>
  );
}

interface ImportProps extends SessionProps {
  isFirst: boolean;
  onAccepted(preview: RosterPreview): void;
}

function Import({ session: { parts, held, connection }, isFirst, onAccepted }: ImportProps): ReactNode {
  const [pasted, setPasted] = useKept('roster', '');
  const [reading, setReading] = useState<RosterInput>({ columns: {}, merge: false });
  const [sending, setSending] = useState(false);
  const { value: preview, error, busy } = usePreview(held, reading);
  const seats = preview?.seats ?? parts.table.seats;
  const planned = parts.table.plan?.request.people ?? 0;
  const read = (list: Blob): void => setReading({ ...reading, list, columns: {} });
  const accept = async (shown: RosterPreview): Promise<void> => {
    setSending(true);
    if (await connection.command(enrolmentOf(shown))) {
      setPasted(undefined);
      return onAccepted(shown);
    }
    // Someone may have checked in since the list was read.
    setReading((same) => ({ ...same }));
    setSending(false);
  };
  return (
    <div className="stack">
      <p className="muted">
        {isFirst
          ? 'Bring the list as you have it, from a ticket site, a form, a gradebook or your own spreadsheet. It needs only names: whatever it leaves open is filled in.'
          : 'Bring the whole list again. People keep their seats where they can, and anyone expected who is not on it is dropped.'}
      </p>
      <label className="field">
        <span>Paste cells from a spreadsheet</span>
        <textarea
          rows={4}
          className="roster-cells"
          wrap="off"
          value={pasted}
          spellCheck={false}
          onChange={({ target }) => setPasted(target.value)}
        />
      </label>
      <div className="wrap">
        <Button disabled={!pasted.trim()} onClick={() => read(new Blob([pasted]))}>
          Read these cells
        </Button>
        <FileButton accept=".csv,.tsv,.txt,.xlsx" onFile={read}>
          Choose a file
        </FileButton>
      </div>
      <SettingField
        setting={SPARE_ROLES}
        value={reading.merge ? 'merge' : 'open'}
        onChange={(spare) => setReading({ ...reading, merge: spare === 'merge' })}
      />
      {busy && <Waiting />}
      <ErrorAlert error={error} />
      {preview && (
        <div className="stack" aria-busy={busy}>
          <Columns
            columns={preview.columns}
            chosen={reading.columns}
            onChange={(columns) => setReading({ ...reading, columns })}
          />
          {preview.flaws.length > 0 && <Flaws flaws={preview.flaws} />}
          <Notes notes={preview.notes} />
          {preview.plan && preview.plan.people > planned && (
            <p>
              The plan grows from {planned} to {preview.plan.people} people.
            </p>
          )}
          {preview.flaws.length === 0 && !isFirst && <Changes changes={preview.changes} seats={seats} />}
          {preview.cast.length > 0 && <Cast cast={preview.cast} seats={seats} />}
          {preview.cast.length + preview.changes.length > 0 && (
            <Button tone="primary" className="roster-accept" disabled={busy || sending} onClick={() => accept(preview)}>
              {preview.cast.length > 0
                ? `Keep seats for ${plural(preview.cast.length, 'person', 'people')}`
                : `Drop ${plural(preview.changes.length, 'person', 'people')}`}
            </Button>
          )}
        </div>
      )}
    </div>
  );
}

/** While the same list is read again its last preview stays, so that the control in use keeps its place. */
function usePreview({ id, token }: Key, reading: RosterInput): Loaded<RosterPreview> & { busy: boolean } {
  const [answer, setAnswer] = useState<Loaded<RosterPreview> & { to?: RosterInput }>({});
  useEffect(() => {
    let wanted = true;
    const query = new URLSearchParams({ merge: `${reading.merge}`, columns: makeColumnChoices(reading.columns) });
    if (reading.list) {
      upload<RosterPreview>('roster', `/matches/${id}/roster?${query}`, reading.list, token).then(
        (value) => wanted && setAnswer({ value, to: reading }),
        (refusal: unknown) => wanted && setAnswer({ error: messageOf(refusal), to: reading }),
      );
    }
    return () => {
      wanted = false;
    };
  }, [id, token, reading]);
  const busy = reading.list !== undefined && answer.to !== reading;
  return answer.to?.list === reading.list ? { ...answer, busy } : { busy };
}

function Cast({ cast, seats }: { cast: readonly CastMember[]; seats: readonly Place[] }): ReactNode {
  const teams = teamsOf(seats)
    .map(({ name, seats: own }) => ({
      name,
      members: own.flatMap((seat) => cast.filter((one) => one.seats[0] === seat)),
    }))
    .filter(({ members }) => members.length > 0);
  const seated = count(cast, (member) => member.seats.length > 0);
  const placed = count(cast, (member) => member.placed);
  return (
    <section className="roster-part" aria-label="Cast">
      <h3>Who sits where</h3>
      <p role="status">
        {plural(seated, 'person', 'people')} in {plural(teams.length, 'team')}.
        {placed > 0 && ` Brink chose a team or a role for the ${placed} marked *.`}
      </p>
      <div className="cast">
        {teams.map(({ name, members }) => (
          <section key={name} className="cast-team framed">
            <h3>{name}</h3>
            <dl className="roster-preview">
              {members.map((member) => (
                <div key={member.seats[0]}>
                  <dt>
                    <bdi translate="no">{member.name}</bdi>
                    {member.placed && '*'}
                  </dt>
                  <dd>{listed(member.seats.map((seat) => seats[seat]?.role ?? ''))}</dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
    </section>
  );
}
