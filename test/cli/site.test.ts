import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { brink, expectFailure } from '../support/cli.ts';
import { tempFolder } from '../support/server.ts';

test('a site names only files of its own, by relative paths, and writing it again clears away only the last', async () => {
  const folder = tempFolder();
  writeFileSync(join(folder, 'CNAME'), 'games.example');
  await brink('site', folder);
  const named = [...readFileSync(join(folder, 'index.html'), 'utf8').matchAll(/(?:src|href|engine)="([^"]+)"/g)];
  expect(named.length).toBeGreaterThan(4);
  expect(
    named.map(([, path]) => path).filter((path) => !path.startsWith('./') || !existsSync(join(folder, path))),
  ).toEqual([]);

  const record = join(folder, 'brink-site.json');
  for (const name of ['assets/old.js', 'notes.txt']) writeFileSync(join(folder, name), '');
  writeFileSync(record, JSON.stringify([...JSON.parse(readFileSync(record, 'utf8')), 'assets/old.js']));
  await brink('site', folder);
  expect(['assets/old.js', 'notes.txt', 'CNAME'].map((name) => existsSync(join(folder, name)))).toEqual([
    false,
    true,
    true,
  ]);
});

test('a folder that holds something else is left alone', async () => {
  const folder = tempFolder();
  writeFileSync(join(folder, 'index.html'), 'my own page');
  await expectFailure(brink('site', folder), 1, /holds other files, such as index\.html/);
  expect(readdirSync(folder)).toEqual(['index.html']);
});
