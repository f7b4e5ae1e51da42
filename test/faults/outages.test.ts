import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { serve } from '../support/cli.ts';
import { Script } from '../support/http.ts';
import { Load } from '../support/load.ts';
import { describeWithPostgres, query } from '../support/postgres.ts';
import { startServer } from '../support/server.ts';
import { Device } from '../support/socket.ts';
import { expectRefusal } from '../support/tables.ts';

const game = 'partnerships';
const eventually = (read) => expect.poll(read, { timeout: 60_000 });

describeWithPostgres('on PostgreSQL', (postgres) => {
  async function twoProcesses() {
    const databaseUrl = await postgres.database();
    const nodes = await Promise.all(range(2).map(() => serve(['--no-rate-limit'], { DATABASE_URL: databaseUrl })));
    return { databaseUrl, nodes };
  }

  test('when the node that runs the clocks and bots is killed, the other carries on unasked within 10 s', async () => {
    const { databaseUrl, nodes } = await twoProcesses();
    const timed = await Script.open(nodes[0], { game, options: { pace: 'normal', turnSeconds: 2 } });
    const bots = await Script.open(nodes[0], { game, seats: [], options: { pace: 'normal' } });
    let requests = 0;
    const load = new Load(() => nodes[requests++ % nodes.length], 2);
    await load.more(5);
    await nodes.shift().kill('SIGKILL');
    const killedAt = Date.now();

    for (const { id } of [timed, bots]) {
      const since = `select min(at) as at from journal where match_id = '${id}' and at > ${killedAt}`;
      const next = async () => (await query(databaseUrl, since))[0].at;
      await expect.poll(next, { timeout: 60_000, interval: 250 }).not.toBeNull();
      const at = await next();
      expect(at - killedAt).toBeLessThan(10_000);
    }
    await load.stop();
    await load.expectStoredIn({ databaseUrl });
  });

  test('while the database is away commands get a 503, and afterwards nothing is lost and sockets go on', async () => {
    const { databaseUrl, nodes } = await twoProcesses();
    const script = await Script.open(nodes[0], { game });
    const [{ token, body }] = await script.pending();
    const spectator = await Device.at({ ...script, server: nodes[1] });
    let requests = 0;
    const load = new Load(() => nodes[requests++ % 2], 4);
    await load.more(20);

    await postgres.crash();
    expectRefusal(await script.post('commands', token, body), 503, 'unavailable');
    expect((await fetch(`${nodes[1].url}/healthz`)).status).toBe(503);
    await postgres.start();

    await eventually(async () => (await script.post('commands', token, body)).status).toBe(200);
    await eventually(() => spectator.parts.public).toEqual((await script.read()).view.public);
    await load.more(20);
    await load.stop();
    await load.expectStoredIn({ databaseUrl });
    for (const node of nodes) {
      const { status, stdout, stderr } = await node.kill('SIGTERM');
      expect(status).toBe(0);
      expect(stdout + stderr).not.toContain('hunter2');
    }
  });

  test('a write that the database refuses fails that match alone', async () => {
    const databaseUrl = await postgres.database();
    const server = await startServer({ databaseUrl });
    const scripts = await Promise.all(range(4).map(() => Script.open(server, { game })));
    const moves = await Promise.all(scripts.map(async (script) => (await script.pending())[0]));
    const send = async (n) => (await scripts[n].post('commands', moves[n].token, moves[n].body)).status;
    await query(
      databaseUrl,
      `alter table journal add constraint broken check (match_id <> '${scripts[0].id}') not valid`,
    );
    expect(await Promise.all(range(4).map(send))).toEqual([503, 200, 200, 200]);
    await query(databaseUrl, 'alter table journal drop constraint broken');
    expect(await send(0)).toBe(200);
  });
});
