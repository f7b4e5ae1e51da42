import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const ROOT = new URL('../', import.meta.url);
const PAGES = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync(new URL('docs', ROOT), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.md'))
    .map((file) => `docs/${file}`),
];

const proseOf = (url) => readFileSync(url, 'utf8').replace(/^```.*?^```$/gms, '');

function linksIn(page) {
  const url = new URL(page, ROOT);
  return [...proseOf(url).matchAll(/(?:\]\(|src=")([^)"]+)/g)]
    .map(([, target]) => new URL(target, url))
    .filter(({ protocol }) => protocol === 'file:');
}

/** As GitHub makes them from headings. */
function anchorsIn(url) {
  return [...proseOf(url).matchAll(/^#+ (.+)$/gm)].map(
    ([, heading]) =>
      `#${heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-')}`,
  );
}

test.each(PAGES)('the links in %s lead to files and headings that exist', (page) => {
  const broken = linksIn(page).filter((url) => !existsSync(url) || (url.hash && !anchorsIn(url).includes(url.hash)));
  expect(broken.map(String)).toEqual([]);
});

test('the README leads to every page', () => {
  const linked = linksIn('README.md').map(({ pathname }) => pathname);
  expect(PAGES.slice(1).filter((page) => !linked.includes(new URL(page, ROOT).pathname))).toEqual([]);
});
