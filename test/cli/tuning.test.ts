import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';

const SCRIPT = fileURLToPath(new URL('../../scripts/tune-crisis-unknown.js', import.meta.url));

test('the tuning script names the targets that are missed, as one game must miss them', () => {
  const run = spawnSync(process.execPath, [SCRIPT, 'autopilots', '--games', '1'], { encoding: 'utf8' });
  expect(run).toMatchObject({ status: 1, stderr: '' });
  expect(run.stdout).toMatch(/^Missed: .*usa-hemisphere: (0|100)\.0/m);
});
