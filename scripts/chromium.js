import { existsSync } from 'node:fs';
import { canInstallPackages, installPackages, onPath, runTool } from './steps.js';

/** Chromium with no windows or menus, which leaves much more of the machine to the tests. */
const SHELL = 'chromium-headless-shell';
const NAMES = [SHELL, 'chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const MAC_CHROME = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

/** The browser in CHROME_PATH, on PATH, or downloaded by Playwright. */
export async function findChromium() {
  const { chromium } = await import('playwright-core');
  const places = [process.env.CHROME_PATH, ...NAMES.map(onPath), MAC_CHROME, chromium.executablePath()];
  return places.find((path) => path && existsSync(path));
}

/** As root on Debian it installs the system's package, and anywhere else Playwright's build. */
export async function installChromium() {
  if (process.env.CHROME_PATH || onPath(SHELL)) return;
  if (canInstallPackages() && !existsSync('/etc/lsb-release')) {
    console.error('Installing Chromium…');
    installPackages([SHELL, 'fonts-dejavu-core']);
    if (!(await findChromium())) installPackages(['chromium', 'fonts-dejavu-core']);
  } else if (!(await findChromium())) runTool('playwright-core/cli.js', ['install', 'chromium']);
}
