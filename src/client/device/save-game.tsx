import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import type { MatchRef } from '../../protocol/messages.ts';
import { messageOf, send } from '../api.ts';
import { Button } from '../kit/button.tsx';
import { saveFile } from '../kit/documents.tsx';
import type { SessionProps } from '../table/session.ts';
import { toast } from '../toasts.tsx';

export async function saveGame({ id, code }: MatchRef, game = 'game'): Promise<void> {
  try {
    saveFile(`${game}-${code}.brink`, await (await send(`/device/matches/${id}/file`, {})).blob());
  } catch (error) {
    toast(messageOf(error));
  }
}

export function SaveGame({ session: { held, manifest } }: SessionProps): ReactNode {
  return (
    <section className="panel stack">
      <h2>Take this game elsewhere</h2>
      <p className="muted">
        The file holds every secret. On another device, choose <strong>Open a saved game</strong>. On a server, run{' '}
        <code>brink import FILE</code> and then <code>brink host-link {held.code}</code>.
      </p>
      <Button onClick={() => saveGame(held, manifest.id)}>
        <Download size={18} /> Save to a file
      </Button>
    </section>
  );
}
