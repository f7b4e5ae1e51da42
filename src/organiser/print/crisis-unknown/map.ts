import { range } from '../../../engine/lists.ts';
import { clamp } from '../../../games/crisis-unknown/public/lookup.ts';
import type { Region } from '../../../games/crisis-unknown/public/reference.ts';
import { THEATER_NAMES, THEATERS } from '../../../games/crisis-unknown/public/terms.ts';
import { chartOf } from '../../../games/crisis-unknown/ui/map/chart.ts';
import { CONTINENTS } from '../../../games/crisis-unknown/ui/map/lands.ts';
import { HEIGHT, pointOf, WIDTH } from '../../../games/crisis-unknown/ui/map/projection.ts';
import { type Box, below, GREY, INK, inset, type Style, WHITE } from '../booklet.ts';
import { setFlow } from '../flow.ts';
import { isNation, type Setting } from './setting.ts';

const POSTER = { columns: 3, rows: 2 };
const KEY =
  'Letters mark a nation’s homeland, and a dot a neutral city, with its garrison. Grey ground is rugged. Seas are named in italics. The gazetteer lists every border. Drawn from Natural Earth.';

/** The world on one page, then on six to trim and join, and then its borders in words. */
export function printMap(setting: Setting): void {
  const { booklet, reference, names } = setting;
  const page = booklet.sheet('Map', 'The world', true);
  const overview = drawPart(setting, page, { x: 0, y: 0, width: WIDTH, height: HEIGHT }, false);
  booklet.write(`The next six pages join to make this map, with every name. ${KEY}`, below(page, overview + 10), {
    size: 10,
  });
  const [width, height] = [WIDTH / POSTER.columns, HEIGHT / POSTER.rows];
  for (const row of range(POSTER.rows)) {
    for (const column of range(POSTER.columns)) {
      const sheet = booklet.page(`Map, row ${row + 1}, column ${column + 1}. Trim to the frame.`, true);
      drawPart(setting, sheet, { x: column * width, y: row * height, width, height }, true);
    }
  }
  setFlow(booklet, booklet.sheet('Map', 'Gazetteer'), 'Gazetteer', (flow) => {
    for (const theater of THEATERS) {
      flow.heading(THEATER_NAMES[theater]);
      for (const { name, rugged, neighbours } of reference.regions.filter((region) => region.theater === theater)) {
        flow.entry(`${name}${rugged ? ' (rugged)' : ''}:`, neighbours.map(names.region).join(', '));
      }
    }
  });
  printMarkets(setting);
}

/** Returns the height that it took. */
function drawPart(setting: Setting, box: Box, part: Box, detailed: boolean): number {
  const { booklet, reference } = setting;
  const { pdf } = booklet;
  const chart = chartOf(reference.regions);
  const scale = Math.min(box.width / part.width, box.height / part.height);
  const frame = {
    ...box,
    x: box.x + (box.width - part.width * scale) / 2,
    width: part.width * scale,
    height: part.height * scale,
  };
  pdf.save().rect(frame.x, frame.y, frame.width, frame.height).clip();
  pdf.translate(frame.x, frame.y).scale(scale).translate(-part.x, -part.y).lineJoin('round');
  pdf.rect(0, 0, WIDTH, HEIGHT).fill('#e4edf3');
  for (const { id } of reference.regions.filter(({ terrain }) => terrain === 'sea')) pdf.path(chart(id).outline);
  pdf.lineWidth(1).stroke('#5d7f99');
  pdf.path(CONTINENTS).fill('#f4f4f4');
  for (const { id, rugged } of reference.regions.filter(({ terrain }) => terrain === 'land')) {
    pdf
      .path(chart(id).outline)
      .lineWidth(0.7)
      .fillAndStroke(rugged ? '#c9c4b8' : WHITE, INK);
  }
  for (const region of reference.regions) nameRegion(setting, region, detailed);
  pdf.restore();
  booklet.frame(frame, INK, 0.8, 0);
  return frame.height;
}

function nameRegion({ booklet, reference, teams }: Setting, { id, name, terrain }: Region, detailed: boolean): void {
  const {
    centre: [x, y],
    room,
  } = chartOf(reference.regions)(id);
  const owner = teams.filter(isNation).find(({ homeland }) => homeland.includes(id));
  const city = reference.cities.find(({ region }) => region === id);
  const size = detailed ? Math.max(5.2, Math.min(9, room / 7)) : 15;
  const sea: Style = { size, font: 'italic', colour: '#27506e' };
  const words = detailed || terrain === 'sea' ? (name.match(/\S.{0,11}(?=\s|$)|\S+/g) ?? []) : [];
  const lines: [string, Style][] = words.map((word) => [word, terrain === 'sea' ? sea : { size }]);
  if (owner) lines.unshift([owner.code, { size: size * 1.4, font: 'display' }]);
  if (city && detailed) lines.push([`● ${city.name} ${city.start.garrison}`, { size, font: 'bold' }]);
  else if (city) booklet.pdf.circle(...pointOf(city.anchor), 5).fill(INK);
  for (const [row, [text, style]] of lines.entries()) {
    // Near the map's edge a name moves in, so that none of it is cut off.
    booklet.label(
      text,
      clamp(x, size * 3.5, WIDTH - size * 3.5),
      y + (row - (lines.length - 1) / 2) * size * 1.15,
      style,
    );
  }
}

function printMarkets({ booklet, reference: { markets } }: Setting): void {
  const page = booklet.sheet('Map', 'The markets');
  const height = Math.min(70, page.height / markets.length);
  for (const [index, { name, baseCost, theater, start }] of markets.entries()) {
    const row = { ...page, y: page.y + index * height, height: height - 5 };
    const inner = inset(row, 5);
    booklet.frame(row, booklet.look.accent, 1, 6);
    const words = [
      { text: name, font: 'bold' as const },
      { text: `\nBase cost ${baseCost} · ${THEATER_NAMES[theater]}`, colour: GREY },
    ];
    booklet.fit(words, { ...inner, x: inner.x + 4, width: 150 }, { size: 10 });
    const step = Math.min(inner.height, (inner.width - 160) / start.shares);
    for (const share of range(start.shares)) {
      booklet.pdf
        .circle(inner.x + 160 + (share + 0.5) * step, inner.y + inner.height / 2, step / 2 - 2)
        .lineWidth(0.8)
        .stroke(INK);
    }
  }
}
