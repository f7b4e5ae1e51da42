// Measures each speed target, or those named as arguments, and prints a table. It fails if a target is missed.
import { availableParallelism, cpus, loadavg } from 'node:os';
import { autopilots } from './autopilots.js';
import { frames, thinking } from './frames.js';
import { besideLab, hall, manyHalls, moveCpu } from './halls.js';
import { crowd, joining } from './joining.js';
import { replays } from './replays.js';
import { simulator } from './simulator.js';
import { sockets } from './sockets.js';
import { opening, scaling } from './storage.js';
import { trades } from './trades.js';

const MEASURES = {
  simulator,
  autopilots,
  sockets,
  hall,
  lab: besideLab,
  'move-cpu': moveCpu,
  halls: manyHalls,
  joining,
  crowd,
  frames,
  thinking,
  opening,
  scaling,
  trades,
  replays,
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(MEASURES);
if (!names.every((name) => Object.hasOwn(MEASURES, name))) {
  console.error(`error: the measures are ${Object.keys(MEASURES).join(', ')}`);
  process.exit(2);
}

console.log(
  `Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0].model}, load ${loadavg()[0].toFixed(1)}\n`,
);
console.log('| Measure | Target | Result | Met | Detail |\n| --- | --- | --- | --- | --- |');
for (const name of names) {
  for (const { measure, value, unit, atLeast, atMost, detail = '' } of await MEASURES[name]()) {
    const met = atLeast === undefined ? value <= atMost : value >= atLeast;
    const target = atLeast === undefined ? `at most ${atMost}` : `at least ${atLeast}`;
    console.log(
      `| ${measure} | ${target} ${unit} | ${Number(value?.toPrecision(3))} | ${met ? 'yes' : 'no'} | ${detail} |`,
    );
    if (!met) process.exitCode = 1;
  }
}
