import { hrefOf } from './kit/site.ts';
import { readForTab, writeForTab } from './kit/storage.ts';

const RETRY_MS = 2000;
/** A page that reloaded itself less long ago than this does not do so again, so that it can never go round in circles. */
const CALM_MS = 20_000;
const RELOADED_AT = 'reloaded-at';

/** Reloads the page if the server now has another build of it. */
export async function checkForUpgrade(): Promise<void> {
  const served = await servedBuild();
  if (served && served !== buildOf(document)) reload();
}

export function watchForUpgrades(): void {
  document.addEventListener('visibilitychange', () => document.hidden || checkForUpgrade());
  window.addEventListener('vite:preloadError', reloadOnceServed);
}

/** A browser never asks twice for a chunk that failed, whether an upgrade removed it or the network dropped it. */
async function reloadOnceServed(): Promise<void> {
  if (await servedBuild()) reload();
  else setTimeout(reloadOnceServed, RETRY_MS);
}

/** Nothing when the server cannot be reached. */
async function servedBuild(): Promise<string | undefined> {
  try {
    const response = await fetch(hrefOf('/'), { cache: 'no-cache' });
    return buildOf(new DOMParser().parseFromString(await response.text(), 'text/html'));
  } catch {
    return undefined;
  }
}

/** The first script's name holds a hash of all that it can load, and on the static site so does the engine's. */
function buildOf(page: Document): string | undefined {
  const script = page.querySelector('script[type="module"][src*="/assets/"]')?.getAttribute('src');
  return script ? `${script} ${page.documentElement.dataset.engine}` : undefined;
}

/** A browser that stores nothing would lose its seat and its unsent moves by a reload, so it is left as it is. */
function reload(): void {
  const calm = Math.abs(Date.now() - (readForTab<number>(RELOADED_AT) ?? 0)) > CALM_MS;
  if (calm && writeForTab(RELOADED_AT, Date.now())) location.reload();
}
