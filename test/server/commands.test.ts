import { describe, expect, test } from 'vitest';
import { seededRng } from '../../src/engine/rng.ts';
import { LIMITS } from '../../src/protocol/limits.ts';
import { fixtures } from '../support/fixtures.ts';
import { request } from '../support/http.ts';
import { Device } from '../support/socket.ts';
import { expectRefusal, hostedTable, movesMade, openTable, play, restart, stored } from '../support/tables.ts';

const nested = (levels) => (levels === 0 ? 1 : [nested(levels - 1)]);

describe.each(fixtures)('$id', (entry) => {
  const { game } = entry;

  test('a script plays against bots to the end, and a socket’s patches add up to the same view', async () => {
    const script = await hostedTable(entry, { seats: [0], server: { rateLimit: false } });
    const device = await Device.at(script, script.tokens[0]);
    const rng = seededRng(1);
    const { outcome, seats } = await script.finish((candidates) => rng.pick(candidates));
    expect(outcome.shares).toHaveLength(seats.length);
    expect(seats.map(({ bot }) => bot)).toEqual(seats.map((_, seat) => (seat === 0 ? null : 'standard')));

    const { view, decisions } = await script.read(script.tokens[0]);
    const { parts, events, messages } = await device.caughtUp();
    expect(decisions).toEqual([]);
    expect([parts.public, parts['seat:0'], parts.table.outcome]).toEqual([view.public, view.seat, outcome]);
    expect(events).toEqual((await script.get(script.tokens[0], '/history')).json.events);
    expect(messages.map(({ n }) => n)).toEqual([...messages.keys()]);
    expectRefusal(await script.post('commands', script.tokens[0], { id: 1, decision: 'x', action: {} }), 409, 'stale');
    expect(script.server.faults).toEqual([]);
  });

  test('each bad command gets its reason, over HTTP and a socket alike, and changes nothing', async () => {
    let forbidden = false;
    const check = (...args) => (forbidden ? 'Not today.' : game.check(...args));
    const script = await hostedTable(entry, { rules: { check } });
    const answered = await script.step();
    const [{ token, body }] = await script.pending({ most: 1 });
    const before = await stored(script);
    const cases = [
      ['malformed', 400, token, { ...body, decision: 7 }],
      ['malformed', 400, token, { ...body, action: { type: 'nonsense' } }],
      ['malformed', 400, token, { ...body, action: undefined }],
      ['stale', 409, token, { ...body, decision: 'never' }],
      ['stale', 409, answered.token, { ...answered.body, id: 'again' }],
      ['forbidden', 403, token, { ...body, actor: 'facilitator' }],
      ['forbidden', 403, script.hostToken, body],
      ['illegal', 422, token, body],
    ];
    for (const [code, status, sender, command] of cases) {
      forbidden = code === 'illegal';
      const overHttp = await script.post('commands', sender, command);
      expectRefusal(overHttp, status, code);
      expect(await (await Device.at(script, sender)).move(command)).toMatchObject({ type: 'refused', error: { code } });
    }
    expectRefusal(await script.post('commands', undefined, body), 401, 'unauthorised');
    expectRefusal(await script.post('commands', 'guess', body), 401, 'unauthorised');
    expectRefusal(await script.post(`commands?code=${script.code}`, undefined, body), 403, 'forbidden');
    expectRefusal(
      await script.post('commands', token, { ...body, pad: 'x'.repeat(LIMITS.messageBytes) }),
      413,
      'too-large',
    );
    expectRefusal(await script.post('commands', token, { ...body, pad: nested(LIMITS.nesting) }), 400, 'malformed');
    expect(await stored(script)).toEqual(before);

    forbidden = false;
    expect((await script.post('commands', token, body)).status).toBe(200);
    expect(script.server.faults).toEqual([]);
  });

  test('nobody can answer another seat’s decision', async () => {
    const script = await hostedTable(entry);
    const [{ seat, body }] = await script.pending({ most: 1 });
    const other = script.tokens.at(seat === 0 ? -1 : 0);
    expectRefusal(await script.post('commands', other, body), 409, 'stale');
    expectRefusal(await script.post('commands', other, { ...body, actor: seat }), 403, 'forbidden');
  });

  test('when all seats submit at once, each move applies once', async () => {
    const script = await hostedTable(entry);
    const acknowledged = [];
    for (let round = 0; round < 3; round++) {
      const moves = await script.pending();
      const answers = await Promise.all(moves.map(({ token, body }) => script.post('commands', token, body)));
      for (const [index, { seat, body }] of moves.entries()) {
        // Teammates may share a decision, which the first of them closes.
        const shared = moves.some((other) => other.seat !== seat && other.body.decision === body.decision);
        if (answers[index].status === 200) acknowledged.push(`${seat} ${body.decision}`);
        else expect([shared, answers[index].json.error.code]).toEqual([true, 'stale']);
      }
    }
    const made = (await movesMade(script)).map(({ actor, decision }) => `${actor} ${decision}`);
    expect(made.sort()).toEqual(acknowledged.sort());
  });

  test('a repeated command takes effect once: at the same moment, on a new socket and after a restart', async () => {
    const script = await hostedTable(entry);
    const [{ token, body }] = await script.pending({ most: 1 });
    const repeat = async () => {
      const device = await Device.at(script, token);
      const post = () => script.post('commands', token, body);
      const [first, second, third] = await Promise.all([post(), post(), device.move(body)]);
      expect([first.status, second.status, third.type]).toEqual([200, 200, 'ack']);
      expect(await movesMade(script)).toHaveLength(1);
    };
    await repeat();
    await repeat();
    await restart(script);
    await repeat();
  });

  test('a command id belongs to its seat, so another seat may use the same one', async () => {
    const script = await hostedTable(entry);
    const seats = new Set();
    while (seats.size < 2) {
      const [{ seat, token, body }] = await script.pending({ most: 1 });
      const made = (await movesMade(script)).length;
      await script.post('commands', token, seats.has(seat) ? body : { ...body, id: 'same' });
      expect(await movesMade(script)).toHaveLength(made + 1);
      seats.add(seat);
    }
  });

  test('a rule that throws half-way fails that request alone, and tells the sender nothing', async () => {
    let broken = false;
    const apply = (...args) => {
      game.apply(...args);
      if (broken) throw new Error('The ace is third');
    };
    const script = await hostedTable(entry, { rules: { apply } });
    const neighbour = await openTable(script.server, entry);
    const [{ token, body }] = await script.pending({ most: 1 });
    const before = await script.read(token);
    broken = true;
    const answer = await script.post('commands', token, body);
    broken = false;
    expectRefusal(answer, 500, 'internal');
    expect(answer.text).not.toContain('ace');
    expect(script.server.faults).toHaveLength(1);
    expect(await script.read(token)).toEqual(before);
    expectRefusal(await request(script.server, '/matches/unknown', { token }), 404, 'not-found');
    await play(neighbour, 1);
    expect((await script.post('commands', token, body)).status).toBe(200);
    expect(await movesMade(script)).toHaveLength(1);
  });

  test('a move that cannot be saved is refused, is shown to nobody, and can be sent again', async () => {
    const script = await hostedTable(entry);
    const [{ token, body }] = await script.pending({ most: 1 });
    const device = await Device.at(script, token);
    const before = await script.read(token);
    const { store } = script.server.registry.platform;
    store.append = () => Promise.reject(new Error('The disk is full'));
    expect(await device.move(body)).toMatchObject({ type: 'refused', error: { code: 'internal' } });
    expect(device.messages.map(({ type }) => type)).toEqual(['update', 'refused']);
    expect(await script.read(token)).toEqual(before);
    delete store.append;
    expect(await device.move(body)).toMatchObject({ type: 'ack' });
    expect(await movesMade(script)).toHaveLength(1);
  });

  test('a bot that throws is replaced by a random move, and the table goes on', async () => {
    const standard = {
      choose() {
        throw new Error('No idea');
      },
    };
    const script = await hostedTable(entry, { rules: { bots: { standard } }, seats: [] });
    await expect.poll(async () => (await movesMade(script)).length, { timeout: 30_000 }).toBeGreaterThan(2);
    expect(script.server.faults[0].message).toBe('No idea');
  });
});
