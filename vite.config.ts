import { readFile, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin, type UserConfig } from 'vite';
import { colourMixFallback } from './scripts/colour-mix.js';
import { OLDEST } from './scripts/oldest-browsers.js';

const client: UserConfig = {
  root: 'src/client',
  // The static site lies in any folder, so files find each other from where they are. A server has one page at every path.
  base: './',
  experimental: { renderBuiltUrl: (file, { hostType }) => (hostType === 'html' ? `/${file}` : { relative: true }) },
  plugins: [react(), glyphs(), precompress()],
  // The client draws its codes itself, and the package's own renderers cannot be shaken out.
  resolve: { alias: [{ find: /^qrcode$/, replacement: 'qrcode/lib/core/qrcode.js' }] },
  css: { postcss: { plugins: [colourMixFallback] } },
  build: {
    target: Object.entries(OLDEST).map(([browser, version]) => `${browser}${version}`),
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [
            // A request costs a phone more than a small file's bytes, so what every page needs is one file, and so are icons.
            { name: 'shell', tags: ['$initial'] },
            { name: 'icons', test: /lucide-react/ },
          ],
        },
      },
    },
    outDir: '../../dist/web',
    emptyOutDir: true,
    reportCompressedSize: false,
    // The content security policy allows no inline fonts.
    assetsInlineLimit: 0,
    license: { fileName: 'licences.md' },
  },
};

/** The games' print kits and workbook notes, for Node. What the package does not depend on at run time is bundled with them. */
const paper: UserConfig = {
  plugins: [react(), glyphs()],
  define: { 'process.env.NODE_ENV': '"production"' },
  ssr: { noExternal: true, external: ['@cwasm/webp', 'fontkit', 'linebreak', 'pdfkit', 'pngjs', 'qrcode', 'zod'] },
  build: {
    rolldownOptions: {
      input: ['src/organiser/print/render.ts', 'src/organiser/scenario/all-notes.ts'],
      // Screens fetch the atlas only when they need it, and a kit has it from the start.
      checks: { ineffectiveDynamicImport: false },
    },
    outDir: 'dist/paper',
    license: { fileName: 'licences.md' },
  },
};

export default defineConfig(({ isSsrBuild }) => (isSsrBuild ? paper : client));

/** `import crown from 'glyph:crown'` is the outline of one game-icons.net picture, so only those in use are shipped. */
function glyphs(): Plugin {
  const file = createRequire(import.meta.url).resolve('@iconify-json/game-icons/icons.json');
  const set: Promise<{ icons: Record<string, { body: string }> }> = readFile(file, 'utf8').then(JSON.parse);
  return {
    name: 'glyphs',
    resolveId: (id) => (id.startsWith('glyph:') ? `\0${id}` : undefined),
    async load(id): Promise<string | undefined> {
      if (!id.startsWith('\0glyph:')) return undefined;
      const name = id.slice(id.indexOf(':') + 1);
      const body = (await set).icons[name]?.body;
      if (!body) throw new Error(`game-icons has no picture called ${name}`);
      const outlines = [...body.matchAll(/ d="([^"]+)"/g)].map(([, outline]) => outline);
      return `export default ${JSON.stringify(outlines.join('M0 0'))};`;
    },
  };
}

/** Gzip only, since browsers do not accept Brotli over plain HTTP. */
function precompress(): Plugin {
  return {
    name: 'precompress',
    async writeBundle({ dir = '' }, bundle): Promise<void> {
      for (const name of Object.keys(bundle).filter((file) => /\.(js|css|json|svg)$/.test(file))) {
        await writeFile(join(dir, `${name}.gz`), gzipSync(await readFile(join(dir, name)), { level: 9 }));
      }
    },
  };
}
