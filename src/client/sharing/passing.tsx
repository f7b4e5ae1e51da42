import './sharing.css';
import { EyeOff } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { keep } from '../keyring.ts';
import { Button, IconButton } from '../kit/button.tsx';
import type { Screens } from '../kit/contract.ts';
import { shieldScreen } from '../kit/gestures.ts';
import { useKept } from '../kit/kept.ts';
import { shownEvents } from '../kit/report.ts';
import { sheetIsOpen } from '../kit/sheet.tsx';
import { useTimeout } from '../kit/timeout.ts';
import { Loading } from '../notices.tsx';
import { Seated } from '../table/seated.tsx';
import { awaitsHistory, type TableSession } from '../table/session.ts';
import { LoadedStage } from '../table/stage.tsx';
import { clearToast } from '../toasts.tsx';
import { Curtain, Switcher, turnWords } from './curtain.tsx';
import { type Sharer, useOwnSession } from './own-session.ts';
import type { SharedProps } from './shared-device.tsx';

/**
 * How long someone whose turn is over still has the screen: to see their move land if another is waiting, in case the
 * turn comes straight back if not, and to read what it has shown them alone.
 */
const LINGER_MS = { passing: 1200, waiting: 4000, reading: 8000 };

type Props = SharedProps & { screens: Screens };

interface Look {
  id: number;
  /** With no curtain: they asked for the screen out of turn, and so keep it until they pass it on. */
  chosen?: true;
  /** Whether play has waited for them since the curtain rose. Someone who is only looking puts it down themselves. */
  played?: boolean;
}

/** A game with nothing to hide goes to whoever is awaited, once it has shown what happened. */
export function OpenTable({ common, sharers, screens }: Props): ReactNode {
  const next = sharers.find(({ awaited }) => awaited);
  const [look, setLook] = useState<Look | undefined>(next && { id: next.id });
  const sharer = sharers.find(({ id }) => id === look?.id) ?? sharers[0];
  if (look?.chosen && sharer?.awaited) setLook({ id: look.id });
  const passOn = (): void => setLook(next && { id: next.id });
  const own = useOwnSession(common, sharer, true);
  const isActingOut = (shownEvents.useValue() ?? Number.POSITIVE_INFINITY) < (own?.events.length ?? 0);
  const isReading = sheetIsOpen.useValue();
  const isDue = next && !sharer?.awaited && !isActingOut && !isReading && !look?.chosen;
  useTimeout(passOn, isDue === true && LINGER_MS.passing, next?.id);
  const self = own?.parts.you.self;
  useEffect(() => {
    if (self?.id !== undefined) shieldScreen();
  }, [self?.id]);
  if (!own) return <Loading />;
  const head = self && !common.parts.table.outcome && (
    <p className="whose-screen ellipsis" role="status">
      <bdi translate="no">{self.name}</bdi> has the device
    </p>
  );
  const foot = look?.chosen && next && <PassOn waiting={[next]} onLower={passOn} onStay={undefined} />;
  const people = <Switcher sharers={sharers} looker={sharer} onChoose={({ id }) => setLook({ id, chosen: true })} />;
  return (
    <Seated key={self?.id} session={own}>
      <LoadedStage session={own} screens={screens} passing={{ name: self?.name, head, foot, people }} />
    </Seated>
  );
}

/** Any other has a curtain, which is down unless someone has said that it is they who are looking. */
export function PassedTable({ common, sharers, screens }: Props): ReactNode {
  const [look, setLook] = useState<Look>();
  const [lookedAt, setLookedAt] = useKept<Record<number, number>>(`looked-at:${common.held.id}`, {});
  const over = common.parts.table.outcome !== null;
  const looker = sharers.find(({ id }) => id === look?.id) ?? (over ? sharers[0] : undefined);
  const own = useOwnSession(common, looker);
  const waiting = sharers.filter((one) => one.awaited && one !== looker);
  if (looker?.awaited && !look?.played) setLook({ id: looker.id, played: true });

  const lower = (): void => {
    if (!looker || over) return;
    if (own) setLookedAt({ ...lookedAt, [looker.id]: common.events.length });
    setLook(undefined);
    clearToast();
    shieldScreen();
  };
  const raise = ({ id }: Sharer): void =>
    sharers.length > 1 ? setLook({ id }) : keep(common.held, { together: undefined });
  const done = own !== undefined && look?.played === true && !looker?.awaited && !over;
  const linger = done && (wasToldAlone(own, common) ? 'reading' : waiting.length > 0 ? 'passing' : 'waiting');
  const isReading = sheetIsOpen.useValue();
  useTimeout(lower, !isReading && linger && LINGER_MS[linger]);
  // Whoever wakes the device may be someone else.
  useEffect(() => {
    const onHidden = (): unknown => document.hidden && lower();
    document.addEventListener('visibilitychange', onHidden);
    return () => document.removeEventListener('visibilitychange', onHidden);
  });

  if (!looker || !own || awaitsHistory(own, screens)) {
    if (over) return <Loading />;
    const next = looker ?? waiting[0];
    const since = next ? (lookedAt[next.id] ?? 0) : Math.max(0, ...Object.values(lookedAt));
    return (
      <Seated session={common}>
        <LoadedStage
          session={common}
          screens={screens}
          passing={{
            since: startOfMoveAt(since, common, screens),
            curtain: (story) => <Curtain session={common} sharers={sharers} story={story} onRaise={raise} />,
          }}
        />
      </Seated>
    );
  }
  const foot = !looker.awaited && (done || waiting.length > 0) && (
    <PassOn waiting={waiting} onLower={lower} onStay={done ? () => setLook({ id: looker.id }) : undefined} />
  );
  const people = <Switcher sharers={sharers} looker={looker} onChoose={({ id }) => setLook({ id })} />;
  const lead = <IconButton icon={EyeOff} label="Hide my cards" className="lower-curtain" onClick={lower} />;
  return (
    <Seated key={looker.id} session={own}>
      <LoadedStage
        session={own}
        screens={screens}
        passing={{ name: looker.name, ...(over ? { people } : { lead, foot }) }}
      />
    </Seated>
  );
}

interface PassOnProps {
  waiting: readonly Sharer[];
  onLower(): void;
  onStay: (() => void) | undefined;
}

function PassOn({ waiting, onLower, onStay }: PassOnProps): ReactNode {
  return (
    <div className="banner pass-on">
      <p role="status">{waiting.length > 0 ? turnWords(waiting) : 'Your cards will be hidden.'}</p>
      {onStay && <Button onClick={onStay}>Keep looking</Button>}
      <Button tone="primary" onClick={onLower}>
        {waiting.length > 0 ? 'Pass on' : 'Hide now'}
      </Button>
    </div>
  );
}

/** A move that was waiting for a reaction when they last looked is told again, with how it ended. */
function startOfMoveAt(event: number, { events, moves }: TableSession, { isSequel }: Screens): number {
  if (event >= events.length || !isSequel?.(events[event])) return event;
  return moves.findLast(({ at }) => at < event && !isSequel(events[at]))?.at ?? 0;
}

/** Whether their last move, or anything since, has told them what the others may not know. */
function wasToldAlone({ events, moves }: TableSession, common: TableSession): boolean {
  const told = events.slice(moves.findLast(({ own }) => own)?.at ?? events.length);
  return told.length > 0 && JSON.stringify(told) !== JSON.stringify(common.events.slice(-told.length));
}
