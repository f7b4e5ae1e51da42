import { type ReactNode, type SubmitEvent, useState } from 'react';
import { messageOf } from '../api.ts';
import { Button } from '../kit/button.tsx';
import { ErrorAlert } from '../notices.tsx';

interface EntryFormProps {
  /** What its button says. */
  verb: string;
  onSubmit(form: FormData): Promise<void>;
  /** A further button, for the way out. */
  other?: ReactNode;
  children?: ReactNode;
}

/** A way into a table. It is sent once at a time, and a refusal shows beside what was typed. */
export function EntryForm({ verb, onSubmit, other, children }: EntryFormProps): ReactNode {
  const [sending, setSending] = useState(false);
  const [error, setError] = useState<string>();
  const submit = async (event: SubmitEvent<HTMLFormElement>): Promise<void> => {
    event.preventDefault();
    setSending(true);
    await onSubmit(new FormData(event.currentTarget)).catch((refusal: unknown) => setError(messageOf(refusal)));
    setSending(false);
  };
  return (
    <form className="panel stack" onSubmit={submit}>
      {children}
      <ErrorAlert error={error} />
      <Button type="submit" tone="primary" disabled={sending}>
        {verb}
      </Button>
      {other}
    </form>
  );
}
