import { useSyncExternalStore } from 'react';
import { currentPath, ON_DEVICE } from './kit/site.ts';
import { checkForUpgrade } from './upgrade.ts';

/** Only some browsers leave it to the page to offer an installation. The rest have it in a menu. */
let offer: (Event & { prompt(): Promise<unknown> }) | undefined;
const OFFER_EVENTS = ['beforeinstallprompt', 'appinstalled'];

/** On HTTPS and localhost, where alone a browser allows it, lets the page be installed and open with no network. */
export function allowInstalling(): void {
  for (const type of OFFER_EVENTS) {
    addEventListener(type, (event) => {
      offer = 'prompt' in event ? (event as typeof offer) : undefined;
    });
  }
  const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;
  if (!workers) return;
  // It fails with no network, or where storage is refused, and the page works all the same.
  const refresh = (): unknown =>
    workers
      .register(`${ON_DEVICE ? '.' : ''}/service-worker.js`)
      .then((registration) => (ON_DEVICE ? registration.update() : registration))
      .catch(() => undefined);
  refresh();
  if (!ON_DEVICE) return;
  document.addEventListener('visibilitychange', () => document.hidden || refresh());
  // A game in play is left until the page is next looked away from.
  workers.addEventListener('controllerchange', () => currentPath() === '/' && checkForUpgrade());
}

export function useInstallPrompt(): (() => void) | undefined {
  const offered = useSyncExternalStore(watchOffers, () => offer);
  return offered && (() => void offered.prompt().catch(() => undefined));
}

function watchOffers(changed: () => void): () => void {
  for (const type of OFFER_EVENTS) addEventListener(type, changed);
  return () => {
    for (const type of OFFER_EVENTS) removeEventListener(type, changed);
  };
}
