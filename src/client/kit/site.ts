/** The script of the worker that takes a server's place. Only the static site's page names one. */
export const ENGINE: string | undefined = globalThis.document?.documentElement.dataset.engine;

/** Whether games are run and kept by this browser, with no server. */
export const ON_DEVICE = ENGINE !== undefined;

/** A static host has one page, in any folder, so there the client's own path goes in the query: `?/t/ABCDEF`. */
export function hrefOf(path: string): string {
  if (!ON_DEVICE) return path;
  return path === '/' ? location.pathname : `${location.pathname}?${path.replace('?', '&')}`;
}

export function currentPath(): string {
  return ON_DEVICE ? (/^\?(\/[^&=]*)/.exec(location.search)?.[1] ?? '/') : location.pathname;
}
