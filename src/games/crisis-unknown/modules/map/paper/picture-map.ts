import type { Picture } from '../../../../../engine/pictures.ts';
import { GREY, INK, WHITE } from '../../../../../organiser/print/booklet.ts';
import { drawImage } from '../../../../../organiser/print/images.ts';
import { isNation, type KitContext } from '../../../paper/context.ts';
import type { Region } from '../../../public/reference.ts';
import { cityIn } from '../public/combat.ts';
import { captionsOn, FULL_RADIUS, linksOn, radiusOf } from '../ui/spaces.ts';
import type { Chart } from '../ui/surface.ts';

const WATER = '#27506e';
/** How much of the picture is washed out, which saves ink and lifts the spaces off it. */
const WASH = 0.3;

/** The board as screens draw it, in inks that survive a black and white printer. */
export function drawPictureMap(context: KitContext, picture: Picture, chart: Chart): void {
  const { booklet, reference } = context;
  const { pdf } = booklet;
  const { width, height } = chart;
  drawImage(booklet, picture, { x: 0, y: 0, width, height });
  pdf.save().rect(0, 0, width, height).fillOpacity(WASH).fill(WHITE).restore();
  pdf.save().lineJoin('round').lineCap('round');
  const links = linksOn(chart, reference.regions);
  for (const { path } of links) pdf.path(path).lineWidth(6).stroke(WHITE);
  for (const { path, isWet } of links) {
    pdf.save().path(path).lineWidth(2.6);
    if (isWet) pdf.dash(2, { space: 6 });
    pdf.stroke(isWet ? WATER : INK).restore();
  }
  for (const region of reference.regions) drawSpace(context, region, chart);
  pdf.restore();
  for (const { name, at } of captionsOn(chart, reference)) {
    booklet.label(name.toUpperCase(), ...at, { size: 20, font: 'display' });
  }
  for (const { name, anchor } of reference.markets) {
    const [x, y] = chart.pointOf(anchor);
    pdf
      .roundedRect(x - 7, y - 7, 14, 14, 3)
      .lineWidth(2)
      .fillAndStroke(WHITE, INK);
    booklet.label(name, x, y + 18, { size: 11, font: 'bold' });
  }
}

function drawSpace({ booklet, reference, teams }: KitContext, region: Region, chart: Chart): void {
  const { pdf } = booklet;
  const { id, name, terrain, rugged } = region;
  const shape = chart.shapeOf(id);
  const [[x, y], radius] = [shape.centre, radiusOf(shape)];
  const owner = teams.filter(isNation).find(({ homeland }) => homeland.includes(id));
  const isSea = terrain === 'sea';
  pdf
    .path(shape.outline)
    .lineWidth(owner ? 8 : 6)
    .stroke(owner?.colour ?? WHITE);
  pdf
    .path(shape.outline)
    .lineWidth(2)
    .fillAndStroke(rugged ? '#c9c4b8' : isSea ? '#e4edf3' : WHITE, isSea ? WATER : INK);
  const scale = radius / FULL_RADIUS;
  const row = (down: number, tall: number, wide: number): { x: number; y: number; width: number; height: number } => ({
    x: x - (wide * radius) / 2,
    y: y + (down - tall / 2) * radius,
    width: wide * radius,
    height: tall * radius,
  });
  const align = 'center';
  if (owner) booklet.fit(owner.code, row(-0.62, 0.46, 1.1), { size: 19 * scale, font: 'display', align });
  const style = isSea ? ({ font: 'italic', colour: WATER } as const) : ({ font: 'bold' } as const);
  booklet.fit(name, row(0, 0.8, 1.7), { ...style, size: 14 * scale, align });
  const city = cityIn(id, reference);
  if (!city) return;
  const words = `● ${city.name} (${city.start.garrison})`;
  booklet.fit(words, row(0.62, 0.48, 1.3), { size: 10.5 * scale, colour: rugged ? INK : GREY, align });
}
