import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { seededRng } from '../../dist/engine/rng.js';

/** A soak stops at `--count` trials or after `--minutes`. Its folder is removed when it ends. */
export function bounds() {
  const defaults = { count: '1000', minutes: '30', seed: '1' };
  const options = Object.entries(defaults).map(([name, value]) => [name, { type: 'string', default: value }]);
  const { values } = parseArgs({ options: Object.fromEntries(options) });
  const folder = mkdtempSync(join(tmpdir(), 'brink-soak-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  let interrupted = false;
  process.once('SIGINT', () => {
    interrupted = true;
  });
  return {
    folder,
    rng: seededRng(Number(values.seed)),
    allows: (done) => !interrupted && done < Number(values.count) && process.uptime() < 60 * Number(values.minutes),
  };
}
