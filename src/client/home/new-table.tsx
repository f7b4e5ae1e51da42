import { lazy, type ReactNode, type SubmitEvent, Suspense, useRef, useState } from 'react';
import { Link, useLocation } from 'wouter';
import type { Setting } from '../../engine/types.ts';
import type { ScenarioPreview } from '../../protocol/files.ts';
import { LIMITS } from '../../protocol/limits.ts';
import type { GameInfo, PlanInfo } from '../../protocol/messages.ts';
import type { Schedule } from '../../protocol/schedule.ts';
import { api, loadGames, messageOf, useLoaded } from '../api.ts';
import { usualCalendar } from '../days/words.ts';
import { join } from '../joining.ts';
import { createTable, KeyField } from '../key-field.tsx';
import { Button } from '../kit/button.tsx';
import type { GameManifest } from '../kit/contract.ts';
import { HouseMark, VariantMark } from '../kit/rules.tsx';
import { ON_DEVICE } from '../kit/site.ts';
import { manifestOf } from '../manifests.ts';
import { NameField, nameIn } from '../name-field.tsx';
import { DeadEnd, ErrorAlert, Loading } from '../notices.tsx';
import { Page, usePage } from '../page.tsx';
import { PlanEditor } from '../plan/plan-editor.tsx';
import { usePreview } from '../plan/use-preview.ts';
import { toast } from '../toasts.tsx';
import { ScenarioField } from './scenario-field.tsx';
import { choiceOf, isClock, SettingField } from './setting-field.tsx';
import { WorldField } from './world-field.tsx';

const HINTS: Omit<Setting, 'key'> = {
  label: 'Hints',
  help: 'Any player may ask the strong bot what it would do. It sees only what they see.',
  control: { type: 'toggle' },
};

const PACE = choiceOf('Pace', [
  ['live', 'All together'],
  ['daily', 'Over days'],
]);

const ScheduleField = lazy(async () => ({ default: (await import('../days/schedule-field.tsx')).ScheduleField }));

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
        <TableForm house={ON_DEVICE ? forOneDevice(info) : info} preset={ON_DEVICE ? stoppedClocks(manifest) : {}} />
      </div>
    </Page>
  );
}

type Group = 'main' | 'clocks' | 'house' | 'variant' | 'plan';

/** Where the form shows a setting. A plan has its own control for the rounds. */
function groupOf({ key, house, variant, control }: Setting, { planner }: GameInfo): Group {
  if (house) return 'house';
  if (variant) return 'variant';
  if (planner && key in planner.limits) return 'plan';
  return planner && control.type === 'number' && control.unit === 's' ? 'clocks' : 'main';
}

/** A hall on one device is for a few, and as short as it can be. */
function forOneDevice({ planner, ...info }: GameInfo): GameInfo {
  if (!planner) return { ...info, planner };
  const limits: typeof planner.limits = { ...planner.limits, people: [planner.limits.people[0], LIMITS.sharers] };
  return { ...info, planner: { limits, usual: { ...planner.usual, people: 2, minutes: limits.minutes[0] } } };
}

/** Those who take turns at one device keep nobody else waiting. */
function stoppedClocks({ solo }: GameManifest): Record<string, unknown> {
  return Object.fromEntries(Object.entries(solo?.options ?? {}).filter(([key]) => isClock({ key })));
}

function TableForm({ house, preset }: { house: GameInfo; preset: Record<string, unknown> }): ReactNode {
  const [imported, setImported] = useState<ScenarioPreview>();
  const info = imported?.info ?? house;
  const [, navigate] = useLocation();
  const [players, setPlayers] = useState<unknown>(info.players.usual);
  const [part, setPart] = useState<unknown>('play');
  const [options, setOptions] = useState(preset);
  const [sending, setSending] = useState(false);
  const [error, setError] = useState<string>();
  const { planner } = info;
  const [request, setRequest] = useState<PlanInfo['request'] | undefined>(
    planner ? { people: planner.usual.people, minutes: planner.usual.minutes } : undefined,
  );
  const [imports, setImports] = useState(0);
  const formRef = useRef<HTMLFormElement>(null);
  const token = (): string | undefined => new FormData(formRef.current ?? undefined).get('key')?.toString();
  const [isExample, setIsExample] = useState(false);
  const [schedule, setSchedule] = useState<Schedule>();
  const chosen = { ...options, ...request, ...(schedule && { pace: 'daily', sittings: undefined }) };
  const preview = usePreview(request ? JSON.stringify([chosen, imports]) : '', () => {
    const scenario = imported?.scenario;
    return api(scenario ? '/plans/custom' : '/plans', {
      token: token(),
      body: { game: info.id, options: chosen, scenario },
    });
  });

  const create = async (event: SubmitEvent<HTMLFormElement>): Promise<void> => {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    setSending(true);
    try {
      const name = nameIn(form);
      const body = {
        game: info.id,
        name,
        ...(!planner && { players }),
        ...(imported && { scenario: imported.scenario }),
        options: { ...chosen, schedule, ...(part === 'facilitate' && { facilitator: 'human' }) },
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
    setImports((before) => before + 1);
    setRequest((asked) => asked && { ...asked, teams: undefined });
    if (!scenario?.info) return;
    const { settings, sizes } = scenario.info;
    setOptions((own) =>
      Object.fromEntries(Object.entries(own).filter(([key]) => !settings.some((one) => one.key === key))),
    );
    setPlayers((own: unknown) => sizes.find((size) => size === own) ?? sizes.at(-1));
  };
  const adoptExample = (example: ScenarioPreview | undefined): void => {
    setIsExample(example !== undefined);
    adopt(example);
  };
  // Over days the deadlines take the clocks' place.
  const settingsIn = (group: Group): GameInfo['settings'] =>
    info.settings.filter((setting) => groupOf(setting, info) === group && !(schedule && isClock(setting)));
  const ownClocks = settingsIn('clocks').filter(({ key }) => key in options);
  const resetClocks = (): void =>
    setOptions(
      Object.fromEntries(Object.entries(options).filter(([key]) => !ownClocks.some((clock) => clock.key === key))),
    );
  const fields = (group: Group): ReactNode[] =>
    settingsIn(group).map((setting) => (
      <SettingField
        key={setting.key}
        setting={setting}
        value={options[setting.key] ?? preview.value?.settings[setting.key] ?? setting.value}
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
    <form className="panel stack" onSubmit={create} ref={formRef}>
      <h2>New table</h2>
      {!ON_DEVICE && (
        <>
          {(isExample || !imported) && <WorldField game={info.id} token={token} onChange={adoptExample} />}
          <SettingField setting={choiceOf('You will', parts)} value={part} onChange={setPart} />
        </>
      )}
      <NameField optional={part !== 'play'} />
      {part === 'facilitate' && (
        <p className="muted">You check people in, run the clock and rule on what they try. You see every secret.</p>
      )}
      {!ON_DEVICE && (
        <SettingField
          setting={PACE}
          value={schedule ? 'daily' : 'live'}
          onChange={(pace) => setSchedule(pace === 'daily' ? usualCalendar() : undefined)}
        />
      )}
      {schedule && (
        <Suspense>
          <ScheduleField value={schedule} onChange={setSchedule} />
        </Suspense>
      )}
      {planner && request && (
        <PlanEditor
          limits={planner.limits}
          daily={schedule !== undefined}
          request={request}
          onChange={setRequest}
          preview={preview}
        />
      )}
      {!planner && sizes.length > 1 && (
        <SettingField
          setting={choiceOf('Seats', sizes, 'Bots take any that are still empty when you start.')}
          value={players}
          onChange={setPlayers}
        />
      )}
      {fields('main')}
      {info.hints && (
        <SettingField
          setting={HINTS}
          value={options.hints ?? false}
          onChange={(hints) => setOptions({ ...options, hints })}
        />
      )}
      {fields('clocks').length > 0 && (
        <details className="house-values">
          <summary>Clocks{ownClocks.length > 0 && ': your own'}</summary>
          <div className="stack">
            <p className="muted">The plan sets these. One that you change stays as you set it.</p>
            {ownClocks.length > 0 && <Button onClick={resetClocks}>Use the plan’s clocks</Button>}
            {fields('clocks')}
          </div>
        </details>
      )}
      {fields('house').length > 0 && (
        <details className="house-values">
          <summary>
            House values <HouseMark />
          </summary>
          <div className="stack">
            <p className="muted">The rulebook leaves these out, so they are yours to change.</p>
            {fields('house')}
          </div>
        </details>
      )}
      {fields('variant').length > 0 && (
        <details className="house-values">
          <summary>
            The rulebook’s values <VariantMark />
          </summary>
          <div className="stack">
            <p className="muted">Change any of these, and the table is marked as a variant.</p>
            {fields('variant')}
          </div>
        </details>
      )}
      {!ON_DEVICE && <KeyField />}
      {!ON_DEVICE && !isExample && <ScenarioField game={info.id} onChange={adopt} />}
      <div className="create-table">
        <ErrorAlert error={error} />
        <Button type="submit" tone="primary" disabled={sending || (imported && !imported.info)}>
          Create table
        </Button>
      </div>
    </form>
  );
}
