import { range } from '../../../engine/lists.ts';
import { type Booklet, type Box, below, GREY, INK, inset } from '../../../organiser/print/booklet.ts';
import { drawPicture } from '../../../organiser/print/pictures.ts';
import { MOST_CITY_BIDS } from '../modules/planning/public/types.ts';
import { inForce } from '../public/numbers.ts';
import type { Nation } from '../public/reference.ts';
import { AREA_NAMES, AREAS, type Area } from '../public/terms.ts';
import { AREA_ICONS } from '../ui/parts/icons.ts';
import { drawEmblem, isNation, type KitContext } from './context.ts';

const ROW = 28;

/** One for each nation, to copy for each round. */
export function printPlanningSheets(context: KitContext): void {
  for (const nation of context.peopled.filter(isNation)) printSheet(context, nation);
}

function printSheet({ booklet, law, say }: KitContext, nation: Nation): void {
  const lines: Record<Area, string[]> = {
    military: [say`For the Commander’s orders`],
    diplomacy: [
      `A second vote, for ${inForce(law, 'secondVoteCost', nation.id)}`,
      ...range(MOST_CITY_BIDS).map(() => 'A bid on the city of'),
    ],
    government: [say`Added to your stability`],
    espionage: [say`Taken from the stability of`],
  };
  let page = booklet.sheet('Planning sheet', nation.name);
  drawEmblem(booklet, nation, page.x + page.width - 46, page.y - 66, 46);
  page = below(page, totals(booklet, page, ['Round', say`Stability`, say`Support to spend`]));
  for (const area of AREAS) {
    const rows = [...lines[area], 'Set aside for special operations'];
    const panel = { ...page, height: 38 + rows.length * ROW };
    const [inner, Icon] = [inset(panel, 9), AREA_ICONS[area]];
    booklet.frame(panel, booklet.theme.accent, 1.2, 6);
    drawPicture(booklet, <Icon />, { ...inner, width: 20, height: 20 }, booklet.theme.accent);
    booklet.write(say(AREA_NAMES[area]), { ...inner, x: inner.x + 27 }, { size: 16, font: 'display' });
    booklet.write('Contract to', { ...below(inner, 6), x: inner.x + 250 }, { size: 9, colour: GREY });
    booklet.line(inner.x + 304, inner.y + 17, inner.x + inner.width, inner.y + 17);
    for (const [index, label] of rows.entries()) {
      const row = below(inner, 24 + index * ROW);
      booklet.write(label, below(row, 4), { size: 10 });
      // The blank follows the label, however long the scenario's word in it.
      const blank = Math.max(135, 5.2 * label.length);
      if (label.endsWith(' of')) booklet.line(row.x + blank, row.y + 17, row.x + row.width - 56, row.y + 17);
      booklet.frame({ x: row.x + row.width - 48, y: row.y, width: 48, height: 21 }, INK);
    }
    page = below(page, panel.height + 9);
  }
  totals(booklet, page, ['Crisis relief, once it has broken', 'Partner wanted', say`Support spent in all`]);
}

/** A row of boxes to write in. Returns its height. */
function totals(booklet: Booklet, row: Box, labels: string[]): number {
  const width = (row.width + 9) / labels.length;
  for (const [index, label] of labels.entries()) {
    const box = { x: row.x + index * width, y: row.y, width: width - 9, height: 50 };
    booklet.frame(box, INK, 0.8, 6);
    booklet.write(label, inset(box, 6), { size: 8.5, font: 'bold' });
  }
  return 59;
}
