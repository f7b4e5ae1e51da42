import { build } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { Conflict, Deleted, StoreFailure } from '../../src/store/store.ts';
import { HOST, sharedBrowser } from '../support/chromium.ts';
import { entry, lobby, testStore } from '../support/store-suite.ts';

const ERRORS = { Conflict, Deleted, StoreFailure };

let page: Awaited<ReturnType<Awaited<ReturnType<typeof sharedBrowser>>['newPage']>>;
let made = 0;

beforeAll(async () => {
  const lib = { entry: 'src/device/browser-store.ts', name: 'brink', formats: ['iife'] };
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'silent',
    build: { lib, write: false, minify: false },
  });
  page = await (await sharedBrowser()).newPage();
  await page.route('**', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await page.goto(`http://${HOST}/`);
  await page.addScriptTag({ content: output[0].code });
});

afterAll(() => page.close());

/** A store in Chromium, on its IndexedDB, that is called from here. */
async function open(name) {
  const store = await page.evaluateHandle((database) => new window.brink.BrowserStore(database), name);
  const call = async (method, inputs) => {
    const { json, error } = await store.evaluate(
      (inPage, [called, given]) =>
        inPage[called](...JSON.parse(given)).then(
          (value) => ({ json: JSON.stringify(value) }),
          (failure) => ({ error: { type: failure.constructor.name, message: failure.message } }),
        ),
      [method, JSON.stringify(inputs)],
    );
    if (error) throw Object.setPrototypeOf(new Error(error.message), (ERRORS[error.type] ?? Error).prototype);
    return json && JSON.parse(json);
  };
  return new Proxy({}, { get: (_, method) => (method === 'then' ? undefined : (...inputs) => call(method, inputs)) });
}

testStore(async () => `test-${made++}`, open);

test('of two tabs that write the same entry, one fails and nothing of it is kept', async () => {
  const tabs = [await open('tabs'), await open('tabs')];
  await tabs[0].create(lobby('a'));
  const results = await Promise.allSettled(tabs.map((tab, index) => tab.append('a', [entry(1, `${index}`)])));
  const winner = results.findIndex(({ status }) => status === 'fulfilled');
  expect(results[1 - winner].reason).toBeInstanceOf(Conflict);
  expect((await tabs[1].whole('a')).entries).toEqual([entry(1, `${winner}`)]);
});

test('a tab adds nothing to a match that another has replaced, though the numbers would fit', async () => {
  const [stale, other] = [await open('replaced'), await open('replaced')];
  await stale.create(lobby('a'));
  await stale.append('a', [entry(1, 'one way')]);
  await stale.load('a');
  const replacement = { ...lobby('a'), entries: [entry(1, 'another')], head: 1 };
  await other.remove('a', replacement);
  await expect(stale.append('a', [entry(2)])).rejects.toThrow('replaced from a file');
  expect(await other.whole('a')).toEqual(replacement);
});
