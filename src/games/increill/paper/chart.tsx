import { at, range } from '../../../engine/lists.ts';
import { type Booklet, GREY, INK, WHITE } from '../../../organiser/print/booklet.ts';
import { type Paint, shapePainter } from '../../../organiser/print/pictures.ts';
import type { Drawing } from '../../../organiser/print/poster.ts';
import { bold, type Run, type Style } from '../../../organiser/print/text/style.ts';
import type { Atlas } from '../public/atlas.ts';
import { COLUMNS, type Point } from '../public/grid.ts';
import { HAZARD_NAMES, SPREADING_ROUND } from '../public/tables.ts';
import type { Lettering } from '../public/types.ts';
import { shorelines } from '../ui/chart/coastline.ts';
import { centreOf, extentOf, lineThrough, MARGIN, onChart, squares } from '../ui/chart/geometry.ts';
import { CompassRose, Cone, Fort, Hut, Peak, Serpent, Ship, Tree } from '../ui/chart/glyphs.tsx';

const PAINTS: Record<string, Paint> = {
  'inc-paper': [WHITE, 0.8],
  'inc-shade': ['#b5b5b5', 0],
  'inc-pen': [null, 1.2],
  'inc-hatch': [null, 0.7],
  'inc-basalt': ['#8c8580', 1.2],
  'inc-lava': ['#8f1d0c', 0],
  'inc-solid': [INK, 0],
  'inc-roof': [INK, 0],
  'inc-leaves': ['#cfdcc3', 0.8],
};

const LETTERING: Record<Lettering['style'], Style | undefined> = {
  title: { size: 60, font: 'display' },
  land: { size: 28, font: 'display' },
  sea: { size: 17, font: 'italic', colour: GREY },
  fault: { size: 14, font: 'bold' },
  feature: undefined,
};

export const CHART_KEY: Run[] = Object.entries({
  'Corner number': 'What mapping the tile scores.',
  'N, E, S, W': 'The tsunami that reaches the tile.',
  'Heavy line': 'A fault, on every tile that it runs through.',
  Peaks: 'Mountains, which a landslide can close.',
  'Numbered hut': 'A shelter site. Draw one of the numbers by lot.',
  Dashes: 'A strait, always open.',
  Dots: `A crossing, open from round ${SPREADING_ROUND}.`,
  'Star fort': 'The Hold.',
  'Small flag': 'The camp for a rolled start.',
}).flatMap(([mark, meaning]) => [bold(mark), { text: `\n${meaning}\n\n\n` }]);

/** The screens' chart, with everything that they tell on a tap written on it. */
export function chartOf(booklet: Booklet, atlas: Atlas): Drawing {
  const { width, height } = extentOf(atlas.map);
  const draw = (): void => {
    drawLand(booklet, atlas);
    drawFeatures(booklet, atlas);
    drawLettering(booklet, atlas);
  };
  return { width, height, draw };
}

function drawLand(booklet: Booklet, { map, tiles }: Atlas): void {
  const { pdf } = booklet;
  const { width, height, columns, rows } = extentOf(map);
  const rim = MARGIN * 0.42;
  pdf
    .rect(rim, rim, width - 2 * rim, height - 2 * rim)
    .lineWidth(2)
    .fillAndStroke('#e4edf1', INK);
  pdf.rect(1, 1, width - 2, height - 2).stroke(INK);
  const [far = '', near = '', shore = ''] = shorelines(tiles, [0.26, 0.12, 0]);
  pdf.path(far).path(near).lineWidth(0.7).stroke('#8fa5b0');
  pdf.path(shore).lineWidth(2).fillAndStroke(WHITE, INK, 'even-odd');
  pdf.path(squares(tiles)).lineWidth(0.6).stroke('#8a8a8a');
  const style: Style = { size: 14, font: 'bold' };
  for (const x of range(columns)) booklet.label(COLUMNS.charAt(x), centreOf({ x, y: 0 }).x, rim / 2 + 1, style);
  for (const y of range(rows)) booklet.label(`${y + 1}`, rim / 2 + 1, centreOf({ x: 0, y }).y, style);
}

function drawFeatures(booklet: Booklet, atlas: Atlas): void {
  const { pdf } = booklet;
  const { map } = atlas;
  const paintShapes = shapePainter(booklet, PAINTS);
  const centre = (tile: string): Point => centreOf(atlas.tile(tile));
  for (const [passages, dash, space, weight] of [
    [map.straits, 11, 7, 2.5],
    [map.crossings, 0.1, 9, 4.5],
  ] as const) {
    for (const { from, to } of passages) pdf.path(lineThrough([centre(from), centre(to)]));
    if (passages.length > 0) pdf.save().lineCap('round').dash(dash, { space }).lineWidth(weight).stroke(INK).restore();
  }
  for (const { x, y } of map.forests.flatMap(({ tiles }) => tiles.map(centre))) {
    for (const side of [-9, 9]) paintShapes(<Tree />, x + side, y + side / 3 + 4);
  }
  for (const { x, y } of map.ranges.flatMap(({ tiles }) => tiles.map(centre))) paintShapes(<Peak />, x, y + 6, 1.3);
  for (const fault of Object.values(map.faults).map((tiles) => lineThrough(tiles.map(centre)))) {
    pdf.save().path(fault).lineCap('round').lineJoin('round').lineWidth(7).stroke('#6b1608').restore();
  }
  for (const { x, y } of Object.values(map.volcanoes).map(centre)) paintShapes(<Cone />, x, y + 4, 0.9);
  for (const [index, { tile }] of map.shelters.entries()) {
    const { x, y } = centre(tile);
    paintShapes(<Hut />, x - 6, y + 16, 1.4);
    booklet.label(`${index + 1}`, x + 17, y + 18, { size: 13, font: 'italic' });
  }
  for (const { x, y } of Object.values(map.camps).map(centre))
    pdf.path(`M${x - 25} ${y + 26}v-20l13 5l-11 4v11z`).fill(INK);
  paintShapes(<Fort />, centreOf(atlas.hold).x, centreOf(atlas.hold).y);
  const ornaments = { compass: <CompassRose />, ship: <Ship />, serpent: <Serpent /> };
  for (const name of ['compass', 'ship', 'serpent'] as const) {
    const { x, y } = onChart(map.ornaments[name]);
    paintShapes(ornaments[name], x, y, 0.85);
  }
}

function drawLettering(booklet: Booklet, { map, tiles, hazards }: Atlas): void {
  for (const tile of tiles.filter(({ points }) => points > 0)) {
    const { x, y } = onChart(tile);
    const coasts = hazards.filter(({ kind, kills }) => kind === 'tsunami' && kills.has(tile));
    const letters = coasts.map(({ id }) => id.charAt(0).toUpperCase()).join('');
    booklet.label(`${tile.points}`, x + 11, y + 12, { size: 15, font: 'bold' });
    if (letters)
      booklet.label(letters, x + 52 - letters.length * 4, y + 12, { size: 13, font: 'bold', colour: '#174a6b' });
  }
  for (const volcano of hazards.filter(({ kind }) => kind === 'eruption')) {
    const { x, y } = centreOf(at(volcano.tiles, 0));
    booklet.label(HAZARD_NAMES[volcano.id], x, y + 26, { size: 12, font: 'bold' });
  }
  for (const { text, style, angle, ...place } of map.lettering) {
    const [{ x, y }, pen] = [onChart(place), LETTERING[style]];
    if (pen) booklet.label(text, x, y - pen.size * 0.3, pen, angle);
  }
}
