import type { PushMessage } from '../../protocol/notices.ts';

/** The little of a service worker's scope that is used. The DOM's types and a worker's cannot be loaded together. */
interface WorkerScope {
  registration: ServiceWorkerRegistration;
  clients: { openWindow(url: string): Promise<unknown> };
  addEventListener(type: 'push', listener: (event: Lasting & { data: { json(): PushMessage } }) => void): void;
  addEventListener(
    type: 'notificationclick',
    listener: (event: Lasting & { notification: Notification }) => void,
  ): void;
}

interface Lasting {
  waitUntil(work: Promise<unknown>): void;
}

const worker = self as unknown as WorkerScope;

worker.addEventListener('push', (event) => {
  const { title, body, link } = event.data.json();
  // A table's newest notice takes the place of its last, and still sounds.
  const options = { body, tag: link, renotify: true, data: link, icon: '/icon.svg' };
  event.waitUntil(worker.registration.showNotification(title, options));
});

worker.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(worker.clients.openWindow(event.notification.data));
});
