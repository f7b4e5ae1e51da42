import { capitalised, plural } from '../engine/words.ts';
import { FILE_LIMITS, type Flaw, PAPER_SIZES, tooLargeFor } from '../protocol/files.ts';
import { choiceOf } from './home/setting-field.tsx';
import './files.css';
import { Download, Upload } from 'lucide-react';
import { type ChangeEvent, type ReactNode, useState } from 'react';
import { api, messageOf, send } from './api.ts';
import { Button } from './kit/button.tsx';
import { saveFile } from './kit/documents.tsx';
import { toast } from './toasts.tsx';
import { Waiting } from './waiting.tsx';

/** A file that is too large is refused here, before it has crossed the hall's Wi-Fi. */
export async function upload<Answer>(
  kind: 'roster' | 'scenario',
  path: string,
  file: Blob,
  token?: string,
): Promise<Answer> {
  if (file.size > FILE_LIMITS[kind]) throw new Error(tooLargeFor(kind));
  return api(path, { token, body: file });
}

interface DownloadProps {
  path: string;
  name: string;
  token?(): string | undefined;
  /** What the file is made from, if the server does not have it. */
  body?: Blob;
  tone?: 'primary';
  children: ReactNode;
}

export function DownloadButton({ path, name, token, body, tone, children }: DownloadProps): ReactNode {
  const [busy, setBusy] = useState(false);
  const download = async (): Promise<void> => {
    setBusy(true);
    try {
      saveFile(name, await (await send(path, { token: token?.(), body })).blob());
    } catch (error) {
      toast(messageOf(error));
    }
    setBusy(false);
  };
  return (
    <>
      <Button tone={tone} disabled={busy} aria-busy={busy} onClick={download}>
        <Download size={18} /> {children}
      </Button>
      {busy && <Waiting />}
    </>
  );
}

export function FileButton(props: { accept: string; onFile(file: File): void; children: ReactNode }): ReactNode {
  const choose = ({ target }: ChangeEvent<HTMLInputElement>): void => {
    const file = target.files?.[0];
    if (file) props.onFile(file);
    // So that the same file can be chosen again once it is mended.
    target.value = '';
  };
  return (
    <label className="button file-button">
      <Upload size={18} /> {props.children}
      <input type="file" className="visually-hidden" accept={props.accept} onChange={choose} />
    </label>
  );
}

export function Flaws({ flaws }: { flaws: readonly Flaw[] }): ReactNode {
  return (
    <div className="flaws" role="alert">
      <strong className="error">{plural(flaws.length, 'problem')}, so nothing was imported</strong>
      <ul className="plain-list">
        {flaws.map(({ where, cause }, index) => (
          <li key={index}>
            <strong>{where}:</strong> {cause}
          </li>
        ))}
      </ul>
    </div>
  );
}

export function Notes({ notes = [] }: { notes?: readonly string[] }): ReactNode {
  if (notes.length === 0) return null;
  return (
    <ul className="plain-list file-notes" aria-label="Notes">
      {notes.map((note, index) => (
        <li key={index}>{note}</li>
      ))}
    </ul>
  );
}

export const PAPER = choiceOf(
  'Paper',
  PAPER_SIZES.map((size) => [size, capitalised(size)]),
);
