import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { type OpenedGame, SAVED_GAME_BYTES } from '../../protocol/device.ts';
import { api, messageOf } from '../api.ts';
import { FileButton } from '../files.tsx';
import { Button } from '../kit/button.tsx';
import { Sheet } from '../kit/sheet.tsx';
import { ErrorAlert } from '../notices.tsx';
import { Waiting } from '../waiting.tsx';

/** A game that is over opens as a replay, and any other goes on where it was. */
export function OpenFile(): ReactNode {
  const [, navigate] = useLocation();
  const [state, setState] = useState<{ busy?: true; error?: string; differs?: { file: File; code: string } }>({});
  const open = async (file: File, replace = false): Promise<void> => {
    setState({ busy: true });
    try {
      if (file.size > SAVED_GAME_BYTES.packed)
        throw new Error(`A saved game may be at most ${SAVED_GAME_BYTES.packed / 1e6} MB.`);
      const { code, outcome, finished } = await api<OpenedGame>(`/device/matches?replace=${replace}`, { body: file });
      if (outcome === 'differs') setState({ differs: { file, code } });
      else navigate(`/${finished ? 'replay' : 't'}/${code}`);
    } catch (error) {
      setState({ error: messageOf(error) });
    }
  };
  const { busy, error, differs } = state;
  return (
    <>
      {/* An iPhone lets nobody choose a file of a type that it does not know. */}
      <FileButton accept="" onFile={open}>
        Open a saved game
      </FileButton>
      {busy && <Waiting />}
      <ErrorAlert error={error} />
      {differs && (
        <Sheet title="This game is already here" onClose={() => setState({})} stacked>
          <p>Something has happened in it on this device that is not in the file. Going by the file loses that.</p>
          <div className="actions">
            <Button onClick={() => open(differs.file, true)}>Use the file’s</Button>
            <Button tone="primary" onClick={() => navigate(`/t/${differs.code}`)}>
              Keep this device’s
            </Button>
          </div>
        </Sheet>
      )}
    </>
  );
}
