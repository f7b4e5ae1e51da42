import { chromium } from 'playwright-core';
import { findChromium } from '../../scripts/chromium.js';

/** `localhost` is a secure context, which would hide everything that a hall's plain HTTP lacks. */
export const HOST = 'hall.test';

let launched: ReturnType<typeof chromium.launch> | undefined;

/** One for each worker, which it ends with. Every device is a context of its own, so they share nothing. */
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
      // A short-lived page gains nothing from optimised code, or from collecting its garbage early.
      '--js-flags=--max-optimized-bytecode-size=0 --no-maglev --min-semi-space-size=32 --single-threaded-gc',
      // With no memory for tiles, pages are laid out and hit-tested as ever but not rasterised. Only screenshots need that.
      ...(process.env.SCREENSHOTS ? [] : ['--force-gpu-mem-available-mb=0']),
    ],
  });
  return launched;
}
