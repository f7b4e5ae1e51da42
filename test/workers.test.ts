import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

// Ending a thread in the middle of a `require` of ES modules aborts Node 20, and with it every table on the server.
test.each(['cli/sim-worker', 'cli/search-worker', 'cli/replay-worker', 'organiser/jobs-worker'])(
  '%s loads its task only once it has been required',
  (name) => {
    const file = new URL(`../dist/${name}.js`, import.meta.url);
    expect(readFileSync(file, 'utf8')).not.toMatch(/^import |\bfrom ['"]/m);
    expect(readFileSync(file, 'utf8')).toMatch(/export default import\(/);
  },
);
