import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

/** A `locator` whose selector names a class, or is made elsewhere and so cannot be read here. */
const BY_CLASS = /\.locator\(\s*(?:'[^']*\.[a-z][^']*'|`[^`]*\.[a-z][^`]*`|[^'`\s][^)]*)/g;

const classLocatorsIn = (source) => source.match(BY_CLASS) ?? [];

test('browser tests find controls by role and name, and use a CSS class only through `drawn`', () => {
  const found = ['browser', 'engines', 'support'].flatMap((folder) =>
    readdirSync(new URL(folder, import.meta.url), { recursive: true, encoding: 'utf8' })
      .filter((file) => file.endsWith('.ts'))
      .map((file) => `${folder}/${file}`)
      .flatMap((file) =>
        classLocatorsIn(readFileSync(new URL(file, import.meta.url), 'utf8')).map((call) => `${file}: ${call}`),
      ),
  );
  expect(found).toEqual(['support/locators.ts: .locator(selector']);
});

test.each([
  ["page.locator('.prompt button')", 1],
  ["page\n  .locator(\n    'li > b.total',\n  )", 1],
  ['page.locator(`.card[data-id="7"]`)', 1],
  ['page.locator(TARGETS[0])', 1],
  ["page.locator('dd').first().locator(':focus')", 0],
])('the search for classes reads %j rightly', (source, count) => {
  expect(classLocatorsIn(source)).toHaveLength(count);
});
