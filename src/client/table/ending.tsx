import { type ReactNode, useEffect, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { follow } from '../keyring.ts';
import { Button } from '../kit/button.tsx';
import { chime } from '../kit/sound.ts';
import { TeacherButton } from '../teacher/entry.tsx';
import { MemoBanner, OwnButtons } from '../teacher/own.tsx';
import type { SessionProps } from './session.ts';

/** Long enough to see the last move land. */
const LINGER_MS = 2200;

interface EndingProps extends SessionProps {
  /** The final screen, once there is an outcome. */
  final: ReactNode;
  /** The table. */
  children: ReactNode;
}

/** The table, and after its last move the final screen with the ways to a replay and a rematch. */
export function Ending({ session, final, children }: EndingProps): ReactNode {
  const over = session.parts.table.outcome !== null;
  const [showing, setShowing] = useState<'play' | 'final' | 'table'>(over ? 'final' : 'play');
  useEffect(() => {
    if (!over || showing !== 'play') return undefined;
    chime('end');
    const timer = setTimeout(() => setShowing('final'), LINGER_MS);
    return () => clearTimeout(timer);
  }, [over, showing]);
  return (
    <>
      <MemoBanner session={session} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div className="stage-scroll column" key={showing === 'final' ? 'final' : 'table'} tabIndex={0}>
        {showing === 'final' && session.parts.table.hall && session.parts.table.lesson === null && (
          <div className="banner own-pages hidden-if-empty">
            <OwnButtons session={session} />
            <TeacherButton session={session} />
          </div>
        )}
        {showing === 'final' ? final : children}
      </div>
      {showing !== 'play' && (
        <div className="actions ending">
          <Button onClick={() => setShowing(showing === 'final' ? 'table' : 'final')}>
            {showing === 'final' ? 'See the table' : 'See the result'}
          </Button>
          {over && (
            <Link href={`/replay/${session.held.code}`} className="button">
              Replay
            </Link>
          )}
          {session.parts.table.lesson === null && <Rematch session={session} />}
        </div>
      )}
    </>
  );
}

function Rematch({ session: { parts, held, connection } }: SessionProps): ReactNode {
  const [, navigate] = useLocation();
  const [wanted, setWanted] = useState(false);
  const { rematch } = parts.table;
  useEffect(() => {
    if (!wanted || !rematch) return;
    follow(held, rematch);
    navigate(`/t/${rematch.code}`);
  }, [wanted, rematch, held, navigate]);

  const playing = parts.you.host || parts.you.actors.length > 0;
  if (!playing && !rematch) return null;
  const want = async (): Promise<void> =>
    setWanted(rematch !== null || (await connection.command({ type: 'rematch' })));
  return (
    <Button tone="primary" onClick={want}>
      {rematch ? `${playing ? 'Join' : 'Watch'} the rematch` : 'Rematch'}
    </Button>
  );
}
