import { chmodSync, existsSync, mkdtempSync, rmSync, statfsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const IN_MEMORY = '/dev/shm';
const ROOM_NEEDED = 4 * 2 ** 30;

/**
 * Gives a run one temporary folder, removed at its end. It is in memory where there is room, since SQLite and PostgreSQL
 * wait for the disk at every move.
 */
export function setup() {
  const space = existsSync(IN_MEMORY) && statfsSync(IN_MEMORY);
  const folder = mkdtempSync(join(space && space.bavail * space.bsize > ROOM_NEEDED ? IN_MEMORY : tmpdir(), 'brink-'));
  // Under root, PostgreSQL runs as another user.
  chmodSync(folder, 0o711);
  process.env.TMPDIR = folder;
  // A teardown would not run after Ctrl-C.
  process.once('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
}
