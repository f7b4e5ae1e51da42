// Draws the map of The Long Dusk round its regions, and puts the picture into the scenario. Run it after moving a region.
import { readFileSync, writeFileSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { findChromium } from './chromium.js';

const FILE = new URL('../examples/scenarios/crisis-unknown.long-dusk.json', import.meta.url);

/** Runs in a page, for its canvas and its WebP encoder. The sun is beyond the top edge, and the ice at the bottom. */
function draw(regions) {
  const [WIDTH, HEIGHT] = [1600, 900];
  const LAND = [
    [0, [226, 170, 96]],
    [0.16, [186, 112, 62]],
    [0.33, [112, 84, 58]],
    [0.5, [72, 76, 62]],
    [0.68, [62, 60, 92]],
    [0.84, [62, 76, 120]],
    [1, [112, 134, 176]],
  ];
  const SEA = [
    [0.36, [70, 62, 84]],
    [0.5, [24, 52, 78]],
    [0.64, [14, 28, 58]],
  ];
  const mix = (a, b, share) => a + (b - a) * share;
  const shadeAt = (stops, down) => {
    const next = stops.findIndex(([at]) => at > down);
    if (next <= 0) return stops.at(next)[1];
    const [[from, first], [to, second]] = [stops[next - 1], stops[next]];
    return first.map((part, index) => mix(part, second[index], (down - from) / (to - from)));
  };
  const lattice = (x, y) => {
    const bits = Math.imul(Math.imul(x, 374761393) + Math.imul(y, 668265263), 1274126177);
    return (Math.imul(bits ^ (bits >>> 15), 2246822519) >>> 0) / 2 ** 32 - 0.5;
  };
  const smooth = (x, y) => {
    const [left, top] = [Math.floor(x), Math.floor(y)];
    const [across, down] = [x - left, y - top].map((part) => part * part * (3 - 2 * part));
    const row = (line) => mix(lattice(left, line), lattice(left + 1, line), across);
    return mix(row(top), row(top + 1), down);
  };
  const noise = (x, y) => [1, 2, 4, 8].reduce((sum, pitch) => sum + smooth(x * pitch, y * pitch) / pitch, 0);
  const sites = regions.map(({ anchor, ...region }) => ({
    ...region,
    x: (anchor[0] * WIDTH) / 100,
    y: (anchor[1] * HEIGHT) / 100,
  }));
  const isSea = ({ terrain }) => terrain === 'sea';
  const ids = new Set(sites.filter(isSea).map(({ id }) => id));
  const isIsland = (site) => !isSea(site) && site.neighbours.every((id) => ids.has(id));
  const [seas, islands] = [sites.filter(isSea), sites.filter(isIsland)];
  const [mainland, peaks] = [
    sites.filter((site) => !isSea(site) && !isIsland(site)),
    sites.filter((site) => site.rugged),
  ];
  const nearest = (among, x, y, stretch = 1) =>
    among.reduce((least, site) => Math.min(least, Math.hypot((site.x - x) / stretch, site.y - y)), WIDTH);

  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  const context = canvas.getContext('2d');
  const image = context.createImageData(WIDTH, HEIGHT);
  for (let y = 0; y < HEIGHT; y++) {
    for (let x = 0; x < WIDTH; x++) {
      const wander = noise(x / 110, y / 110);
      const shore = (nearest(seas, x, y, 3) - nearest(mainland, x, y, 3)) / 2;
      const inland = Math.max(shore + 34 * wander, 50 - nearest(islands, x, y) + 22 * wander);
      const relief = noise(x / 70, y / 70 + 9) - noise(x / 70, (y - 4) / 70 + 9);
      const roughness = 70 + 330 * Math.max(0, 1 - nearest(peaks, x, y, 1.6) / 120);
      const land = shadeAt(LAND, y / HEIGHT + 0.05 * wander).map((part) => part + relief * roughness);
      const surf = 34 * Math.exp(Math.min(0, inland) / 9);
      const sea = shadeAt(SEA, y / HEIGHT).map((part) => part + surf + 9 * smooth(x / 46, y / 4));
      const dry = Math.min(1, Math.max(0, inland / 1.5 + 0.5));
      image.data.set([...sea.map((part, index) => mix(part, land[index], dry)), 255], 4 * (y * WIDTH + x));
    }
  }
  context.putImageData(image, 0, 0);
  return canvas.toDataURL('image/webp', 0.8);
}

const text = readFileSync(FILE, 'utf8');
const browser = await chromium.launch({ executablePath: await findChromium() });
try {
  const picture = await (await browser.newPage()).evaluate(draw, JSON.parse(text).regions);
  writeFileSync(FILE, text.replace(/("mapPicture": ")[^"]*/, `$1${picture}`));
} finally {
  await browser.close();
}
