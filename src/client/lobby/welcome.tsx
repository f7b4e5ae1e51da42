import { type ReactNode, useEffect } from 'react';
import { join } from '../joining.ts';
import { Button } from '../kit/button.tsx';
import { NameField, nameIn } from '../name-field.tsx';
import { Page } from '../page.tsx';
import type { Invitation, Visitor } from '../table/entry.ts';
import type { SessionProps } from '../table/session.ts';
import { EntryForm } from './entry-form.tsx';
import { isLate } from './ways-in.tsx';

interface WelcomeProps extends SessionProps {
  onDone(): void;
}

/** For someone else's link, opened on a device that has a place already. */
export function VisitorWelcome({ session, visitor, onDone }: WelcomeProps & { visitor: Visitor }): ReactNode {
  const { name } = visitor.person;
  return (
    <Welcome session={session} title={`This is ${name}’s link`}>
      <EntryForm
        verb={`Continue as ${name}`}
        onSubmit={() => visitor.moveIn().then(onDone)}
        other={<Stay session={session} onDone={onDone} />}
      >
        <Lending session={session} />
      </EntryForm>
    </Welcome>
  );
}

/** Where a badge's QR code leads. A free seat's is offered to someone who has a seat as a further or a new one. */
export function BadgeWelcome({ session, invitation, onDone }: WelcomeProps & { invitation: Invitation }): ReactNode {
  const { parts, held, connection } = session;
  const { person, roles, used, takesName, seat, seatCode } = invitation;
  const next = parts.table.rematch?.code;
  // A badge was printed with the first game's code.
  useEffect(() => {
    if (next) location.replace(`/t/${next}#code=${seatCode}`);
  }, [next, seatCode]);
  const stay = <Stay session={session} onDone={onDone} />;
  if (!person && parts.you.person !== null && seat !== undefined) {
    const sit = async (): Promise<void> => {
      if (await connection.command({ type: 'sit', seat, seatCode })) onDone();
    };
    return (
      <Welcome session={session} title={roles}>
        <EntryForm verb="Take this role" onSubmit={sit} other={stay} />
      </Welcome>
    );
  }
  const late = isLate(parts, person?.id ?? -1);
  const enter = async (form: FormData): Promise<void> => {
    if (used) await join(held, 'admissions', { person: person?.id }, late);
    else await join(held, 'seats', { seatCode, name: nameIn(form) }, late);
    onDone();
  };
  const verb = used ? 'Ask to be let in' : takesName ? 'Take a seat' : `Check in as ${person?.name}`;
  return (
    <Welcome session={session} title={person && !takesName ? person.name : roles}>
      <EntryForm verb={verb} onSubmit={enter} other={stay}>
        {person && !takesName && <h2>{roles}</h2>}
        {used && <p>This badge has been used, and it signs in only once. If it is yours, ask to be let back in.</p>}
        {takesName && !used && <NameField expected={person?.name} />}
        <Lending session={session} />
      </EntryForm>
    </Welcome>
  );
}

function Welcome({
  session: { manifest },
  title,
  children,
}: SessionProps & { title: string; children: ReactNode }): ReactNode {
  return (
    <Page>
      <div className="two-columns lobby one-column">
        <div className="cover">
          <manifest.Cover />
        </div>
        <div className="stack">
          <p className="eyebrow">{manifest.title}</p>
          <h1 className="welcome-title">
            <bdi>{title}</bdi>
          </h1>
          {children}
        </div>
      </div>
    </Page>
  );
}

function Lending({ session: { parts } }: SessionProps): ReactNode {
  const name = parts.you.self?.name;
  return name && <p>This device is {name}’s. That place is kept, and one tap goes back to it.</p>;
}

function Stay({ session: { parts }, onDone }: WelcomeProps): ReactNode {
  const name = parts.you.self?.name;
  return <Button onClick={onDone}>{name ? `Stay as ${name}` : 'That is not me'}</Button>;
}
