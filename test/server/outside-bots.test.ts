import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { fixtures } from '../support/fixtures.ts';
import { startServer } from '../support/server.ts';
import { openTable } from '../support/tables.ts';

const BOT = fileURLToPath(new URL('../../examples/bot.js', import.meta.url));

describe('the example bot', () => {
  function launch(...args) {
    const child = spawn(process.execPath, [BOT, ...args]);
    onTestFinished(() => child.kill());
    let output = '';
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
    return { seated: once(child.stdout, 'data'), ended: once(child, 'close').then(([status]) => ({ status, output })) };
  }

  test.each(fixtures.filter(({ id }) => ['partnerships', 'increill'].includes(id)))(
    'plays $id to the end',
    async (entry) => {
      const server = await startServer();
      const script = await openTable(server, entry, { seats: [], start: false });
      const { seated, ended } = launch(server.url, script.code);
      await seated;
      await script.post('start', script.hostToken, null);
      const result = await ended;
      const { outcome } = await script.read();
      expect(result).toEqual({ status: 0, output: `Took seat 0.\nFinished with ${outcome.shares[0]} of the win.\n` });
    },
  );

  test('says why it could not join', async () => {
    const { url } = await startServer();
    expect(await launch(url, 'XXXX').ended).toEqual({ status: 1, output: 'No table has that code.\n' });
  });
});
