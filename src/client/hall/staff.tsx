import { Presentation, ShieldCheck, UserX } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { count } from '../../engine/lists.ts';
import { LIMITS } from '../../protocol/limits.ts';
import type { StaffInfo } from '../../protocol/messages.ts';
import { api, messageOf } from '../api.ts';
import { Button, IconButton } from '../kit/button.tsx';
import { Confirm, Sheet } from '../kit/sheet.tsx';
import { TextForm } from '../kit/text-form.tsx';
import { Share } from '../lobby/invite.tsx';
import { MakeHost } from '../lobby/seats.tsx';
import type { SessionProps } from '../table/session.ts';
import { toast } from '../toasts.tsx';

/** Facilitators and projectors. The server keeps only the hash of a link, so each is shown once. */
export function Staff({ session }: SessionProps): ReactNode {
  const { parts, held, connection } = session;
  const staff = parts.organising?.staff ?? [];
  const isChief = parts.you.staff === null;
  const [link, setLink] = useState<{ name: string; kind: StaffInfo['kind']; path: string }>();
  const [revoking, setRevoking] = useState<StaffInfo>();
  const appoint = async (kind: StaffInfo['kind'], name: string): Promise<boolean> => {
    try {
      const body = { kind, name };
      const { token } = await api<{ token: string }>(`/matches/${held.id}/staff`, { token: held.token, body });
      const path = kind === 'projector' ? `/projector/${held.code}#${token}` : `/t/${held.code}#host=${token}`;
      setLink({ name, kind, path });
      return true;
    } catch (error) {
      toast(messageOf(error));
      return false;
    }
  };
  const projectors = count(staff, ({ kind }) => kind === 'projector');
  return (
    <section className="panel stack">
      <h2>Facilitators and projectors</h2>
      {staff.length > 0 && (
        <ul className="plain-list">
          {staff.map((member) => (
            <li key={member.id} className="seat row wrap">
              {member.kind === 'projector' ? <Presentation size={20} /> : <ShieldCheck size={20} />}
              <div className="seat-name">
                <bdi translate="no">{member.name}</bdi>
                <p className="muted">{parts.presence.staff.includes(member.id) ? 'Connected' : 'Not connected'}</p>
              </div>
              {isChief && member.kind === 'facilitator' && <MakeHost session={session} person={member} />}
              {(isChief || member.kind === 'projector') && (
                <IconButton icon={UserX} label={`Revoke ${member.name}`} onClick={() => setRevoking(member)} />
              )}
            </li>
          ))}
        </ul>
      )}
      {isChief && (
        <TextForm
          label="Another facilitator’s name"
          verb="Appoint"
          longest={LIMITS.nameLength}
          onSubmit={(name) => appoint('facilitator', name)}
        />
      )}
      <Button onClick={() => appoint('projector', projectors === 0 ? 'Projector' : `Projector ${projectors + 1}`)}>
        Add a projector
      </Button>
      {link && (
        <Sheet title={`Link for ${link.name}`} onClose={() => setLink(undefined)}>
          <Share path={link.path} label="Staff link">
            {link.kind === 'projector' ? (
              <p>
                It shows public information only.{' '}
                <a href={link.path} target="_blank" rel="noreferrer">
                  Open it in a new window
                </a>
                , or on the projector’s own computer.
              </p>
            ) : (
              <p>Whoever opens this sees every secret, so show it to nobody else.</p>
            )}
            <p className="muted">It is shown only now.</p>
          </Share>
        </Sheet>
      )}
      {revoking && (
        <Confirm
          title={`Revoke ${revoking.name}?`}
          verb="Revoke"
          onConfirm={() => connection.command({ type: 'dismiss', staff: revoking.id })}
          onClose={() => setRevoking(undefined)}
        >
          The link stops working at once, on every device that has it.
        </Confirm>
      )}
    </section>
  );
}
