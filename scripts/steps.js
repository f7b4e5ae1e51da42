// What the npm scripts share. It runs before anything is installed, so it is plain JavaScript with no dependencies.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { whyUnsupported } from './node-version.js';

const unsupported = whyUnsupported(process.versions.node);
if (unsupported) {
  console.error(unsupported);
  process.exit(1);
}

export const root = fileURLToPath(new URL('..', import.meta.url));

const INSTALLED = 'node_modules/.package-lock.json';
const INSTALLED_FOR = 'node_modules/.installed-for';
const THIS_NODE = `${Number.parseInt(process.versions.node, 10)} ${process.platform} ${process.arch}`;
const BUILT = 'dist/.built';
const SOURCES = [
  'src',
  'package-lock.json',
  'vite.config.ts',
  'scripts/build-site.js',
  'scripts/colour-mix.js',
  'scripts/game-schemas.js',
  'scripts/oldest-browsers.js',
  'scripts/steps.js',
  'tsconfig.json',
  'tsconfig.build.json',
];

/** Runs a program in the project's folder, and ends this script if it fails. */
export function run(command, args, options = {}) {
  const { status, error } = spawnSync(command, args, { cwd: root, stdio: 'inherit', ...options });
  if (error) console.error(`Could not run ${command}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

export function runTool(script, args) {
  run(process.execPath, [join('node_modules', script), ...args]);
}

export function onPath(name) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
}

export function canInstallPackages() {
  return process.getuid?.() === 0 && existsSync('/etc/debian_version');
}

/** If it fails, apt says why, and the tests that need the packages say what is missing. */
export function installPackages(names) {
  const options = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  spawnSync('apt-get', ['update', '-qq'], options);
  spawnSync('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...names], options);
}

export function isInstalled() {
  return existsSync(join(root, 'node_modules/vite'));
}

export function install(folder = '.') {
  const fresh = changedAt(join(folder, INSTALLED)) >= changedAt(join(folder, 'package-lock.json'));
  if (isInstalled() && fresh && (folder !== '.' || suitsThisNode())) return;
  console.error('Installing dependencies…');
  const args = ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--no-global'];
  run('npm', args, { cwd: join(root, folder), shell: process.platform === 'win32', stdio: ['ignore', 2, 2] });
  if (folder === '.') noteThisNode();
}

/** npm leaves out the native bindings that do not suit the Node that runs it, so the build tools are tried out too. */
function suitsThisNode() {
  const stamp = join(root, INSTALLED_FOR);
  const [kind, version] = existsSync(stamp) ? readFileSync(stamp, 'utf8').split('\n') : [THIS_NODE];
  if (kind !== THIS_NODE || version === process.version) return kind === THIS_NODE;
  const works = spawnSync(process.execPath, ['-e', 'import("vite")'], { cwd: root }).status === 0;
  if (works) noteThisNode();
  return works;
}

function noteThisNode() {
  writeFileSync(join(root, INSTALLED_FOR), `${THIS_NODE}\n${process.version}`);
}

export function build() {
  console.error('Building…');
  rmSync(join(root, 'dist'), { recursive: true, force: true });
  runTool('typescript/bin/tsc', ['-p', 'tsconfig.build.json']);
  runTool('vite/bin/vite.js', ['build', '--logLevel', 'warn']);
  run(process.execPath, ['scripts/build-site.js']);
  runTool('vite/bin/vite.js', ['build', '--logLevel', 'warn', '--ssr']);
  run(process.execPath, ['scripts/game-schemas.js']);
  writeFileSync(join(root, BUILT), '');
}

export function isBuilt() {
  return changedAt(BUILT) >= Math.max(...SOURCES.map(changedAt));
}

export function buildIfStale() {
  if (!isBuilt()) build();
}

/** When a file, or anything in a folder, last changed. Zero for one that is missing. */
function changedAt(path) {
  const full = join(root, path);
  if (!existsSync(full)) return 0;
  const stats = statSync(full);
  const inside = stats.isDirectory() ? readdirSync(full).map((name) => changedAt(join(path, name))) : [];
  return Math.max(stats.mtimeMs, ...inside);
}
