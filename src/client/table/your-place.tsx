import { type ReactNode, useCallback, useState } from 'react';
import { LIMITS } from '../../protocol/limits.ts';
import type { PersonInfo } from '../../protocol/messages.ts';
import { api, useLoaded } from '../api.ts';
import { discard, switchTo } from '../keyring.ts';
import { Button } from '../kit/button.tsx';
import { Confirm, Sheet } from '../kit/sheet.tsx';
import { ON_DEVICE } from '../kit/site.ts';
import { TextForm } from '../kit/text-form.tsx';
import { Share } from '../lobby/invite.tsx';
import { Loading } from '../notices.tsx';
import type { SessionProps, TableSession } from './session.ts';

interface OwnProps extends SessionProps {
  self: PersonInfo;
  onClose(): void;
}

/** Who this device is, and the ways to take that elsewhere or to lend the device. */
export function YourPlace({ session }: SessionProps): ReactNode {
  const { parts, held } = session;
  const { self, person } = parts.you;
  const [sheet, setSheet] = useState<'link' | 'name' | 'lend' | 'leave'>();
  const close = (): void => setSheet(undefined);
  if (!self || ON_DEVICE) return null;
  return (
    <section className="panel stack your-place">
      <h2>
        You are <bdi translate="no">{self.name}</bdi>
      </h2>
      <p className="muted">Save your private link now. It gets you back in on any device, if this one dies.</p>
      <div className="your-place-actions wrap">
        <Button onClick={() => setSheet('link')}>Your private link</Button>
        {(parts.table.status === 'lobby' || person === null) && (
          <Button onClick={() => setSheet('name')}>Change your name</Button>
        )}
        {held.others?.length ? (
          <Button onClick={() => setSheet('leave')}>Sign out of this device</Button>
        ) : (
          person !== null && <Button onClick={() => setSheet('lend')}>Lend this device</Button>
        )}
      </div>
      {sheet === 'link' && <PrivateLink session={session} self={self} onClose={close} />}
      {sheet === 'name' && <Rename session={session} self={self} onClose={close} />}
      {sheet === 'lend' && (
        <Confirm title="Lend this device?" verb="Lend it" onConfirm={() => switchTo(held)} onClose={close}>
          Someone else can then join on it, or ask for their own place. Yours is kept, and one tap goes back to it, for
          whoever holds the device.
        </Confirm>
      )}
      {sheet === 'leave' && (
        <Confirm
          title={`Sign ${self.name} out?`}
          verb="Sign out"
          onConfirm={() => discard(held, held.token ?? '')}
          onClose={close}
        >
          The place stays {self.name}’s. It takes the private link, or being let in, to come back to it.
        </Confirm>
      )}
    </section>
  );
}

/** Between two sittings, since the next may be on another device. */
export function LinkReminder({ session }: SessionProps): ReactNode {
  const { self } = session.parts.you;
  const [open, setOpen] = useState(false);
  return (
    self && (
      <div className="banner">
        <p>Another device next time?</p>
        <Button onClick={() => setOpen(true)}>Save your private link</Button>
        {open && <PrivateLink session={session} self={self} onClose={() => setOpen(false)} />}
      </div>
    )
  );
}

function PrivateLink({ session: { held, connection, parts }, self, onClose }: OwnProps): ReactNode {
  const [renewals, setRenewals] = useState(0);
  const renew = async (): Promise<void> => {
    if (await connection.command({ type: 'renew-link', person: self.id })) setRenewals(renewals + 1);
  };
  return (
    <Sheet title="Your private link" onClose={onClose} stacked>
      <LinkToShare key={renewals} id={held.id} code={held.code} token={held.token} />
      {!parts.table.rematch && (
        <>
          <p className="muted" role="status">
            {renewals > 0 ? 'This link is new, and the last one no longer works.' : 'Has someone else seen it?'}
          </p>
          <Button onClick={renew}>Replace the link</Button>
        </>
      )}
    </Sheet>
  );
}

function LinkToShare({ id, code, token }: Pick<TableSession['held'], 'id' | 'code' | 'token'>): ReactNode {
  const { value, error } = useLoaded(
    useCallback(() => api<{ key: string }>(`/matches/${id}/link`, { token }), [id, token]),
  );
  if (!value) return error ? <p className="error">{error}</p> : <Loading />;
  return (
    <Share path={`/t/${code}#me=${value.key}`} label="Private link">
      <p>Whoever opens this is you, and the last device is shut out. It works again and again, so show it to nobody.</p>
    </Share>
  );
}

function Rename({ session: { connection }, self, onClose }: OwnProps): ReactNode {
  const save = async (name: string): Promise<boolean> => {
    const saved = await connection.command({ type: 'rename', person: self.id, name });
    if (saved) onClose();
    return saved;
  };
  return (
    <Sheet title="Change your name" onClose={onClose}>
      <TextForm label="New name" verb="Save" longest={LIMITS.nameLength} initial={self.name} onSubmit={save} />
    </Sheet>
  );
}
