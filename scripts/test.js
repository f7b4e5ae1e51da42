import { findPostgres } from './postgres.js';
import { buildIfStale, install, runTool } from './steps.js';

install();
await import('./install-programs.js');
buildIfStale();
if (!findPostgres()) {
  const skipped = 'PostgreSQL is not installed, so the tests of that store and of several nodes were skipped.';
  process.on('exit', () => console.error(skipped));
}
runTool('vitest/vitest.mjs', ['run', ...process.argv.slice(2)]);
