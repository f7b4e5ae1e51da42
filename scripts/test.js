import { installChromium } from './chromium.js';
import { buildIfStale, install, runTool } from './steps.js';

install();
await installChromium();
buildIfStale();
runTool('vitest/vitest.mjs', ['run', ...process.argv.slice(2)]);
