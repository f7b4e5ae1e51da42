import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { afterAll, beforeAll, describe, onTestFinished, vi } from 'vitest';
import { findPostgres, postgresUser } from '../../scripts/postgres.js';

const PROGRAMS = findPostgres();

function folderFor(user) {
  const folder = mkdtempSync(join(tmpdir(), 'brink-postgres-'));
  if (user.uid) chownSync(folder, user.uid, user.gid);
  return folder;
}

let empty: string | undefined;

/** A worker makes one and copies it for each suite, as `initdb` is slow. It goes with the run's temporary folder. */
function emptyCluster(user) {
  if (empty) return empty;
  const cwd = folderFor(user);
  const args = ['-D', 'data', '-U', 'brink', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync'];
  execFileSync(join(PROGRAMS, 'initdb'), args, { cwd, ...user });
  empty = join(cwd, 'data');
  return empty;
}

/** A throw-away PostgreSQL on a free loopback port. */
class Postgres {
  #folder;
  #port;
  #server;
  #databases = 0;

  async create() {
    if (!PROGRAMS) throw new Error('PostgreSQL is not installed, and CI may not skip its tests.');
    const user = postgresUser();
    this.#folder = folderFor(user);
    this.#port = await freePort();
    execFileSync('cp', ['-Rp', emptyCluster(user), join(this.#folder, 'data')]);
    await this.start();
  }

  async start() {
    const args = ['-D', 'data', '-h', '127.0.0.1', '-p', String(this.#port), '-k', ''];
    const child = spawn(join(PROGRAMS, 'postgres'), args, { cwd: this.#folder, stdio: 'ignore', ...postgresUser() });
    this.#server = { child, ended: once(child, 'close') };
    await vi.waitFor(() => query(this.#urlOf('postgres'), 'select 1'), { timeout: 60_000, interval: 100 });
  }

  /** With no shutdown: connections break in mid-query, and it recovers from its log when it starts again. */
  async crash() {
    this.#server?.child.kill('SIGQUIT');
    await this.#server?.ended;
  }

  /** Stops its processes where they are, as a stalled disk would, and gives the way to let them go on. */
  hang() {
    const { pid } = this.#server.child;
    process.kill(pid, 'SIGSTOP');
    const children = childrenOf(pid);
    for (const child of children) process.kill(child, 'SIGSTOP');
    let stopped = [...children, pid];
    const goOn = () => {
      for (const one of stopped) process.kill(one, 'SIGCONT');
      stopped = [];
    };
    onTestFinished(goOn);
    return goOn;
  }

  /** The URL of a new, empty database. */
  async database(options = '') {
    const name = `test_${this.#databases++}`;
    await query(this.#urlOf('postgres'), `create database ${name} ${options}`);
    return this.#urlOf(name);
  }

  async remove() {
    await this.crash();
    if (this.#folder) rmSync(this.#folder, { recursive: true, force: true });
  }

  #urlOf(database) {
    return `postgres://brink:hunter2@127.0.0.1:${this.#port}/${database}`;
  }
}

/** A suite with a PostgreSQL of its own. Where there is none it is skipped, except in CI. */
export function describeWithPostgres(name, define) {
  describe.skipIf(!PROGRAMS && !process.env.CI)(name, () => {
    const postgres = new Postgres();
    beforeAll(() => postgres.create(), 120_000);
    afterAll(() => postgres.remove(), 60_000);
    define(postgres);
  });
}

/** A slim Linux has no `pgrep`, and macOS has no `/proc`. */
function childrenOf(pid) {
  const listed = `/proc/${pid}/task/${pid}/children`;
  const text = existsSync(listed) ? readFileSync(listed) : execFileSync('pgrep', ['-P', String(pid)]);
  return String(text).trim().split(/\s+/).map(Number);
}

export async function query(connectionString, text) {
  const client = new pg.Client({ connectionString }).on('error', () => {});
  try {
    await client.connect();
    return (await client.query(text)).rows;
  } finally {
    await client.end();
  }
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}
