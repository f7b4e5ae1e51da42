// The programs that the tests need besides Node. CI fetches them while it builds.
import { installChromium } from './chromium.js';
import { installPostgres } from './postgres.js';

await installChromium();
installPostgres();
