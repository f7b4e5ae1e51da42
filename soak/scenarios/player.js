// Plays a range of the soak's scenarios, and tells its parent how each one went.
import { botOf } from '../../dist/bots/levels.js';
import { copy } from '../../dist/engine/json.js';
import { Refusal } from '../../dist/engine/refusal.js';
import { seededRng } from '../../dist/engine/rng.js';
import { makeRuleset, rulesetOf } from '../../dist/engine/ruleset.js';
import { games } from '../../dist/games/index.js';
import { QUOTA, Quota } from '../../dist/match/quota.js';
import { BotGame } from '../../dist/sim/play.js';
import { varyCrisisUnknown } from './crisis-unknown.js';
import { spoil, VARIATIONS } from './small-games.js';

const [first, end, only] = process.argv.slice(2);
const VARY = { ...VARIATIONS, 'crisis-unknown': varyCrisisUnknown };

function attempt(game, scenario, rng, seed) {
  const { min, max } = game.players;
  // A full hall takes four times as long as the smallest.
  const players = game.hall && rng.chance(0.9) ? min : min + rng.int(max - min + 1);
  let checked;
  try {
    checked = makeRuleset(game, { scenario, players });
  } catch (error) {
    if (error instanceof Refusal) return { outcome: 'refused' };
    throw error;
  }
  let simplified = false;
  const quota = new Quota(game, Date.now, () => {
    simplified = true;
  });
  const ruleset = rulesetOf(quota.game, checked.config, checked.content);
  const share = rng.pick([0, 0.5, 1]);
  const bots = ruleset.places.map(() => botOf(quota.game, rng.chance(share) ? 'standard' : 'random'));
  const { playout, moves } = new BotGame(ruleset, bots, seed).playOut();
  const events = playout.log.length;
  const ended = playout.outcome() && events < QUOTA.events;
  for (const seat of [undefined, 0]) playout.view(seat);
  return { outcome: ended ? 'played' : `no end within ${moves} moves and ${events} events`, simplified, events };
}

for (let seed = Number(first); seed < Number(end); seed++) {
  const game = games.find(({ id }) => id === only) ?? games[seed % games.length];
  const rng = seededRng(seed);
  const scenario = copy(game.content);
  const traits = VARY[game.id]?.(scenario, rng) ?? [];
  if (rng.chance(0.15)) traits.push(spoil(scenario, rng));
  const before = process.cpuUsage();
  let result;
  try {
    result = attempt(game, scenario, rng, seed);
  } catch (error) {
    result = { outcome: error.stack };
  }
  const { user, system } = process.cpuUsage(before);
  const seconds = Math.round((user + system) / 1e5) / 10;
  const heapMegabytes = Math.round(process.memoryUsage().heapUsed / 2 ** 20);
  await new Promise((sent) => process.send({ game: game.id, traits, seconds, heapMegabytes, ...result }, sent));
}
process.disconnect();
