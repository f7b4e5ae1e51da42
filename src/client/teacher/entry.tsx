import { GraduationCap, MessageSquareOff } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import type { PersonInfo } from '../../protocol/messages.ts';
import { Button, IconButton } from '../kit/button.tsx';
import { Sheet } from '../kit/sheet.tsx';
import { ON_DEVICE } from '../kit/site.ts';
import { Loading } from '../notices.tsx';
import type { SessionProps } from '../table/session.ts';

const LazyDesk = lazy(async () => ({ default: (await import('./desk.tsx')).Desk }));

export function TeacherDesk({ session }: SessionProps): ReactNode {
  return (
    <Suspense fallback={<Loading />}>
      <LazyDesk session={session} />
    </Suspense>
  );
}

/** For a host who is not at a console. */
export function TeacherButton({ session }: SessionProps): ReactNode {
  const [open, setOpen] = useState(false);
  if (!session.parts.you.host || session.parts.table.lesson !== null || ON_DEVICE) return null;
  return (
    <>
      <Button onClick={() => setOpen(true)}>
        <GraduationCap size={18} /> Report, memos and deletion
      </Button>
      {open && (
        <Sheet title="Report, memos and deletion" onClose={() => setOpen(false)} wide>
          <TeacherDesk session={session} />
        </Sheet>
      )}
    </>
  );
}

export function MutePerson({
  session: { parts, connection },
  person,
}: SessionProps & { person: PersonInfo }): ReactNode {
  if (!parts.moderating || person.id === parts.table.host.id || ON_DEVICE) return null;
  const muted = parts.moderating.muted.includes(person.id);
  return (
    <IconButton
      icon={MessageSquareOff}
      label={`${muted ? 'Unmute' : 'Mute'} ${person.name}`}
      className={muted ? 'error' : undefined}
      onClick={() => connection.command({ type: 'mute', person: person.id, muted: !muted })}
    />
  );
}
