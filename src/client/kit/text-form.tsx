import { type ReactNode, type SubmitEvent, useState } from 'react';
import { Button } from './button.tsx';
import { sendKept, useKept } from './kept.ts';

interface TextFormProps {
  label: string;
  /** What its button says. */
  verb: string;
  longest: number;
  /** What it is about, if the label alone does not say. Typed text is kept under both. */
  about?: string | number;
  initial?: string | undefined;
  grave?: boolean;
  /** What was typed is kept unless this resolves to true. */
  onSubmit(text: string): Promise<boolean>;
}

/** One line of text and the button that sends it. */
export function TextForm({
  label,
  verb,
  longest,
  about = '',
  initial = '',
  grave,
  onSubmit,
}: TextFormProps): ReactNode {
  const [text, setText] = useKept(`text:${label}:${about}`, initial);
  const [sending, setSending] = useState(false);
  const submit = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    setSending(true);
    await sendKept(text, setText, () => onSubmit(text.trim()));
    setSending(false);
  };
  return (
    <form className="text-form wrap" onSubmit={submit}>
      <label className="field">
        <span>{label}</span>
        <input value={text} maxLength={longest} onChange={(event) => setText(event.target.value)} />
      </label>
      <Button type="submit" tone={grave ? 'danger' : undefined} disabled={sending || text.trim() === ''}>
        {verb}
      </Button>
    </form>
  );
}
