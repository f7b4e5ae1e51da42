import type { SessionProps } from '../table/session.ts';
import './lobby.css';
import { BookOpen } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { count } from '../../engine/lists.ts';
import { valueAt } from '../../engine/paths.ts';
import { plural } from '../../engine/words.ts';
import { type GameInfo, HOST_NAME, type TableInfo } from '../../protocol/messages.ts';
import { useGameInfo } from '../api.ts';
import { InBrief } from '../brief.tsx';
import { RoomsSetting } from '../hall/rooms-setting.tsx';
import { TroubleBanner } from '../hall/trouble-banner.tsx';
import { choiceOf, describeValue, isClock, SettingField } from '../home/setting-field.tsx';
import { Button } from '../kit/button.tsx';
import { classes } from '../kit/classes.ts';
import { ON_DEVICE } from '../kit/site.ts';
import { Page } from '../page.tsx';
import { isShort } from '../plan/heads.ts';
import { TablePlan } from '../plan/table-plan.tsx';
import { RulesSheet } from '../rulebook.tsx';
import { Admissions, isSteward } from '../table/admissions.tsx';
import { Borrowed } from '../table/borrowed.tsx';
import { Chat } from '../table/chat.tsx';
import { SaveState } from '../table/save-state.tsx';
import { distinctionsOf } from '../table-title.ts';
import { TeacherButton } from '../teacher/entry.tsx';
import { BotLevel } from './bot-level.tsx';
import { Invite } from './invite.tsx';
import { Seats } from './seats.tsx';
import { WaysIn } from './ways-in.tsx';

const Organiser = lazy(async () => ({ default: (await import('../hall/organiser-lobby.tsx')).OrganiserLobby }));

const TableSchedule = lazy(async () => ({ default: (await import('../days/table-schedule.tsx')).TableSchedule }));

const StartShort = lazy(async () => ({ default: (await import('../plan/start-short.tsx')).StartShort }));
const OnThisDevice = lazy(async () => ({ default: (await import('./on-this-device.tsx')).OnThisDevice }));
const YourPlace = lazy(async () => ({ default: (await import('../table/your-place.tsx')).YourPlace }));

/** Its children go above the seats. */
export function Lobby({ session, children }: SessionProps & { children?: ReactNode }): ReactNode {
  const { parts, manifest, connected } = session;
  const [reading, setReading] = useState(false);
  const info = useGameInfo(manifest.id);
  const rules = (
    <Button tone="quiet" onClick={() => setReading(true)}>
      <BookOpen size={18} /> Rules
    </Button>
  );
  return (
    <Page aside={rules} wide={parts.you.actors.includes('facilitator')}>
      <div className="lobby-title">
        <div className="cover">
          <manifest.Cover />
        </div>
        <div>
          <h1>{manifest.title}</h1>
          {info && <Terms info={info} reference={parts.reference} table={parts.table} />}
          {parts.table.variants.map((variant) => (
            <p key={variant}>{variant}</p>
          ))}
          {!connected && <SaveState session={session} />}
        </div>
      </div>
      <div className="lobby-banners">
        {ON_DEVICE && <TroubleBanner trouble={session.trouble} />}
        <Borrowed session={session} />
        <Admissions session={session} />
      </div>
      {parts.you.actors.includes('facilitator') ? (
        <Organiser session={session} />
      ) : (
        <Gathering session={session} info={info}>
          {children}
        </Gathering>
      )}
      {reading && (
        <RulesSheet
          manifest={manifest}
          reference={parts.reference}
          variants={parts.table.plan?.variants}
          onClose={() => setReading(false)}
        />
      )}
    </Page>
  );
}

function Gathering({
  session,
  info,
  children,
}: SessionProps & { info: GameInfo | undefined; children: ReactNode }): ReactNode {
  const { parts, held, manifest } = session;
  const brief = manifest.brief && (
    <section className="panel stack lobby-brief">
      <h2>The game in brief</h2>
      <InBrief brief={manifest.brief(parts.reference)} />
    </section>
  );
  return (
    <div className={classes('two-columns lobby one-column', parts.you.host && 'is-hosting')}>
      <div className="stack">
        {parts.you.person === null && <WaysIn session={session} />}
        <TablePlan session={session} />
        {parts.table.schedule && <TableSchedule session={session} />}
        <section className="panel stack">
          <h2>Seats</h2>
          {parts.you.host && info && !parts.table.plan && <Resize session={session} info={info} />}
          <BotLevel session={session} />
          <RoomsSetting session={session} />
          <Start session={session} />
          {children}
          <Seats session={session} />
        </section>
        {!ON_DEVICE && brief}
      </div>
      <div className="stack">
        {!ON_DEVICE && (
          <>
            <section className="panel stack lobby-invite">
              <h2>Invite</h2>
              <Invite code={held.code} />
            </section>
            <div className="panel lobby-chat">
              <Chat session={session} />
            </div>
          </>
        )}
        {parts.you.self && (
          <Suspense>
            <OnThisDevice session={session} />
            <YourPlace session={session} />
          </Suspense>
        )}
        <TeacherButton session={session} />
        {ON_DEVICE && brief}
      </div>
    </div>
  );
}

/** What the host changed. A setting that is kept secret is not in the reference, and so is not shown. */
function Terms({ info, reference, table }: { info: GameInfo; reference: unknown; table: TableInfo }): ReactNode {
  const shown = info.settings.filter(({ key, variant }) => !variant && !table.plan?.plannedKeys.includes(key));
  const chosenFor = ({ key, value }: GameInfo['settings'][number]): unknown => valueAt(reference, key) ?? value;
  const clocks = shown.filter(isClock);
  const untimed = clocks.length > 2 && clocks.every((clock) => chosenFor(clock) === 0);
  const changed = shown
    .filter((setting) => chosenFor(setting) !== setting.value && !(untimed && isClock(setting)))
    .map((setting) => `${table.labels?.[setting.key] ?? setting.label}: ${describeValue(setting, chosenFor(setting))}`);
  if (untimed) changed.push('No clocks');
  if (table.botLevel !== 'standard') changed.push(`Bots: ${table.botLevel}`);
  if (table.schedule) changed.push('Played over days');
  if (table.hints) changed.push('Hints allowed');
  return (
    <p className="muted">
      {[...distinctionsOf(table), ...changed].join(' · ') || (!table.plan && 'The usual settings')}
    </p>
  );
}

function Resize({ session: { parts, connection }, info }: SessionProps & { info: GameInfo }): ReactNode {
  if (info.sizes.length < 2) return null;
  const sizes = info.sizes.map((size): [number, string] => [size, String(size)]);
  return (
    <SettingField
      setting={choiceOf('How many', sizes)}
      value={parts.table.seats.length}
      onChange={(players) => connection.command({ type: 'resize', players: Number(players) })}
    />
  );
}

function Start({ session }: SessionProps): ReactNode {
  const { parts, connection, unanswered } = session;
  const [asking, setAsking] = useState(false);
  const { host } = parts.table;
  if (!isSteward(parts))
    return <p role="status">Waiting for {host.name === HOST_NAME ? 'the host' : host.name} to start.</p>;
  const short = isShort(parts.table);
  const empty = short ? 0 : count(parts.table.seats, (seat) => !seat.person && !seat.bot);
  return (
    <>
      {!parts.you.host && <p role="status">The host has gone, so any player can start.</p>}
      <Button
        tone="primary"
        disabled={unanswered > 0}
        onClick={() => (short ? setAsking(true) : connection.command({ type: 'start' }))}
      >
        {empty > 0 ? `Start, with bots in ${plural(empty, 'empty seat')}` : 'Start the game'}
      </Button>
      <Suspense>{asking && <StartShort session={session} onClose={() => setAsking(false)} />}</Suspense>
    </>
  );
}
