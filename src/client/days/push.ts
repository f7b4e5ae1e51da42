import workerUrl from './push-worker.ts?worker&url';

/** Why this page cannot be sent Web Push, if it cannot. */
export function whyNoPush(): string | undefined {
  if (!isSecureContext) return 'This needs a page on HTTPS. A webhook works anywhere.';
  return 'PushManager' in window ? undefined : 'This browser cannot be sent them. The ntfy app can, by a webhook.';
}

/** Asks the person's leave, so it must be called from a tap. All of a browser's tables share one subscription. */
export async function subscribe(pushKey: string): Promise<PushSubscriptionJSON> {
  if ((await Notification.requestPermission()) !== 'granted') {
    throw new Error('This browser does not let Brink show notices. Allow them in its settings for this site.');
  }
  const registration = await navigator.serviceWorker.register(workerUrl);
  const { installing } = registration;
  while (installing && !registration.active && installing.state !== 'redundant') {
    await new Promise((changed) => installing.addEventListener('statechange', changed, { once: true }));
  }
  const options = { userVisibleOnly: true, applicationServerKey: pushKey };
  const subscription = await registration.pushManager.subscribe(options).catch(async () => {
    // It may hold one that was made for another server's key.
    await (await registration.pushManager.getSubscription())?.unsubscribe();
    return registration.pushManager.subscribe(options);
  });
  return subscription.toJSON();
}
