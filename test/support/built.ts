import { createHash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import { isBuilt, root } from '../../scripts/steps.js';

const [SRC, DIST] = ['src', 'dist'].map((folder) => join(root, folder) + sep);

/** What Node loads by itself. */
export const BUILT_FILES = new RegExp(`^${DIST.replaceAll(sep, '/').replace(/[^\w/]/g, '\\$&')}`);

/**
 * Hands tests the built form of each module that has one, as long as the build is up to date. Vitest reads every import
 * through a getter, which slows the rules down, and Node's own loader does not.
 */
export function preferBuilt() {
  // Watch mode follows the sources.
  if (!process.argv.includes('run') || !isBuilt()) return [];
  const modules = readdirSync(DIST, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.js') && !/^(web|site|paper)\b/.test(file))
    .sort();
  const built = new Map(modules.map((file) => [SRC + file.replace(/js$/, 'ts'), (DIST + file).replaceAll(sep, '/')]));
  const plugin = {
    // Vitest's cache holds where each import led, and is keyed by the names of plugins.
    name: `prefer-built-${createHash('sha1').update(modules.join()).digest('hex')}`,
    enforce: 'pre',
    resolveId: (id, importer) =>
      importer && id.startsWith('.') ? built.get(resolve(dirname(importer), id)) : undefined,
  };
  return [plugin];
}
