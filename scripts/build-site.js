// Builds what the client needs to run with no server. `dist/site` laid over `dist/web` is the whole static site.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { OLDEST } from './oldest-browsers.js';

const [WEB, SITE] = ['dist/web', 'dist/site'];

/** One classic script, which every browser can run as a worker. Gives its file's name. */
async function bundle(input, outDir, entryFileNames, { define, license } = {}) {
  const { output } = await build({
    configFile: false,
    logLevel: 'warn',
    define,
    build: {
      target: Object.entries(OLDEST).map(([browser, version]) => `${browser}${version}`),
      rolldownOptions: { input, output: { format: 'iife', entryFileNames } },
      outDir,
      license,
      emptyOutDir: false,
      reportCompressedSize: false,
      chunkSizeWarningLimit: 2000,
    },
  });
  return output[0].fileName;
}

// The engine holds the house scenario's secrets, which is why it is not among the client's own files.
const license = { fileName: 'engine-licences.md' };
const engine = await bundle('src/device/worker.ts', SITE, 'assets/engine-[hash].js', { license });
writeFileSync(join(SITE, `${engine}.gz`), gzipSync(readFileSync(join(SITE, engine))));

const page = readFileSync(join(WEB, 'index.html'), 'utf8')
  .replaceAll('="/', '="./')
  .replace('<html', `<html data-engine="./${engine}"`);
writeFileSync(join(SITE, 'index.html'), page);

const revisionOf = (content) => createHash('sha256').update(content).digest('hex').slice(0, 16);
const clientFiles = readdirSync(WEB, { recursive: true })
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) => /\.(js|css|json|woff2|svg|png|webmanifest)$/.test(file) && file !== 'service-worker.js');
const files = [
  { url: 'index.html', revision: revisionOf(page) },
  ...[engine, ...clientFiles].map((url) => ({
    url,
    revision: url.startsWith('assets/') ? null : revisionOf(readFileSync(join(WEB, url))),
  })),
];
await bundle('src/device/site-worker.ts', SITE, 'service-worker.js', { define: { SITE_FILES: JSON.stringify(files) } });
await bundle('src/device/server-worker.ts', WEB, 'service-worker.js');
