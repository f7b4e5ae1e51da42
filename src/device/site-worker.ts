import { cleanupOutdatedCaches, type PrecacheEntry, precacheAndRoute } from 'workbox-precaching';

/** Every file of the site, which the build fills in. */
declare const SITE_FILES: PrecacheEntry[];

const worker = self as unknown as EventTarget & { skipWaiting(): void; clients: { claim(): void } };

// A new version takes over only once all of it has arrived. A page of the last one reloads when it next needs a file.
worker.addEventListener('install', () => worker.skipWaiting());
worker.addEventListener('activate', () => worker.clients.claim());
// The query says which page the client shows, and every page is the one file.
precacheAndRoute(SITE_FILES, { ignoreURLParametersMatching: [/^/] });
cleanupOutdatedCaches();
