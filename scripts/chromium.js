import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { run, runTool } from './steps.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const MAC_CHROME = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

function onPath(name) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
}

/** The browser in CHROME_PATH, on PATH, or downloaded by Playwright. */
export async function findChromium() {
  const { chromium } = await import('playwright-core');
  const places = [process.env.CHROME_PATH, ...NAMES.map(onPath), MAC_CHROME, chromium.executablePath()];
  return places.find((path) => path && existsSync(path));
}

/** As root on Debian it installs the system's package, and anywhere else Playwright's build. */
export async function installChromium() {
  if (await findChromium()) return;
  console.error('Installing Chromium…');
  if (process.getuid?.() === 0 && existsSync('/etc/debian_version') && !existsSync('/etc/lsb-release')) {
    const options = { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
    run('apt-get', ['update', '-qq'], options);
    run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', 'chromium', 'fonts-dejavu-core'], options);
  } else {
    runTool('playwright-core/cli.js', ['install', 'chromium']);
  }
}
