// Tunes the styles that the strong Partnerships bot plays its rollouts in, and rewrites strong/tuned.ts with them.
// After a build: node scripts/tune-partnerships.js [steps], then npm run format. It starts from the plain style.
import { writeFileSync } from 'node:fs';
import { range } from '../dist/engine/lists.js';
import { seededRng } from '../dist/engine/rng.js';
import { playOut } from '../dist/games/partnerships/bots/strong/instinct.js';
import { AIMS, mannerOf, PLAIN, SELFISH } from '../dist/games/partnerships/bots/strong/manners.js';
import { Sketch } from '../dist/games/partnerships/bots/strong/sketch.js';

const STEPS = Number(process.argv[2] ?? 8000);
const GAMES_A_TRIAL = 60;
const NUDGE = 0.12;
const LEARNING_RATE = 0.12;
/** Readings are tuned as logarithms, on this scale. */
const READING_SCALE = 3;

const HABITS = Object.keys(PLAIN.reading);
const rng = seededRng(1);

function numbersOf({ aims, reading }) {
  const habits = HABITS.flatMap((name) => [reading[name].mine, reading[name].theirs]);
  return [...AIMS.flatMap((aim) => aims[aim] ?? [0, 0]), ...habits.map((odds) => Math.log(odds) / READING_SCALE)];
}

function styleOf(numbers) {
  const left = [...numbers];
  const weight = () => Number(left.shift().toFixed(2));
  const odds = () => Number(Math.exp(left.shift() * READING_SCALE).toPrecision(2));
  return {
    aims: Object.fromEntries(AIMS.map((aim) => [aim, [weight(), weight()]])),
    reading: Object.fromEntries(HABITS.map((name) => [name, { mine: odds(), theirs: odds() }])),
    regard: 1,
  };
}

/** With no partner named, the style plays beside itself. */
function winRate(numbers, partner, seed, games) {
  const manner = mannerOf(styleOf(numbers));
  const dealer = seededRng(seed);
  let wins = 0;
  for (let game = 0; game < games; game++) {
    const manners = game % 2 === 0 ? [manner, partner ?? manner] : [partner ?? manner, manner];
    wins += playOut(Sketch.deal(dealer.shuffle(range(16)), [0, 1], manners), dealer.int(2 ** 31));
  }
  return wins / games;
}

/** Nudges every number at once, one way and then the other on the same deals, and moves toward the better. */
function tune(start, partner, steps) {
  let numbers = start;
  for (let step = 0; step < steps; step++) {
    const signs = numbers.map(() => (rng.chance(0.5) ? 1 : -1));
    const moved = (by) => numbers.map((number, index) => number + by * signs[index]);
    const seed = rng.int(2 ** 31);
    const [up, down] = [NUDGE, -NUDGE].map((by) => winRate(moved(by), partner, seed, GAMES_A_TRIAL));
    numbers = moved(LEARNING_RATE * (1 - step / steps) * (up - down));
  }
  console.log([start, numbers].map((tried) => winRate(tried, partner, 0, 10_000)).join(' to '));
  return numbers;
}

const keen = tune(numbersOf(PLAIN), undefined, STEPS);
const [withPlain, withSelfish] = [PLAIN, SELFISH].map((style) => tune(keen, mannerOf(style), STEPS / 2));
const styles = { keen: styleOf(keen), withPlain: styleOf(withPlain), withSelfish: styleOf(withSelfish) };
writeFileSync(
  new URL('../src/games/partnerships/bots/strong/tuned.ts', import.meta.url),
  `import type { Style } from './manners.ts';

/** Written by \`scripts/tune-partnerships.js\`: the style that does best beside itself, and beside each of the others. */
export const TUNED: Record<'keen' | 'withPlain' | 'withSelfish', Style> = ${JSON.stringify(styles)};
`,
);
