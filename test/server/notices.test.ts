import { createECDH, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { describe, expect, onTestFinished, test } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { seededRng } from '../../src/engine/rng.ts';
import { Outbox } from '../../src/server/notices/outbox.ts';
import { httpTransport } from '../../src/server/notices/transport.ts';
import { awaitedAt, dailyTable, HOUR, MINUTE } from '../support/days.ts';
import { Device } from '../support/socket.ts';
import { expectRefusal, restart, stored } from '../support/tables.ts';
import { ManualTime } from '../support/time.ts';

// Every post here ends in the array of `startServer`'s transport, but for the last test's, which go to its own server.
const DISCORD = 'https://discord.com/api/webhooks/123/s3cret';
const SLACK = 'https://hooks.slack.com/services/T1/B2/s3cret';
const topic = (name) => `https://ntfy.sh/${name}`;

/** A table at which each player, and the table, has a topic. `heard` gives what has come since it was last called. */
async function listening(table) {
  const { script, time } = await dailyTable({ ...table, start: false });
  for (const [seat, token] of script.tokens.entries())
    await script.post('notices', token, { own: { url: topic(seat) } });
  await script.post('notices', script.hostToken, { table: { url: topic('table') } });
  const heard = async () => {
    await time.advance(11_000);
    await script.get(script.hostToken, '/notices');
    await time.advance(1000);
    const posts = script.server.posts.splice(0).map(({ body }) => JSON.parse(body));
    return posts.map(({ topic: to, message }) => `${to}: ${message}`).sort();
  };
  expect(await heard()).toHaveLength(script.tokens.length + 1);
  await script.post('start', script.hostToken, null);
  return { script, time, heard };
}

async function answer(script, seat, pick = (candidates) => candidates[0]) {
  const { id, candidates } = (await script.read(script.tokens[seat])).decisions.find(({ optional }) => !optional);
  expect(
    (await script.post('commands', script.tokens[seat], { id, decision: id, action: pick(candidates) })).status,
  ).toBe(200);
}

describe('what is said', () => {
  test('one notice goes for a turn however many moves it has, and one as its deadline nears', async () => {
    const { script, time, heard } = await listening({
      game: 'empyrion',
      players: 3,
      options: { schedule: { hours: 4 } },
    });
    const [seat] = await awaitedAt(script);
    expect(await heard()).toEqual([
      `${seat}: It is your turn. Time left: 4 hours.`,
      `table: It is the turn of P${seat}. Time left: 4 hours.`,
    ]);
    await answer(script, seat);
    expect([await awaitedAt(script), await heard()]).toEqual([[seat], []]);
    await restart(script, { time });
    await time.advance(3 * HOUR + 5 * MINUTE);
    expect(await heard()).toEqual([
      `${seat}: Your deadline is near. Time left: 60 minutes.`,
      `table: The deadline is near for P${seat}. Time left: 60 minutes.`,
    ]);
  });

  test('none goes to someone who is looking, and one to a tab that is hidden', async () => {
    const { script, heard } = await listening({ game: 'increill', players: 2 });
    const [first] = await awaitedAt(script);
    await heard();
    const screens = await Promise.all(script.tokens.map((token) => Device.at(script, token)));
    const play = async (seat) => {
      const [{ id, ask }] = (await screens[seat].caughtUp()).parts[`asks:${seat}`];
      const [action] = script.server.registry.games
        .find((game) => game.id === 'increill')
        .candidates(ask, seededRng(1), screens[seat].parts.reference);
      expect((await screens[seat].move({ id, decision: id, action })).type).toBe('ack');
    };
    screens[first].send({ type: 'hide', hidden: true });
    await play(first);
    await play(1 - first);
    const [next] = await awaitedAt(script);
    expect((await heard()).map((line) => line.split(':')[0])).toEqual(next === first ? [`${first}`, 'table'] : []);
  });

  test('a hall hears who is last and that a round’s results are out, and nothing of a secret move', async () => {
    const { script, time, heard } = await listening({ game: 'example-hall', server: { games: [await flood()] } });
    const seats = await awaitedAt(script);
    expect((await heard()).filter((line) => /your turn, in Round 1/.test(line))).toHaveLength(seats.length);
    const gift = (await script.read(script.tokens[0])).decisions.find(({ optional }) => optional);
    await script.post('commands', script.tokens[0], { id: 1, decision: gift.id, action: gift.candidates.at(-1) });
    expect(await heard()).toEqual([]);
    for (const seat of seats.slice(1)) {
      await time.advance(MINUTE);
      await answer(script, seat);
    }
    expect(await heard()).toEqual([
      '0: You are the last: everyone else is done. Time left: 23 hours.',
      'table: Everyone is done but P0. Time left: 23 hours.',
    ]);
    await answer(script, 0);
    expect(await heard()).toContain(
      '1: The results of round 1 are out. It is your turn, in Round 2, Council. Time left: 24 hours.',
    );
  });

  test.each([
    [
      DISCORD,
      'content',
      { allowed_mentions: { parse: [] } },
      '@\u2060everyone \\<\\!\\> \\*\\*x.\u2060io'.replace('\\!', '!'),
    ],
    [SLACK, 'text', { mrkdwn: false, link_names: false }, '@\u2060everyone &lt;!&gt; **x.\u2060io'],
  ])('at %s a name stays text and pings nobody, and no post holds a credential', async (url, field, flags, shown) => {
    const { script, time } = await dailyTable({ seats: [], start: false });
    const joined = await script.post('seats', undefined, { code: script.code, name: '@everyone <!> **x.io' });
    await script.post('notices', script.hostToken, { table: { url } });
    await script.post('start', script.hostToken, null);
    for (const _ of range(3)) await time.advance(5000).then(() => script.read());
    const { body } = script.server.posts.at(-1);
    expect(JSON.parse(body)).toMatchObject({ ...flags, [field]: expect.stringContaining(`the turn of ${shown}.`) });
    expect(JSON.parse(body)[field].split('\n')[1]).toBe(`${script.server.url}/m/${script.id}`);
    for (const secret of [script.code, script.hostToken, joined.json.token]) expect(body).not.toContain(secret);
    expect(JSON.stringify(await stored(script)) + (await script.get(script.hostToken, '/notices')).text).not.toContain(
      's3cret',
    );
  });

  test('a push is encrypted for its browser, under a key that outlasts a restart', async () => {
    const { script, time } = await dailyTable();
    const browser = createECDH('prime256v1');
    const keys = { p256dh: browser.generateKeys('base64url'), auth: randomBytes(16).toString('base64url') };
    const push = { endpoint: 'https://fcm.googleapis.com/fcm/send/abc', keys };
    const { pushKey } = (await script.get(script.tokens[0], '/notices')).json;
    await restart(script, { time });
    expectRefusal(
      await script.post('notices', script.tokens[0], { push: { ...push, keys: { ...keys, auth: 'x' } } }),
      400,
      'malformed',
    );
    await script.post('notices', script.tokens[0], { push });
    await expect.poll(() => script.server.posts).toHaveLength(1);
    const [{ url, headers, body }] = script.server.posts;
    expect([url, headers.Authorization.endsWith(`k=${pushKey}`)]).toEqual([push.endpoint, true]);
    const { decrypt } = createRequire(import.meta.url)('http_ece');
    const opened = decrypt(body, { version: 'aes128gcm', privateKey: browser, authSecret: keys.auth });
    expect(JSON.parse(opened)).toMatchObject({ title: 'Partnerships', body: 'Notices will come here.' });
  });
});

async function flood() {
  const [game] = Object.values(await import('../../src/games/example-hall/game.ts')).filter((one) => one.id);
  return { ...game, hall: { ...game.hall, rounds: ({ board }) => ({ done: board.round - 1, of: board.rounds }) } };
}

describe('where it may go', () => {
  test('only over HTTPS, to a service’s own hosts or those that the operator lists', async () => {
    const { script, time } = await dailyTable({ server: { noticeHosts: ['ntfy.example.test:8443'] } });
    const own = (url, service) => script.post('notices', script.tokens[0], { own: { url, service } });
    const refused = [
      'http://ntfy.sh/topic',
      'ntfy.sh/topic',
      'https://ntfy.sh:8443/topic',
      'https://ntfy.sh.example.test/topic',
      'https://ntfy.sh@example.test/topic',
      'https://ada:pw@ntfy.sh/topic',
      'https://discord.com/api/users/@me',
      'https://discord.com/api/webhooks/1/a/../../../auth',
      'https://ntfy.example.test/topic',
      `${script.server.url.replace('http', 'https')}/api/matches`,
    ];
    for (const url of refused) expect([400, 403], url).toContain((await own(url, 'ntfy')).status);
    const push = { endpoint: 'https://push.apple.com.example.test/x', keys: { p256dh: '', auth: '' } };
    expectRefusal(await script.post('notices', script.tokens[0], { push }), 403, 'forbidden');
    expectRefusal(await own('https://ntfy.example.test:8443/topic'), 400, 'malformed');
    expectRefusal(await script.post('notices', script.tokens[0], { table: { url: DISCORD } }), 403, 'forbidden');
    expect(script.server.posts).toEqual([]);

    await own(' https://NTFY.example.test:8443/under/topic ', 'ntfy');
    await expect.poll(() => script.server.posts).toMatchObject([{ url: 'https://ntfy.example.test:8443/under/' }]);
    // The operator takes it off the list.
    await restart(script, { time });
    await time.advance(49 * HOUR);
    expect([script.server.posts, (await script.get(script.tokens[0], '/notices')).json.own.trouble]).toEqual([
      [],
      expect.stringMatching(/operator/),
    ]);
  });

  test('a webhook that is gone is given up, and its owner is told', async () => {
    const answerPost = () => new Response(null, { status: 404 });
    const { script, time } = await dailyTable({ options: { schedule: { hours: 1 } }, server: { answerPost } });
    await script.post('notices', script.hostToken, { table: { url: DISCORD } });
    await expect.poll(async () => (await script.get(script.hostToken, '/notices')).json.table.trouble).toMatch(/404/);
    await time.advance(2 * HOUR);
    expect(script.server.posts).toHaveLength(1);
  });

  test('a service that never answers holds up no move', async () => {
    const { script } = await dailyTable({ server: { answerPost: () => new Promise(() => {}) } });
    await script.post('notices', script.hostToken, { table: { url: SLACK } });
    expect((await script.finish()).outcome).not.toBeNull();
    expect(script.server.posts).toHaveLength(1);
  });

  test('a redirect is not followed', async () => {
    const asked = [];
    const mock = createServer(
      ({ url }, response) => asked.push(url) && response.writeHead(307, { location: '/next' }).end(),
    );
    await once(mock.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => mock.close().closeAllConnections());
    const { status } = await httpTransport({
      url: `http://127.0.0.1:${mock.address().port}/hook`,
      headers: {},
      body: '',
    });
    expect([status, asked]).toEqual([307, ['/hook']]);
  });
});

describe('how fast it goes', () => {
  /** The second at which each request is made, when so many are sent at once and these are the first answers. */
  async function seconds(service, letters, answers = []) {
    const time = new ManualTime();
    const times = [];
    const transport = async () => {
      times.push(time.steady() / 1000);
      const [status = 204, headers] = answers.shift() ?? [];
      return new Response(null, { status, headers });
    };
    const outbox = new Outbox(transport, time);
    for (const _ of range(letters)) outbox.send({ service, post: { url: DISCORD }, onRefused() {} });
    for (const _ of range(700)) {
      for (let made = -1; made < times.length; ) {
        made = times.length;
        for (const _ of range(2)) await new Promise(setImmediate);
      }
      await time.advance(1000);
    }
    return times;
  }

  test('at each service’s rate', async () => {
    expect(await seconds('discord', 3)).toEqual([0, 2, 4]);
    expect(await seconds('slack', 3)).toEqual([0, 1, 2]);
    expect((await seconds('ntfy', 62)).slice(58)).toEqual([0, 0, 5, 10]);
  });

  test('after as long as the service asks', async () => {
    expect(await seconds('slack', 2, [[429, { 'retry-after': '30' }]])).toEqual([0, 30, 31]);
    const spent = { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset-after': '7' };
    expect(await seconds('discord', 2, [[204, spent]])).toEqual([0, 7]);
  });

  test('more and more slowly while it fails, and then not at all', async () => {
    expect(
      await seconds(
        'discord',
        1,
        range(9).map(() => [503]),
      ),
    ).toEqual([0, 10, 70, 670]);
    expect(await seconds('discord', 3, [[401]])).toEqual([0]);
  });

  test('whatever becomes of one post, unless it was one too many', async () => {
    expect(await seconds('discord', 2, [[400]])).toEqual([0, 2]);
    expect(await seconds('ntfy', 2, [[507]])).toEqual([0, 0, 10]);
    expect(await seconds('ntfy', 2, [[429]])).toEqual([0, 10, 10]);
  });
});
