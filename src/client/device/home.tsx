import './device.css';
import { Download, Trash2 } from 'lucide-react';
import { type ReactNode, useState, useSyncExternalStore } from 'react';
import type { MatchRef, TableSummary } from '../../protocol/messages.ts';
import { api, messageOf, useLoaded } from '../api.ts';
import { HomePage } from '../home/home.tsx';
import { GameList } from '../home/your-games.tsx';
import { useInstallPrompt } from '../installing.ts';
import { allKeys, forget, type Key } from '../keyring.ts';
import { Button, IconButton } from '../kit/button.tsx';
import { Confirm } from '../kit/sheet.tsx';
import { ErrorAlert } from '../notices.tsx';
import { toast } from '../toasts.tsx';
import { OpenFile } from './open-file.tsx';
import { saveGame } from './save-game.tsx';

export function DeviceHome(): ReactNode {
  const [deleted, setDeleted] = useState<string[]>([]);
  const { value: keys, error } = useLoaded(loadKept);
  const install = useInstallPrompt();
  const hero = (
    <>
      <div className="stack">
        <h1>Games of secrets, on this one device.</h1>
        <p>No accounts and no server. Play against bots, or pass the device between friends.</p>
      </div>
      <div className="panel stack this-device">
        <Readiness />
        <ErrorAlert error={error} />
        <div className="wrap">
          <OpenFile />
          {install && <Button onClick={install}>Install</Button>}
        </div>
      </div>
    </>
  );
  const more = (
    <p className="shelf">
      <span>
        For a phone each, a facilitator, play over days, print kits and your own scenarios, get Brink’s source and start
        a server with <code>npm start</code>.
      </span>
    </p>
  );
  return (
    <HomePage hero={hero} more={more}>
      <GameList
        keys={keys?.filter(({ id }) => !deleted.includes(id)) ?? []}
        actions={(held, table) => (
          <Actions held={held} table={table} onDeleted={() => setDeleted([...deleted, held.id])} />
        )}
      />
    </HomePage>
  );
}

/** The store says which games there are, so that none is lost with the keys. Those last opened come first. */
async function loadKept(): Promise<Key[]> {
  const kept = await api<MatchRef[]>('/device/matches');
  const held = allKeys().filter((key) => kept.some(({ id }) => id === key.id));
  return [...held, ...kept.filter(({ id }) => !held.some((key) => key.id === id))];
}

const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;

function watchWorkers(changed: () => void): () => void {
  workers?.addEventListener('controllerchange', changed);
  return () => workers?.removeEventListener('controllerchange', changed);
}

function Readiness(): ReactNode {
  const ready = useSyncExternalStore(watchWorkers, () => workers?.controller?.scriptURL.startsWith(folder()) === true);
  const words = ready
    ? 'Ready to play with no network.'
    : workers
      ? 'Until every game has been fetched, this needs the network.'
      : 'This needs the network to open, since only a site on HTTPS can be kept.';
  return (
    <p role="status">
      <strong>{words}</strong> <span className="muted">Games are saved in this browser.</span>
    </p>
  );
}

function folder(): string {
  return new URL('.', location.href).href;
}

interface ActionsProps {
  held: Key;
  table: TableSummary | undefined;
  onDeleted(): void;
}

function Actions({ held, table, onDeleted }: ActionsProps): ReactNode {
  const [asking, setAsking] = useState(false);
  const destroy = async (): Promise<void> => {
    try {
      await api(`/device/matches/${held.id}/delete`, { body: {} });
      forget(held.code);
      onDeleted();
    } catch (error) {
      toast(messageOf(error));
    }
  };
  return (
    <div className="kept-actions">
      <IconButton
        icon={Download}
        size={18}
        label={`Save game ${held.code} to a file`}
        onClick={() => saveGame(held, table?.game)}
      />
      <IconButton icon={Trash2} size={18} label={`Delete game ${held.code}`} onClick={() => setAsking(true)} />
      {asking && (
        <Confirm title="Delete this game?" verb="Delete it" onConfirm={destroy} onClose={() => setAsking(false)}>
          It is kept nowhere else, unless you have saved it to a file.
        </Confirm>
      )}
    </div>
  );
}
