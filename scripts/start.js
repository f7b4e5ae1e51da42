import { buildIfStale, install } from './steps.js';

install();
buildIfStale();
// The server runs in this process, so that Ctrl-C and other signals reach it.
process.argv.splice(2, 0, 'serve');
await import('../dist/cli/main.js');
