import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import postcss from 'postcss';
import { expect, test } from 'vitest';
import { colourMixFallback } from '../scripts/colour-mix.js';
import { newerInScript, newerInStyle } from './support/compatibility.ts';
import { WEB } from './support/server.ts';

/** What is newer than the oldest browsers and may be used all the same, by the reason why. */
const ALLOWED = {
  'src/client/polyfills.ts supplies it': [
    '.toReversed()',
    '.toSorted()',
    '.toSpliced()',
    '.with()',
    '@container',
    'container',
    'container-type',
    'container-name',
    'cqw',
    'cqh',
    'cqi',
    'cqb',
    'cqmin',
    'cqmax',
  ],
  'scripts/colour-mix.js gives it a fallback': ['color-mix()'],
  'it is looked for before it is used': [
    '.checkVisibility()',
    '.showNotification()',
    '.startViewTransition()',
    'Error.captureStackTrace',
    'Notification.requestPermission',
    'navigator.connection',
    'navigator.wakeLock',
  ],
  'a page is as usable without it': [
    '-webkit-tap-highlight-color',
    'break-after: avoid',
    'font-synthesis-weight',
    'orphans',
    'overflow: clip',
    'overscroll-behavior',
    'overscroll-behavior-x',
    'overscroll-behavior-y',
    'resize',
    'scrollbar-color',
    'scrollbar-width',
    'text-wrap',
    'widows',
    'zoom',
  ],
};
/** A phone has no cursor. Without `safe` a box is aligned to its start, and `start` and `end` are missing only in flexboxes. */
const HARMLESS = /^cursor\b|^(align|justify|place)-\w+: (safe|start|end)$/;
/** Other things of the same name: words in one of React's messages, polygon-clipping's functions, and Plot's tables. */
const NAMESAKES = /using form\.requestSubmit|\.default\.(union|intersection)|toJSON\(\):\w+\.toArray/g;

function unsupported(extension, newerIn) {
  const allowed = Object.values(ALLOWED).flat();
  const files = readdirSync(join(WEB, 'assets')).filter((name) => name.endsWith(extension) && !/polyfill/.test(name));
  expect(files.length).toBeGreaterThan(5);
  return files.flatMap((file) =>
    newerIn(readFileSync(join(WEB, 'assets', file), 'utf8').replace(NAMESAKES, ''))
      .filter((feature) => !allowed.includes(feature) && !HARMLESS.test(feature))
      .map((feature) => `${feature} in ${file}`),
  );
}

test('the built scripts, dependencies included, use nothing that the oldest browsers lack', () => {
  expect(unsupported('.js', newerInScript)).toEqual([]);
});

test('the built styles use nothing that the oldest browsers lack', () => {
  expect(unsupported('.css', newerInStyle)).toEqual([]);
});

test.each([
  ['Object.groupBy(a,f)', 'Object.groupBy'],
  ['Promise.withResolvers()', 'Promise.withResolvers'],
  ['AbortSignal.timeout(5)', 'AbortSignal.timeout'],
  ['a.isSubsetOf(b)', '.isSubsetOf()'],
  ['a.union(b)', '.union()'],
  ['a.values().map(f)', 'iterator.map()'],
  ['e.form.requestSubmit()', '.requestSubmit()'],
  ['new CompressionStream(a)', 'CompressionStream'],
  ['requestIdleCallback(f)', 'requestIdleCallback()'],
  ['RegExp(`(?<=a)b`)', 'regexp lookbehind'],
  ['RegExp(`[a--b]`,`v`)', 'regexp flag v'],
  ['a.findLast(f).at(-1),Object.hasOwn(a,b),structuredClone(a)', undefined],
])('the check of scripts reads %s', (code, feature) => {
  expect(newerInScript(code)).toEqual(feature ? [feature] : []);
});

test.each([
  ['a{& b{top:0}}', 'nesting'],
  ['@media (width<5px){a{top:0}}', 'media range'],
  ['@starting-style{a{top:0}}', '@starting-style'],
  ['a:popover-open{top:0}', ':popover-open'],
  ['a{grid-template-columns:subgrid}', 'grid-template-columns: subgrid'],
  ['a{height:2lh}', 'lh'],
  ['a{color:light-dark(red,blue)}', 'light-dark()'],
  ['a{color:rgb(from red r g b)}', 'relative colour'],
  ['a:has(b){height:100dvh;inset:0;aspect-ratio:1}', undefined],
])('the check of styles reads %s', (css, feature) => {
  expect(newerInStyle(css)).toEqual(feature ? [feature] : []);
});

test.each([
  ['border:1px solid color-mix(in srgb, var(--a) 55%, transparent)', 'border:1px solid var(--a)'],
  ['color:color-mix(in srgb, var(--a) 14%, var(--b, red))', 'color:var(--b, red)'],
  ['color:color-mix(in srgb, red, color-mix(in srgb, blue, tan 10%) 70%)', 'color:blue'],
  ['fill:color-mix(in srgb, var(--a) 24%, var(--b))', 'fill:var(--a);fill-opacity:0.24'],
])('with no color-mix, %s falls back', (declaration, fallback) => {
  const { root } = postcss([colourMixFallback]).process(`a{${declaration}}`, { from: undefined });
  expect(root.first.last.nodes.map(({ prop, value }) => `${prop}:${value}`).join(';')).toBe(fallback);
});
