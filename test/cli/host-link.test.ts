import { expect, test } from 'vitest';
import { brink, brinkApart, expectFailure, serve } from '../support/cli.ts';
import { Script } from '../support/http.ts';
import { tempFolder } from '../support/server.ts';

test('host-link gives the host a new link while the server runs, which takes the place of all that they had', async () => {
  const data = ['--data', tempFolder()];
  const script = await Script.open(await serve(data), { game: 'partnerships', seats: [], start: false });
  await script.post('seats', undefined, { code: script.code, name: 'Ada', token: script.hostToken });
  const old = await script.linkOf(script.hostToken);
  const used = await brinkApart('host-link', script.code.toLowerCase(), '--origin', 'http://hall.test', ...data);
  const spare = await brink('host-link', script.id, ...data);
  await expectFailure(brink('host-link', 'ZZZZZZ', ...data), 1, /No match has the code/);
  const keyIn = ({ stdout }) => /#me=(\S+)\n$/.exec(stdout)[1];
  expect(used.stdout).toBe(`http://hall.test/t/${script.code}#me=${keyIn(used)}\n`);
  for (const _ of ['once', 'again']) {
    expect((await script.read(await script.openLink(keyIn(used)))).you).toMatchObject({ host: true, actors: [0] });
  }
  for (const dead of [script.hostToken, old, keyIn(spare)]) {
    expect((await script.post('transfer', dead, null)).status).toBe(401);
  }
});
