// A bot that plays any of Brink's games over HTTP: node examples/bot.js http://HOST:PORT TABLE-CODE
// It takes a seat at that table, and plays once the host starts. Put your own judgement in `choose`.
import { randomInt, randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';

const POLL_MS = 100;

/** `decision.ask` holds the options, and `view` all that this seat can see. Any candidate is legal. */
function choose(decision, _view) {
  return decision.candidates[randomInt(decision.candidates.length)];
}

async function play(server, code) {
  let token;
  const call = async (path, body) => {
    const response = await fetch(new URL(`/api${path}`, server), {
      method: body ? 'POST' : 'GET',
      headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) },
      body: JSON.stringify(body),
    });
    const answer = await response.json();
    // A decision can close while the bot thinks. It then just reads again.
    if (response.ok || answer.error.code === 'stale') return answer;
    if (answer.error.code !== 'too-fast') throw new Error(answer.error.message);
    return sleep(1000).then(() => call(path, body));
  };

  const match = `/matches/${(await call(`/codes/${encodeURIComponent(code)}`)).id}`;
  const joined = await call(`${match}/seats`, { code, name: 'Example bot' });
  token = joined.token;
  console.log(`Took seat ${joined.seat}.`);
  for (;;) {
    const { status, view, decisions, outcome } = await call(match);
    if (status === 'finished') return console.log(`Finished with ${outcome.shares[joined.seat]} of the win.`);
    const decision = decisions.find(({ optional }) => !optional);
    if (decision)
      await call(`${match}/commands`, { id: randomUUID(), decision: decision.id, action: choose(decision, view) });
    else await sleep(POLL_MS);
  }
}

const [server, code] = process.argv.slice(2);
try {
  if (!code || !/^https?:/.test(server)) throw new Error('Usage: node examples/bot.js http://HOST:PORT TABLE-CODE');
  await play(server, code);
} catch (error) {
  console.error(error.cause ? `Cannot reach ${server}: ${error.cause.code ?? error.cause.message}` : error.message);
  process.exitCode = 1;
}
