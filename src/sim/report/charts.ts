import { range, sum } from '../../engine/lists.ts';
import type { Cell, Exhibit, Figure } from '../../engine/statistics.ts';
import { type Comparison, type Findings, formatInterval, formatNumber, formatValue, isUnfair } from '../findings.ts';
import { wilson } from '../interval.ts';
import { entriesOf } from '../totals.ts';
import { type Html, html } from './html.ts';

const HISTOGRAM = { width: 400, height: 110, mostTicks: 12 };
const CELL = 24;

const meanOf = ({ total, of }: Figure): number => (of === 0 ? 0 : total / of);

/** A table whose rows are bars, so that it reads without being seen. A sweep has a bar for each value. */
export function barChart({ exhibit, rows }: Comparison, all: readonly Findings[]): Html {
  const figures = rows.flatMap((row) => row.figures).filter((figure) => figure !== undefined);
  const ends = figures.map((figure) =>
    exhibit.type === 'rates' ? wilson(figure.total, figure.of)[1] : meanOf(figure),
  );
  const longest = Math.max(...ends) || 1;
  const body = rows.map(
    ({ label, figures: series }) =>
      html`<tbody>${series.map(
        (figure, index) => html`<tr class="series-${index}">
        ${index === 0 && html`<th scope="rowgroup" rowspan="${series.length}">${label}</th>`}
        <td class="plot"><span class="unseen">${all[index]?.variant}</span>${figure && bar(exhibit, figure, longest)}</td>
        ${figure ? numbers(exhibit, figure) : html`<td class="value">–</td>`}
      </tr>`,
      )}</tbody>`,
  );
  return html`<table aria-label="${exhibit.title}">${body}</table>`;
}

function bar({ type }: Exhibit, figure: Figure, longest: number): Html {
  const percent = (value: number): number => Math.min(100, Math.max(0, (100 * value) / longest));
  const span = (name: string, [from, to]: readonly [number, number]): Html =>
    html`<i class="${name}" style="left:${percent(from).toFixed(2)}%;right:${(100 - percent(to)).toFixed(2)}%"></i>`;
  const { fair, total, of } = figure;
  return html`<div class="track">${[
    fair && Number.isFinite(fair[1]) && span('fair', fair),
    span('bar', [0, meanOf(figure)]),
    type === 'rates' && of > 0 && span('whisker', wilson(total, of)),
  ]}</div>`;
}

function numbers(exhibit: Exhibit, figure: Figure): Html {
  const value = formatValue(exhibit, figure);
  const interval = formatInterval(exhibit, figure);
  return html`<td class="value">${isUnfair(exhibit, figure) ? html`<mark>⚑ ${value}</mark>` : value}</td>
    ${interval && html`<td class="interval">${interval}</td>`}`;
}

/** The share of games that lasted each number of rounds. A sweep's histograms share their scales. */
export function histograms(all: readonly Findings[]): Html[] {
  const { width, height, mostTicks } = HISTOGRAM;
  const lengths = all.map(({ run }) => entriesOf(run.totals.rounds));
  const rounds = lengths.flat().map(([length]) => length);
  if (new Set(rounds).size < 2) return [];
  const [first, last] = [Math.min(...rounds) - 1, Math.max(...rounds) + 1];
  const tallest = Math.max(...lengths.flat().map(([, games]) => games));
  const step = width / (last - first + 1);
  const gap = Math.min(1, step / 8);
  const tickEvery = [1, 2, 5, 10, 20].find((every) => (last - first) / every <= mostTicks) ?? 50;
  const ticks = range(last + 1).filter((round) => round >= first && round % tickEvery === 0);
  return lengths.map((entries, index) => {
    const played = sum(entries.map(([, games]) => games));
    const columns = entries.map(([length, games]) => {
      const tall = (height * games) / tallest;
      return html`<rect x="${(length - first) * step + gap}" y="${height - tall}" width="${step - 2 * gap}" height="${tall}"><title>${length} rounds: ${formatNumber('rates', games / played)}</title></rect>`;
    });
    const labels = ticks.map(
      (round) => html`<text x="${(round - first + 0.5) * step}" y="${height + 14}">${round}</text>`,
    );
    return html`<figure class="series-${index}">${caption(all[index])}
      <svg class="histogram" viewBox="-8 0 ${width + 16} ${height + 18}" role="img" aria-label="Games by their length in rounds">
        ${columns}<path d="M0 ${height}H${width}"/>${labels}
      </svg></figure>`;
  });
}

/** A sweep's maps share one scale of colour. */
export function heatMaps({ exhibit }: Comparison, all: readonly Findings[]): Html {
  const maps = all.map(
    ({ exhibits }) => (exhibits.find(({ title }) => title === exhibit.title)?.figures ?? []) as Cell[],
  );
  const hottest = Math.max(0, ...maps.flat().map(meanOf));
  const width = CELL * (1 + Math.max(0, ...maps.flat().map(({ x }) => x)));
  const height = CELL * (1 + Math.max(0, ...maps.flat().map(({ y }) => y)));
  const square = (cell: Cell): Html => {
    const heat = meanOf(cell) / (hottest || 1);
    return html`<g transform="translate(${cell.x * CELL} ${cell.y * CELL})"><title>${cell.label}: ${formatValue(exhibit, cell)}</title>
      <rect x=".5" y=".5" width="${CELL - 1}" height="${CELL - 1}" rx="2" fill="${heatColour(heat)}"/>
      <text x="${CELL / 2}" y="${CELL / 2 + 2.5}" fill="${heat > 0.55 ? '#fff' : '#3b2a1c'}">${cell.label.split(' ')[0]}</text></g>`;
  };
  return html`${maps.map(
    (cells, index) => html`<figure>${caption(all[index])}
      <svg class="map" viewBox="-4 -4 ${width + 8} ${height + 8}" role="img" aria-label="${exhibit.title}">${cells.map(square)}</svg></figure>`,
  )}<p class="scale">0 <i style="background:linear-gradient(90deg,${[0, 0.25, 0.5, 0.75, 1].map(heatColour).join()})"></i> ${formatNumber('map', hottest)}</p>`;
}

/** From parchment through orange to dark red. */
function heatColour(heat: number): string {
  return `hsl(${(46 - 52 * heat).toFixed(0)} 80% ${(94 - 66 * heat).toFixed(0)}%)`;
}

function caption(findings: Findings | undefined): Html | undefined {
  return findings?.variant ? html`<figcaption>${findings.variant}</figcaption>` : undefined;
}
