import { chromium } from 'playwright-core';
import { findChromium } from '../../scripts/chromium.js';

/** `localhost` is a secure context, which would hide everything that a hall's plain HTTP lacks. */
export const HOST = 'hall.test';

let launched: ReturnType<typeof chromium.launch> | undefined;

/** One for each file of tests. Every device is a context of its own, so they share nothing. */
export async function sharedBrowser() {
  const executablePath = await findChromium();
  launched ??= chromium.launch({
    executablePath,
    args: [
      `--host-resolver-rules=MAP ${HOST} 127.0.0.1, MAP * ~NOTFOUND`,
      '--no-proxy-server',
      '--disable-gpu',
      '--disable-quic',
      '--disable-background-networking',
      '--mute-audio',
    ],
  });
  return launched;
}

export async function closeBrowser() {
  const browser = await launched;
  launched = undefined;
  await browser?.close();
}
