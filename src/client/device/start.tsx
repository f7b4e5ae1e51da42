import type { ReactNode } from 'react';
import { type BaseLocationHook, Router } from 'wouter';
import { navigate, useLocationProperty } from 'wouter/use-browser-location';
import { currentPath, hrefOf } from '../kit/site.ts';
import { transport } from '../transport.ts';
import { DeviceHome } from './home.tsx';
import { deviceTransport } from './transport.ts';

const goTo: typeof navigate = (to, options) => navigate(hrefOf(String(to)), options);
const usePath: BaseLocationHook = () => [useLocationProperty(currentPath), goTo];

/** Makes the client the static site's: its matches run in a worker, and its pages are told apart by their queries. */
export function onDevice(script: string, app: (home: () => ReactNode) => ReactNode): ReactNode {
  Object.assign(transport, deviceTransport(script));
  return (
    <Router hook={usePath} hrefs={hrefOf}>
      {app(DeviceHome)}
    </Router>
  );
}
