import { type ReactNode, useSyncExternalStore } from 'react';
import type { ServerInfo } from '../../protocol/messages.ts';
import { readStored, watchStored, writeStored } from '../kit/storage.ts';

const STORED_AS = 'address';

/** This server as another device must spell it. The host's choice holds for every link, in every tab. */
export function useOrigin(server: ServerInfo | undefined): string {
  const chosen = useSyncExternalStore(watchStored, () => readStored<string>(STORED_AS));
  const addresses = choicesFrom(server);
  return addresses.find((address) => address === chosen) ?? addresses[0] ?? location.origin;
}

/** For a host whose computer is on several networks. */
export function AddressChoice({ server }: { server: ServerInfo | undefined }): ReactNode {
  const origin = useOrigin(server);
  const addresses = choicesFrom(server);
  if (addresses.length < 2) return null;
  return (
    <label className="field address-choice">
      <span>This computer’s address</span>
      <select value={origin} onChange={({ target }) => writeStored(STORED_AS, target.value)}>
        {addresses.map((address) => (
          <option key={address}>{address}</option>
        ))}
      </select>
      <small className="muted">If a phone cannot open the link, try another.</small>
    </label>
  );
}

/** A browser that came by a network address has shown that this one works. */
function choicesFrom(server: ServerInfo | undefined): string[] {
  const onThisComputer = /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/.test(location.hostname);
  if (!server || server.named || onThisComputer) return server?.addresses ?? [];
  return [...new Set([location.origin, ...server.addresses])];
}
