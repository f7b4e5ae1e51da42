import { statSync } from 'node:fs';
import { join } from 'node:path';
import { openMatch, range, serve, tempFolder } from './support.js';

const TRADES = 384;
const AT_ONCE = 50;
const TERMS = {
  goods: { capital: 0, supportCards: 0, events: [], backing: { political: 0, media: 0, business: 0, expert: 0 } },
  pledges: range(6).map((n) => ({ type: 'words', text: `Promise ${n}`.padEnd(100, '.') })),
};

/** What a line of chat costs before and after a hall has made its state large, and what that hall's replay costs. */
export async function trades() {
  const data = tempFolder();
  let server = await serve(data);
  const current = { call: (...request) => server.call(...request) };
  const options = { pace: 'instant', facilitator: 'human', rounds: 5 };
  const match = await openMatch(current, { game: 'crisis-unknown', players: 28, options });
  const hall = hallOf(current, match);

  /** A server that has stopped leaves everything in the one file. */
  const restart = async () => {
    await server.stop();
    const { size } = statSync(join(data, 'brink.sqlite'));
    server = await serve(data);
    return size;
  };
  const bytesForALine = async (lines) => {
    const before = await restart();
    const say = () => match.post('table', match.hostToken, { command: { type: 'chat', text: 'Shall we talk?' } });
    for (const _ of range(lines / AT_ONCE)) await Promise.all(range(AT_ONCE).map(say));
    return ((await restart()) - before) / lines;
  };

  const early = await bytesForALine(2000);
  for (let made = 0; made < TRADES; await hall.moveOn()) made += await hall.trade(TRADES - made);
  const late = await bytesForALine(10_000);
  while ((await match.read()).status !== 'finished') await hall.moveOn();

  await restart();
  await match.read();
  const megabytes = async () => (await server.metric('process_resident_memory_bytes')) / 1e6;
  const before = await megabytes();
  const get = (route) => server.call(`/api/matches/${match.id}/${route}`, { token: match.hostToken });
  const { steps } = await get('replay');
  let peak = await megabytes();
  for (const reel of range(Math.ceil(steps.length / 40))) {
    await get(`reel?reel=${reel}`);
    peak = Math.max(peak, await megabytes());
  }
  await server.stop();
  return [
    {
      measure: `Disk for a line of chat, after ${TRADES} trades`,
      value: late / early,
      unit: 'times',
      atMost: 1.2,
      detail: `${Math.round(late)} against ${Math.round(early)} bytes`,
    },
    {
      measure: 'Memory for the whole replay of that match',
      value: peak - before,
      unit: 'MB',
      atMost: 150,
      detail: `${steps.length} steps, on top of ${Math.round(before)} MB`,
    },
  ];
}

function hallOf(server, match) {
  let moves = 0;
  const read = (token) => server.call(`/api/matches/${match.id}`, { token });
  const act = (token, { id }, action) => match.post('commands', token, { id: moves++, decision: id, action });
  const asked = ({ decisions }, ...types) => decisions.find(({ ask }) => types.includes(ask.type));
  return {
    async moveOn() {
      const reading = await match.read();
      const next = asked(reading, 'proceed', 'publish');
      const action = next ? { type: next.ask.type } : { type: 'end-phase', reason: 'Moving on' };
      await act(match.hostToken, next ?? asked(reading, 'console'), action);
    },
    /** Each team makes as many offers to the next as this phase allows, and all are accepted. */
    async trade(most) {
      const { seats, view } = await match.read();
      if (!['planning', 'play'].includes(view.public.phase)) return 0;
      const teams = [...new Map(seats.flatMap(({ team }, seat) => (team ? [[team.id, match.tokens[seat]]] : [])))];
      let made = 0;
      for (const [index, [, token]] of teams.entries()) {
        const [to, theirs] = teams[(index + 1) % teams.length];
        for (; made < most; made++) {
          const desk = asked(await read(token), 'desk');
          if (!desk?.ask.offersLeft) break;
          await act(token, desk, { type: 'offer', to, give: TERMS, want: TERMS });
          await act(theirs, asked(await read(theirs), 'offer'), { type: 'answer', accept: true });
        }
      }
      return made;
    },
  };
}
