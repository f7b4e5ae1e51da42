import { makeRuleset } from '../dist/engine/ruleset.js';
import { crisisUnknown } from '../dist/games/crisis-unknown/game.js';
import { BotGame } from '../dist/sim/play.js';
import { median, percentile, range } from './support.js';

const GAMES = { warmUp: 3, standard: 7, strong: 2 };

/** Whole games of Crisis: Unknown with the full cast, in this process. */
export function autopilots() {
  const ruleset = makeRuleset(crisisUnknown);
  const { standard, strong } = crisisUnknown.bots;
  const play = (bot, seed) =>
    new BotGame(
      ruleset,
      ruleset.places.map(() => bot),
      seed,
    ).playOut();
  const games = range(GAMES.warmUp + GAMES.standard).map((seed) => timed(() => play(standard, seed)).ms);

  const searches = [];
  const choose = (sight, rng) => {
    const { result, ms } = timed(() => strong.choose(sight, rng));
    if (strong.search.needs(sight.ask)) searches.push(ms);
    return result;
  };
  for (const seed of range(GAMES.strong)) play({ ...strong, choose }, seed);
  return [
    { measure: 'A 56-seat game in the lab', value: median(games.slice(GAMES.warmUp)) / 1000, unit: 's', atMost: 0.5 },
    {
      measure: 'A strong autopilot’s search, slowest',
      value: Math.max(...searches),
      unit: 'ms',
      atMost: 200,
      detail: `${searches.length} searches, median ${median(searches).toFixed(0)} ms, p95 ${percentile(searches, 0.95).toFixed(0)}`,
    },
  ];
}

function timed(task) {
  const started = performance.now();
  return { result: task(), ms: performance.now() - started };
}
