import { type ReactNode, useEffect, useState } from 'react';
import { count } from '../../engine/lists.ts';
import { listed, plural } from '../../engine/words.ts';
import type { CastMember, RosterPreview } from '../../protocol/files.ts';
import type { SeatInfo } from '../../protocol/messages.ts';
import { type Loaded, messageOf } from '../api.ts';
import { FileButton, Flaws, upload } from '../files.tsx';
import { choiceOf, SettingField } from '../home/setting-field.tsx';
import { Button } from '../kit/button.tsx';
import { Sheet } from '../kit/sheet.tsx';
import type { Sitting } from '../table/sitting.ts';
import { teamsOf } from './attendance.ts';

const SPARE_ROLES = choiceOf('Spare roles in a team', [
  ['open', 'Stay open'],
  ['merge', 'Go to teammates'],
]);

/** Reads a list of players, shows where each would sit, and keeps their seats for them. */
export function Roster({ sitting: { parts, held, line }, onClose }: { sitting: Sitting; onClose(): void }): ReactNode {
  const [pasted, setPasted] = useState('');
  const [list, setList] = useState<Blob>();
  const [spare, setSpare] = useState<unknown>('open');
  const [{ value: preview, error }, setLoaded] = useState<Loaded<RosterPreview>>({});
  useEffect(() => {
    let wanted = true;
    const path = `/matches/${held.id}/roster?merge=${spare === 'merge'}`;
    setLoaded({});
    if (list) {
      upload<RosterPreview>('roster', path, list, held.token).then(
        (value) => wanted && setLoaded({ value }),
        (refusal: unknown) => wanted && setLoaded({ error: messageOf(refusal) }),
      );
    }
    return () => {
      wanted = false;
    };
  }, [held.id, held.token, list, spare]);
  const cast = preview?.cast ?? [];
  const enrol = async (): Promise<void> => {
    const people = cast.map(({ name, seats }) => ({ name, seats, attends: 'expected' as const }));
    if (await line.command({ type: 'enrol', people, replace: true })) onClose();
  };
  return (
    <Sheet title="Import a roster" onClose={onClose} wide>
      <div className="stack">
        <p className="muted">
          It needs a column of names, and may have Team, Roles and Group. Whatever it leaves open is filled in, and a
          group is kept in one team. It replaces everyone who is still expected.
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
        <div className="file-actions">
          <Button disabled={!pasted.trim()} onClick={() => setList(new Blob([pasted]))}>
            Read these cells
          </Button>
          <FileButton accept=".csv,.tsv,.txt,.xlsx" onFile={setList}>
            Choose a file
          </FileButton>
        </div>
        <SettingField setting={SPARE_ROLES} value={spare} onChange={setSpare} />
        {list && !preview && !error && <p role="status">Reading…</p>}
        {error && (
          <p className="error" role="alert">
            {error}
          </p>
        )}
        {preview && preview.flaws.length > 0 && <Flaws flaws={preview.flaws} />}
        {preview?.notes.map((note) => (
          <p key={note} className="muted">
            {note}
          </p>
        ))}
        {cast.length > 0 && (
          <>
            <Preview cast={cast} seats={parts.table.seats} />
            <Button tone="primary" onClick={enrol}>
              Keep seats for {plural(cast.length, 'person', 'people')}
            </Button>
          </>
        )}
      </div>
    </Sheet>
  );
}

function Preview({ cast, seats }: { cast: readonly CastMember[]; seats: readonly SeatInfo[] }): ReactNode {
  const teams = teamsOf(seats)
    .map(({ name, seats: own }) => ({
      name,
      members: own.flatMap((seat) => cast.filter((one) => one.seats[0] === seat)),
    }))
    .filter(({ members }) => members.length > 0);
  const placed = count(cast, (member) => member.placed);
  return (
    <>
      <p role="status">
        {plural(cast.length, 'person', 'people')} in {plural(teams.length, 'team')}.
        {placed > 0 && ` Brink chose a team or a role for the ${placed} marked *.`}
      </p>
      <div className="cast">
        {teams.map(({ name, members }) => (
          <section key={name} className="cast-team">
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
    </>
  );
}
