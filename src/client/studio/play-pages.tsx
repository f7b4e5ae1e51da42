import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';

import { PAPER_SIZES, type ScenarioPreview } from '../../protocol/files.ts';
import { REHEARSAL_SPEED } from '../../protocol/limits.ts';
import type { GameInfo, MatchRef } from '../../protocol/messages.ts';
import { api, loadGames, messageOf, useLoaded } from '../api.ts';
import { DownloadButton, PAPER, upload } from '../files.tsx';
import { choiceOf, SettingField } from '../home/setting-field.tsx';
import { join } from '../joining.ts';
import { keep } from '../keyring.ts';
import { Button } from '../kit/button.tsx';
import { saveFile } from '../kit/documents.tsx';
import { readForTab, readStored, writeForTab } from '../kit/storage.ts';
import { manifestOf } from '../manifests.ts';
import { ErrorAlert, Loading } from '../notices.tsx';
import { useDesk } from './editing.ts';
import { stemOf } from './ids.ts';
import { type Lab, LabReport } from './lab.tsx';
import { fileOf, serverKey } from './loading.ts';
import type { Label } from './shelf.ts';
import type { Check } from './use-problems.ts';

const GAMES = choiceOf(
  'Games',
  [20, 100, 400].map((games) => [games, `${games}`]),
  'More take longer, and say more.',
);

interface Group {
  people: number;
  minutes?: number | undefined;
  games: number;
}

function fileName({ title, game }: Label): string {
  return stemOf(title) || game;
}

export function saveJson(label: Label, content: unknown): void {
  saveFile(
    `${fileName(label)}.json`,
    new Blob([`${JSON.stringify(content, null, 2)}\n`], { type: 'application/json' }),
  );
}

/** What only a sound scenario can do. While a change is being checked, the server has the last word. */
function IfSound({ check, children }: { check: Check; children: ReactNode }): ReactNode {
  const isUnsound = check.problems.length > 0;
  return (
    <fieldset className="st-gate stack" disabled={isUnsound}>
      {isUnsound && <p className="error">Mend the scenario’s problems first. The button at the top lists them.</p>}
      {children}
    </fieldset>
  );
}

export function TryPage({ check, lab }: { check: Check; lab: Lab }): ReactNode {
  const { guide, content } = useDesk();
  // How many can play depends on the scenario. One that has problems is given the house's limits.
  const [load] = useState(() => async (): Promise<GameInfo | undefined> => {
    const path = `/games/${guide.game}/scenario`;
    const own = await upload<ScenarioPreview>('scenario', path, fileOf(content), serverKey()).catch(() => undefined);
    return own?.info ?? (await loadGames()).find(({ id }) => id === guide.game);
  });
  const { value: info, error } = useLoaded(load);
  if (error) return <ErrorAlert error={error} />;
  return info ? <Trials info={info} check={check} lab={lab} /> : <Loading />;
}

function Trials({ info, check, lab }: { info: GameInfo; check: Check; lab: Lab }): ReactNode {
  const { content } = useDesk();
  const [, navigate] = useLocation();
  const { id: game, planner, players, facilitated } = info;
  const usual = { people: planner?.usual.people ?? players.usual, minutes: planner?.usual.minutes, games: 100 };
  const [wanted, setGroup] = useState<Group>(readForTab<Group>(`studio-group:${game}`) ?? usual);
  const [fewest, most] = planner?.limits.people ?? [players.min, players.max];
  const group = { ...wanted, people: Math.min(most, Math.max(fewest, wanted.people)) };
  const [rehearsal, setRehearsal] = useState<{ isStarting?: true; error?: string }>({});
  const field = (key: keyof Group): { value: unknown; onChange(value: unknown): void } => ({
    value: group[key],
    onChange(value): void {
      setGroup({ ...group, [key]: value });
      writeForTab(`studio-group:${game}`, { ...group, [key]: value });
    },
  });
  const number = (label: string, [min, max]: readonly [number, number]) =>
    ({ label, help: '', control: { type: 'number', min, max } }) as const;
  const rehearse = async (): Promise<void> => {
    setRehearsal({ isStarting: true });
    const { people, minutes } = group;
    const options = {
      ...(planner && { people, minutes }),
      ...(facilitated && { facilitator: 'human', pace: 'rehearsal' }),
    };
    const body = { game, scenario: content, options, ...(!planner && { players: people }) };
    try {
      const room = await api<MatchRef & { hostToken: string }>('/matches/custom', { token: serverKey(), body });
      const { hostToken: token } = room;
      keep({ id: room.id, code: room.code }, { token });
      if (!facilitated) await join(room, 'seats', { name: readStored<string>('name') ?? 'Guest', token });
      await api(`/matches/${room.id}/start`, { token, body: {} });
      navigate(`/t/${room.code}`);
    } catch (error) {
      setRehearsal({ error: messageOf(error) });
    }
  };
  return (
    <div className="st-pane is-narrow stack">
      <h2>Try it</h2>
      <div className="panel stack">
        <SettingField setting={number('People', [fewest, most])} {...field('people')} />
        {planner && <SettingField setting={number('Minutes', planner.limits.minutes)} {...field('minutes')} />}
      </div>
      <section className="panel stack" aria-label="Rehearsal">
        <h3>Rehearsal</h3>
        <p className="muted">
          {facilitated
            ? `Run the whole day from the console, ${REHEARSAL_SPEED} times as fast, with autopilot in every seat.`
            : 'Play it now, with bots in the other seats.'}{' '}
          Back returns you here.
        </p>
        <IfSound check={check}>
          <Button tone="primary" className="st-add" disabled={rehearsal.isStarting} onClick={rehearse}>
            Rehearse
          </Button>
        </IfSound>
        <ErrorAlert error={rehearsal.error} />
      </section>
      <section className="panel stack" aria-label="The lab">
        <h3>The lab</h3>
        <p className="muted">
          Bots play it many times, and show what is too easy or too hard. People will play it differently. You can go on
          editing meanwhile.
        </p>
        {!lab.isRunning && (
          <IfSound check={check}>
            <SettingField setting={GAMES} {...field('games')} />
            <Button tone="primary" className="st-add" onClick={() => lab.start(content, group)}>
              Run the lab
            </Button>
          </IfSound>
        )}
        <LabReport lab={lab} />
      </section>
    </div>
  );
}

export function UsePage({ check, label }: { check: Check; label: Label }): ReactNode {
  const { content } = useDesk();
  const [, navigate] = useLocation();
  const { game, id } = label;
  const [paper, setPaper] = useState<unknown>(PAPER_SIZES[0]);
  const sending = { token: serverKey, body: fileOf(content) };
  return (
    <div className="st-pane is-narrow stack">
      <h2>Host, print and save</h2>
      <section className="panel stack">
        <h3>Host</h3>
        <p className="muted">A table keeps its own copy, so later changes here do not reach it.</p>
        <IfSound check={check}>
          <Button tone="primary" className="st-add" onClick={() => navigate(`/new/${game}?draft=${id}`)}>
            Host a table
          </Button>
        </IfSound>
      </section>
      <section className="panel stack">
        <h3>Print</h3>
        <p className="muted">Mind who sees these, since they hold the scenario’s secrets.</p>
        <IfSound check={check}>
          <SettingField setting={PAPER} value={paper} onChange={setPaper} />
          <div className="wrap">
            {Object.entries({ '': 'Print kit', ...manifestOf(game)?.printouts }).map(([part, title]) => (
              <DownloadButton
                key={part}
                path={`/games/${game}/kit.pdf?paper=${paper}${part && `&only=${part}`}`}
                name={`${fileName(label)}-${part || 'kit'}.pdf`}
                {...sending}
              >
                {title}
              </DownloadButton>
            ))}
          </div>
        </IfSound>
      </section>
      <section className="panel stack">
        <h3>Save</h3>
        <p className="muted">
          A draft is kept only in this browser, and goes if its site data is cleared. Save a file to keep it safe, or to
          share it. JSON can be saved with problems still in it, and a workbook cannot.
        </p>
        <div className="wrap">
          <Button onClick={() => saveJson(label, content)}>
            <Download size={18} /> Save as JSON
          </Button>
          <fieldset className="st-gate wrap" disabled={check.problems.length > 0}>
            <DownloadButton path={`/games/${game}/scenario.xlsx`} name={`${fileName(label)}.xlsx`} {...sending}>
              Save as a workbook
            </DownloadButton>
          </fieldset>
        </div>
      </section>
    </div>
  );
}
