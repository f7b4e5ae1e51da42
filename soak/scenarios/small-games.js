// Variations on the four small games. Each changes a scenario in place, and returns words for what it did.
import { range } from '../../dist/engine/lists.js';

/** One of the two ends as often as anything between them. */
export function between(rng, min, max) {
  return rng.chance(0.5) ? rng.pick([min, max]) : min + rng.int(max - min + 1);
}

/** Puts something absurd in one place, in a scenario of any game. */
export function spoil(scenario, rng) {
  let [holder, key] = [scenario, rng.pick(Object.keys(scenario))];
  while (typeof holder[key] === 'object' && Object.keys(holder[key]).length > 0 && rng.chance(0.8)) {
    [holder, key] = [holder[key], rng.pick(Object.keys(holder[key]))];
  }
  const value = holder[key];
  const many = Array.isArray(value) ? range(400).map(() => value[0]) : 'x'.repeat(100_000);
  holder[key] = rng.pick([0, -1, 0.5, 1e9, null, [], many, many]);
  return `spoilt ${key}`;
}

/** Deals a deck's cards among a few of its kinds, or all to one. */
function stack(kinds, cards, rng) {
  const favoured = range(between(rng, 1, kinds.length)).map(() => rng.pick(kinds));
  for (const kind of kinds) kind.count = 0;
  for (const _ of range(cards)) rng.pick(favoured).count++;
}

function varyEmpyrion(scenario, rng) {
  const amount = () => between(rng, 1, 5);
  scenario.roundLimit = between(rng, 1, 200);
  scenario.propaganda = rng.pick(['gather', 'commandeer']);
  scenario.traitor = { penalty: amount(), expelCost: amount(), passCost: amount() };
  for (const { effect } of scenario.citizens) {
    for (const key of ['amount', 'cards']) if (key in effect) effect[key] = amount();
  }
  scenario.influenceToWin = between(rng, 3, 30);
  const stacked = ['resources', 'citizens'].filter(() => rng.chance(0.5));
  for (const deck of stacked)
    stack(scenario[deck], deck === 'resources' ? between(rng, 48, 180) : between(rng, 24, 108), rng);
  return [`${scenario.roundLimit} rounds`, ...stacked.map((deck) => `stacked ${deck}`)];
}

function varyGlobalCrisis(scenario, rng) {
  for (const key of ['spyFlips', 'coverUpCards', 'peaceCards']) scenario[key] = between(rng, 1, 3);
  Object.assign(scenario, { nukePoints: between(rng, 0, 1000), firstPlayer: rng.pick(['random', 0, 1, 2, 3]) });
  if (rng.chance(0.5)) return ['house values'];
  for (const face of Object.keys(scenario.deck)) scenario.deck[face] = between(rng, 0, 24);
  scenario.warLine = between(rng, 2, 14);
  return ['own deck'];
}

function varyIncreill(scenario, rng) {
  const { map } = scenario;
  Object.assign(scenario, {
    start: rng.pick(['hold', 'rolled']),
    tsunamiDice: between(rng, 1, 2),
    lethality: rng.pick(['member', 'party']),
    injuryPenalty: between(rng, 0, 3),
    hotSpotCost: between(rng, 1, 4),
  });
  if (rng.chance(0.4)) return ['house map'];
  const grid = map.rows.map((row) => [...row]);
  // The mainland grows into the sea, and at most to a map that is all land.
  for (const _ of range(rng.pick([3, 10, 30, 3000]))) {
    const [y, x] = [rng.int(grid.length), rng.int(grid[0].length)];
    const beside = grid[y + rng.int(3) - 1]?.[x + rng.int(3) - 1] ?? '~';
    if (grid[y][x] === '~' && 'apft'.includes(beside)) grid[y][x] = beside;
  }
  map.rows = grid.map((row) => row.join(''));
  for (const key of ['ranges', 'straits', 'crossings', 'forests']) {
    if (rng.chance(0.3)) map[key] = range(40).map((n) => ({ ...map[key][n % map[key].length], name: `Place ${n}` }));
  }
  return ['grown map'];
}

function varyPartnerships(scenario, rng) {
  Object.assign(scenario, { memory: rng.pick(['on', 'off']), turnSeconds: between(rng, 0, 3600) });
  return ['settings'];
}

export const VARIATIONS = {
  empyrion: varyEmpyrion,
  'global-crisis': varyGlobalCrisis,
  increill: varyIncreill,
  partnerships: varyPartnerships,
};
