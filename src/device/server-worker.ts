import { SITE_FOLDER } from '../protocol/site.ts';

interface Fetching extends Event {
  request: Request;
  respondWith(response: Promise<Response>): void;
}

const SITE = `/${SITE_FOLDER}/`;

// For a server's pages. It stores nothing, and only stands in for the browser's own page when the server is away.
addEventListener('fetch', (event) => {
  const fetching = event as Fetching;
  const { request } = fetching;
  if (request.mode === 'navigate') fetching.respondWith(fetch(request).catch(() => withoutServer(request)));
});

async function withoutServer({ url }: Request): Promise<Response> {
  const hasSite = await caches.match(`${SITE}index.html`, { ignoreSearch: true });
  if (hasSite && new URL(url).pathname === '/') return Response.redirect(SITE);
  const page = `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta name="color-scheme" content="dark"><meta http-equiv="refresh" content="10"><title>Brink</title>
<main style="max-width:30em;margin:25vh auto;padding:1em;font:1.1em/1.5 sans-serif">
<h1>The server cannot be reached.</h1><p>Your place is kept, and this page will keep trying.</p>
${hasSite ? `<p><a href="${SITE}">Play on this device</a></p>` : ''}</main>`;
  return new Response(page, { status: 503, headers: { 'content-type': 'text/html' } });
}
