import { best, count, must, range } from '../../../../../engine/lists.ts';
import { below, GREY, INK, inset, WHITE } from '../../../../../organiser/print/booklet.ts';
import { setFlow } from '../../../../../organiser/print/flow.ts';
import { type Drawing, drawInBox, printPoster } from '../../../../../organiser/print/poster.ts';
import { bold, type Style } from '../../../../../organiser/print/text/style.ts';
import { isNation, type KitContext } from '../../../paper/context.ts';
import { startingShares } from '../../../public/bounds.ts';
import { clamp, idsOf } from '../../../public/lookup.ts';
import { inForce } from '../../../public/numbers.ts';
import type { Market, Region } from '../../../public/reference.ts';
import { phrase } from '../../../public/say.ts';
import { USUAL_OF_A_KIND } from '../../../public/terms.ts';
import { theaterName, theatersOf } from '../../../public/theaters.ts';
import { cityIn } from '../public/combat.ts';
import { earthChart } from '../ui/earth.ts';
import { continents } from '../ui/lands.ts';
import { HEIGHT, pointOf, WIDTH } from '../ui/projection.ts';
import { spacesOn } from '../ui/spaces.ts';
import { pictureSurface } from '../ui/surface.ts';
import { drawPictureMap } from './picture-map.ts';

const KEY = phrase`Letters mark a nation’s homeland, and a dot a neutral city, with its garrison. Grey ground is rugged. Seas are named in italics. The gazetteer lists every border.`;
const EARTH_KEY = 'Drawn from Natural Earth.';
const PICTURE_KEY = 'Lines join regions that border, and a square is a market.';
const PAGES = 6;
const CAPTION_HEIGHT = 44;

/** The world on one page, then on six to trim and join, and then its borders in words. */
export function printMap(context: KitContext): void {
  const { booklet, reference, say } = context;
  const { mapPicture, regions } = reference;
  const chart = mapPicture ? spacesOn(pictureSurface(mapPicture, regions.length), regions) : earthChart(regions);
  const { width, height } = chart;
  const world = (detailed: boolean): Drawing => ({
    width,
    height,
    draw: () => (mapPicture ? drawPictureMap(context, mapPicture, chart) : drawWorld(context, detailed)),
  });
  const page = booklet.sheet('Map', 'The world', true);
  const frame = drawInBox(booklet, world(false), { ...page, height: page.height - CAPTION_HEIGHT });
  booklet.frame(frame, INK, 0.8, 0);
  const caption = say`The next six pages join to make this map, with every name. ${KEY} ${mapPicture ? PICTURE_KEY : EARTH_KEY}`;
  booklet.write(caption, below(page, frame.height + 10), { size: 10 });
  const scaleOf = (columns: number): number =>
    Math.min((columns * page.width) / width, ((PAGES / columns) * page.height) / height);
  const columns = must(best([3, 2, 6, 1], scaleOf));
  printPoster(booklet, 'Map', world(true), columns, PAGES / columns);
  printGazetteer(context);
  printMarkets(context);
}

function printGazetteer({ booklet, reference, names }: KitContext): void {
  const sorted = reference.regions.toSorted((a, b) => a.name.localeCompare(b.name, 'en'));
  const page = booklet.sheet('Map', 'Gazetteer');
  const used = booklet.write('Each region by theater, with its neutral city and the regions that it borders.', page, {
    size: 11,
    font: 'italic',
  });
  setFlow(booklet, below(page, used + 14), 'Map: Gazetteer', (flow) => {
    for (const theater of idsOf(theatersOf(reference))) {
      flow.heading(theaterName(reference, theater));
      for (const { id, name, terrain, rugged, neighbours } of sorted.filter((region) => region.theater === theater)) {
        const marks = [terrain === 'sea' && 'sea', rugged && 'rugged', cityIn(id, reference)?.name];
        const aside = marks.filter(Boolean).join(', ');
        flow.paragraph([
          bold(name),
          { text: aside && ` (${aside})`, font: 'italic' },
          { text: `: ${neighbours.map(names.region).sort().join(', ')}` },
        ]);
      }
    }
  });
}

function drawWorld(context: KitContext, detailed: boolean): void {
  const { booklet, reference } = context;
  const { pdf } = booklet;
  const chart = earthChart(reference.regions);
  pdf.lineJoin('round');
  pdf.rect(0, 0, WIDTH, HEIGHT).fill('#e4edf3');
  for (const { id } of reference.regions.filter(({ terrain }) => terrain === 'sea'))
    pdf.path(chart.shapeOf(id).outline);
  pdf.lineWidth(1).stroke('#5d7f99');
  pdf.path(continents()).fill('#f4f4f4');
  for (const { id, rugged } of reference.regions.filter(({ terrain }) => terrain === 'land')) {
    pdf
      .path(chart.shapeOf(id).outline)
      .lineWidth(0.7)
      .fillAndStroke(rugged ? '#c9c4b8' : WHITE, INK);
  }
  for (const region of reference.regions) nameRegion(context, region, detailed);
}

function nameRegion({ booklet, reference, teams }: KitContext, { id, name, terrain }: Region, detailed: boolean): void {
  const { centre, room } = earthChart(reference.regions).shapeOf(id);
  const [x, y] = centre;
  const owner = teams.filter(isNation).find(({ homeland }) => homeland.includes(id));
  const city = cityIn(id, reference);
  const size = detailed ? Math.max(5.2, Math.min(9, room / 7)) : 15;
  const sea: Style = { size, font: 'italic', colour: '#27506e' };
  const words = detailed || terrain === 'sea' ? (name.match(/\S.{0,11}(?=\s|$)|\S+/g) ?? []) : [];
  const lines: [string, Style][] = words.map((word) => [word, terrain === 'sea' ? sea : { size }]);
  if (owner) lines.unshift([owner.code, { size: size * 1.4, font: 'display' }]);
  if (city && detailed) lines.push([`● ${city.name} ${city.start.garrison}`, { size, font: 'bold' }]);
  else if (city) booklet.pdf.circle(...(city.anchor ? pointOf(city.anchor) : centre), 5).fill(INK);
  for (const [row, [text, style]] of lines.entries()) {
    // Near the map's edge a name moves in, so that none of it is cut off.
    const down = (row - (lines.length - 1) / 2) * size * 1.15;
    booklet.label(text, clamp(x, size * 3.5, WIDTH - size * 3.5), y + down, style);
  }
}

/** A circle for each share that the market has now, or will have with these corporations. */
function printMarkets({ booklet, reference, law, board, teams }: KitContext): void {
  const { markets } = reference;
  const page = booklet.sheet('Map', 'The markets');
  const height = page.height / Math.max(markets.length, USUAL_OF_A_KIND);
  const corporations = count(teams, (team) => !isNation(team));
  const sharesIn = ({ id, start }: Market): number =>
    board?.markets[id]?.length ?? startingShares({ start }, corporations);
  const step = Math.min(height - 15, (page.width - 170) / Math.max(...markets.map(sharesIn)));
  for (const [index, market] of markets.entries()) {
    const row = { ...page, y: page.y + index * height, height: height - 5 };
    const inner = inset(row, 5);
    const cost = Math.max(1, market.baseCost + inForce(law, 'shareCost', null, market.id));
    const words = [
      bold(market.name),
      { text: `\nBase cost ${cost} · ${theaterName(reference, market.theater)}`, colour: GREY },
    ];
    booklet.frame(row, booklet.theme.accent, 1, 6);
    booklet.fit(words, { ...inner, x: inner.x + 4, width: 150 }, { size: 10 });
    for (const share of range(sharesIn(market))) {
      booklet.pdf.circle(inner.x + 160 + (share + 0.5) * step, inner.y + inner.height / 2, step * 0.44);
      booklet.pdf.lineWidth(0.8).stroke(INK);
    }
  }
}
