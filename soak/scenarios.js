// Generates seeded scenarios for every game, hostile ones among them. Each must be refused, or be played to its end by
// bots within a match's quota and the caps below. Run from a built checkout:
//   node soak/scenarios.js [--count 2000] [--first 0] [--game ID]
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { parseArgs } from 'node:util';

const CPU_SECONDS = 30;
const HEAP_MEGABYTES = 256;
/** By the wall clock, for one that never returns. */
const PATIENCE_MS = 600_000;
const MOST_FAILURES = 20;

const { values: flags } = parseArgs({
  options: {
    count: { type: 'string', default: '2000' },
    first: { type: 'string', default: '0' },
    game: { type: 'string' },
  },
});
const end = Number(flags.first) + Number(flags.count);
const counts = {};
const most = { seconds: 0, heapMegabytes: 0, events: 0 };
const failures = [];
let next = Number(flags.first);

function note({ game, outcome, traits, simplified, ...measured }) {
  counts[game] ??= { refused: 0, played: 0, simplified: 0, failed: 0 };
  const ended = outcome === 'refused' || outcome === 'played';
  if (ended && measured.seconds <= CPU_SECONDS) counts[game][outcome]++;
  else {
    counts[game].failed++;
    failures.push(next);
    console.error(`Scenario ${next} (${game}: ${traits}): ${ended ? `${measured.seconds} s of CPU` : outcome}`);
  }
  if (simplified) counts[game].simplified++;
  for (const key of Object.keys(most)) most[key] = Math.max(most[key], measured[key] ?? 0);
  next++;
}

// A process that dies or hangs fails the scenario that it was on, and a new one goes on from the next.
while (next < end && failures.length < MOST_FAILURES) {
  const player = fork(new URL('scenarios/player.js', import.meta.url), [next, end, flags.game ?? ''], {
    execArgv: [`--max-old-space-size=${HEAP_MEGABYTES}`],
  });
  const watchdog = setTimeout(() => player.kill('SIGKILL'), PATIENCE_MS);
  player.on('message', (result) => {
    watchdog.refresh();
    note(result);
  });
  const [code, signal] = await once(player, 'close');
  clearTimeout(watchdog);
  if (next < end) note({ game: 'unknown', traits: 'unknown', outcome: `the process ended with ${signal ?? code}` });
}

const total = (key) => Object.values(counts).reduce((sum, row) => sum + row[key], 0);
console.table(counts);
console.log(
  `${next - Number(flags.first)} scenarios: ${total('refused')} refused, ${total('played')} played to their end, ${total('failed')} failed.`,
  `In ${total('simplified')} a bot fell back to random moves.`,
  `At most ${most.seconds} s of CPU (cap ${CPU_SECONDS}), ${most.heapMegabytes} MB of heap (cap ${HEAP_MEGABYTES}) and ${most.events} events.`,
);
process.exitCode = failures.length > 0 ? 1 : 0;
