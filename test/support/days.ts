import { Script } from './http.ts';
import { startServer } from './server.ts';
import { stored } from './tables.ts';
import { PatientTime } from './time.ts';

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;

/** A table at the daily pace, on a server whose clock the test moves. That starts at midnight on 1 January 2030. */
export async function dailyTable({ game = 'partnerships', options, server, time = new PatientTime(), ...table } = {}) {
  const script = await Script.open(await startServer({ seed: 1, time, ...server }), {
    game,
    options: { pace: 'daily', ...options },
    ...table,
  });
  return { script, time };
}

/** As a spectator sees it, who counts as nobody's visit. */
export async function deadlineOf(script) {
  return Object.values((await script.read()).clocks)[0]?.endsAt;
}

export async function summaryOf(script, seat) {
  return (await script.get(script.tokens[seat], '/summary')).json;
}

/** The seats that play is waiting for. Asking is no visit. */
export async function awaitedAt(script) {
  const seats = [];
  for (const [seat, token] of script.tokens.entries())
    if (token && (await summaryOf(script, seat)).awaited) seats.push(seat);
  return seats;
}

/** The entries that deadlines made. */
export async function expiries(script) {
  const { entries } = await stored(script);
  return entries.map(({ at, input }) => ({ at, ...JSON.parse(input) })).filter(({ type }) => type === 'expire');
}
