import { type ReactNode, type SubmitEvent, useState } from 'react';
import { Link, useLocation } from 'wouter';
import type { Setting } from '../../engine/types.ts';
import type { ScenarioPreview } from '../../protocol/files.ts';
import type { GameInfo } from '../../protocol/messages.ts';
import { loadGames, messageOf, useLoaded } from '../api.ts';
import { join } from '../joining.ts';
import { createTable, KeyField } from '../key-field.tsx';
import { Button } from '../kit/button.tsx';
import { HouseMark } from '../kit/rules.tsx';
import { manifestOf } from '../manifests.ts';
import { NameField, nameIn } from '../name-field.tsx';
import { DeadEnd, ErrorAlert, Loading } from '../notices.tsx';
import { Page, usePage } from '../page.tsx';
import { toast } from '../toasts.tsx';
import { ScenarioField } from './scenario-field.tsx';
import { choiceOf, SettingField } from './setting-field.tsx';

const HINTS: Omit<Setting, 'key'> = {
  label: 'Hints',
  help: 'Any player may ask the strong bot what it would do. It sees only what they see.',
  control: { type: 'toggle' },
};

export function NewTable({ gameId }: { gameId: string }): ReactNode {
  const manifest = manifestOf(gameId);
  usePage(manifest?.title, manifest?.id);
  const games = useLoaded(loadGames);
  const info = games.value?.find(({ id }) => id === gameId);
  if (!manifest || games.error || (games.value && !info))
    return <DeadEnd message={games.error ?? 'There is no such game.'} />;
  if (!info) return <Loading />;
  return (
    <Page>
      <div className="two-columns one-column">
        <div className="stack">
          <div className="cover">
            <manifest.Cover />
          </div>
          <h1>{manifest.title}</h1>
          <p>
            {manifest.tagline} <Link href={`/rules/${manifest.id}`}>Read the rules</Link>.
          </p>
        </div>
        <TableForm house={info} />
      </div>
    </Page>
  );
}

function TableForm({ house }: { house: GameInfo }): ReactNode {
  const [imported, setImported] = useState<ScenarioPreview>();
  const info = imported?.info ?? house;
  const [, navigate] = useLocation();
  const [players, setPlayers] = useState<unknown>(info.players.usual);
  const [part, setPart] = useState<unknown>('play');
  const [options, setOptions] = useState<Record<string, unknown>>({});
  const [sending, setSending] = useState(false);
  const [error, setError] = useState<string>();

  const create = async (event: SubmitEvent<HTMLFormElement>): Promise<void> => {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    setSending(true);
    try {
      const name = nameIn(form);
      const body = {
        game: info.id,
        name,
        players,
        ...(imported && { scenario: imported.scenario }),
        options: { ...options, ...(part === 'facilitate' && { facilitator: 'human' }) },
      };
      const room = await createTable(form, body);
      // The table exists by now, so a seat that could not be taken is offered again in its lobby.
      if (part === 'play')
        await join(room, 'seats', { name, token: room.hostToken }).catch((refusal: unknown) =>
          toast(messageOf(refusal)),
        );
      navigate(`/t/${room.code}`);
    } catch (refusal) {
      setError(messageOf(refusal));
      setSending(false);
    }
  };
  const adopt = (scenario: ScenarioPreview | undefined): void => {
    setImported(scenario);
    if (!scenario?.info) return;
    const { settings, sizes } = scenario.info;
    setOptions((chosen) =>
      Object.fromEntries(Object.entries(chosen).filter(([key]) => !settings.some((one) => one.key === key))),
    );
    setPlayers((chosen: unknown) => sizes.find((size) => size === chosen) ?? sizes.at(-1));
  };
  const fields = (ofHouse: boolean): ReactNode[] =>
    info.settings
      .filter((setting) => (setting.house === true) === ofHouse)
      .map((setting) => (
        <SettingField
          key={setting.key}
          setting={setting}
          value={options[setting.key] ?? setting.value}
          onChange={(value) => setOptions({ ...options, [setting.key]: value })}
        />
      ));
  const sizes = info.sizes.map((size): [number, string] => [size, String(size)]);
  const parts: [string, string][] = [
    ['play', 'Play'],
    ['watch', 'Only host'],
  ];
  if (info.facilitated) parts.push(['facilitate', 'Facilitate']);
  return (
    <form className="panel stack" onSubmit={create}>
      <h2>New table</h2>
      <SettingField setting={choiceOf('You will', parts)} value={part} onChange={setPart} />
      <NameField optional={part !== 'play'} />
      {part === 'facilitate' && (
        <p className="muted">You check people in, run the clock and rule on what they try. You see every secret.</p>
      )}
      {sizes.length > 1 && (
        <SettingField
          setting={choiceOf('Seats', sizes, 'Bots take any that are still empty when you start.')}
          value={players}
          onChange={setPlayers}
        />
      )}
      {fields(false)}
      {info.hints && (
        <SettingField
          setting={HINTS}
          value={options.hints ?? false}
          onChange={(hints) => setOptions({ ...options, hints })}
        />
      )}
      {fields(true).length > 0 && (
        <details className="house-values">
          <summary>
            House values <HouseMark />
          </summary>
          <div className="stack">
            <p className="muted">The rulebook leaves these out, so they are yours to change.</p>
            {fields(true)}
          </div>
        </details>
      )}
      <KeyField />
      <ScenarioField game={info.id} onChange={adopt} />
      <div className="create-table">
        <ErrorAlert error={error} />
        <Button type="submit" tone="primary" disabled={sending || (imported && !imported.info)}>
          Create table
        </Button>
      </div>
    </form>
  );
}
