import { chromium, selectors } from 'playwright-core';
import { findChromium } from '../../scripts/chromium.js';
import { labelEngine } from './label-engine.ts';

/** `localhost` is a secure context, which would hide everything that a hall's plain HTTP lacks. */
export const HOST = 'hall.test';
/** For what only a secure context has, as HTTPS would give. */
export const SECURE_HOST = 'brink.localhost';

/** A short-lived page gains from optimising only its hottest code, and not from collecting its garbage early. */
const JS_FLAGS = [
  '--no-turbofan',
  '--invocation-count-for-maglev=5000',
  '--min-semi-space-size=32',
  '--single-threaded-gc',
  '--no-flush-bytecode',
];

await selectors.register('labelled', labelEngine, { contentScript: true });

let launched: ReturnType<typeof chromium.launch> | undefined;

/** One for each worker, which it ends with. */
export async function sharedBrowser() {
  const executablePath = await findChromium();
  launched ??= chromium.launch({
    executablePath,
    args: [
      `--host-resolver-rules=MAP ${HOST} 127.0.0.1, MAP ${SECURE_HOST} 127.0.0.1, MAP * ~NOTFOUND`,
      '--no-proxy-server',
      '--disable-gpu',
      '--disable-quic',
      '--disable-background-networking',
      '--mute-audio',
      // The tabs of a profile share a process, and so what it has compiled.
      '--process-per-site',
      '--renderer-process-limit=1',
      `--js-flags=${JS_FLAGS.join(' ')}`,
      // With no memory for tiles, pages are laid out and hit-tested as ever but not rasterised. Only screenshots need that.
      ...(process.env.SCREENSHOTS ? [] : ['--force-gpu-mem-available-mb=0']),
    ],
  });
  return launched;
}
