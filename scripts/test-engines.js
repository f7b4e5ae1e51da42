// Plays every game in real WebKit and Firefox, and lays it out as Safari 15 would. It takes too long for `npm test`.
import { installChromium } from './chromium.js';
import { buildIfStale, canInstallPackages, install, installPackages, onPath, runTool } from './steps.js';

/** Each program, and the Debian package that holds it. */
const NEEDS = { 'firefox-esr': 'firefox-esr', WebKitWebDriver: 'webkit2gtk-driver', Xvfb: 'xvfb', scrot: 'scrot' };
const missing = () => Object.entries(NEEDS).flatMap(([program, name]) => (onPath(program) ? [] : name));

install();
await installChromium();
if (missing().length > 0 && canInstallPackages()) installPackages([...missing(), 'fonts-dejavu-core']);
if (missing().length > 0) {
  console.error(`These tests need Debian's browsers: sudo apt-get install ${missing().join(' ')}`);
  process.exit(1);
}
buildIfStale();
runTool('vitest/vitest.mjs', ['run', '--config', 'test/engines/vitest.config.ts', ...process.argv.slice(2)]);
