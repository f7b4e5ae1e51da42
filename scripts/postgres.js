import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { canInstallPackages, installPackages, onPath } from './steps.js';

const DEBIAN = '/usr/lib/postgresql';

/** The folder of PostgreSQL's server programs: where Debian keeps them, or on PATH. */
export function findPostgres() {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => b - a) : [];
  const places = [...versions.map((version) => join(DEBIAN, version, 'bin/initdb')), onPath('initdb')];
  const initdb = places.find((path) => path && existsSync(path) && existsSync(join(dirname(path), 'postgres')));
  return initdb && dirname(initdb);
}

/** PostgreSQL will not run as root. */
export function postgresUser() {
  if (process.getuid?.() !== 0) return {};
  const id = (flag) => Number(spawnSync('id', [flag, 'nobody'], { encoding: 'utf8' }).stdout);
  return { uid: id('-u'), gid: id('-g') };
}

export function installPostgres() {
  if (findPostgres() || !canInstallPackages()) return;
  console.error('Installing PostgreSQL…');
  installPackages(['postgresql']);
}
