import { dot, gridY, lineY, plot, ruleY, text } from '@observablehq/plot';
import type { ReactNode } from 'react';

export interface Series {
  name: string;
  colour: string;
  /** One for each step, from the first. */
  values: readonly number[];
}

const WIDTH = 460;
const HEIGHT = 280;
/** The part of the chart's height that a label takes. */
const LABEL_SHARE = 0.07;

interface LineChartProps {
  title: string;
  /** What the steps are, as in "Round". */
  step: string;
  series: readonly Series[];
}

/** Lines that are named at their ends, so that none is known by its colour alone. It is read out as its figures. */
export function LineChart({ title, step, series }: LineChartProps): ReactNode {
  const figures = series.map(({ name, values }) => `${name}: ${values.join(', ')}`).join('; ');
  return (
    <div
      role="img"
      aria-label={`${title}, by ${step.toLowerCase()}. ${figures}`}
      ref={(box) => box?.replaceChildren(draw(step, series))}
    />
  );
}

function draw(step: string, series: readonly Series[]): Element {
  const points = series.flatMap(({ colour, values }, z) => values.map((y, index) => ({ x: index + 1, y, z, colour })));
  const last = Math.max(1, ...points.map(({ x }) => x));
  const heights = points.map(({ y }) => y);
  const span = Math.max(1, Math.max(0, ...heights) - Math.min(0, ...heights));
  const chart = plot({
    width: WIDTH,
    height: HEIGHT,
    marginRight: 128,
    marginLeft: 44,
    marginBottom: 40,
    style: { width: '100%', maxWidth: '640px', font: 'inherit', fontSize: '13px' },
    x: {
      label: step,
      labelArrow: false,
      labelAnchor: 'center',
      ticks: Math.min(last, 8),
      tickFormat: 'd',
      interval: last <= 8 ? 1 : undefined,
      type: 'linear',
    },
    y: { label: null, ticks: Math.min(span, 5) },
    color: { type: 'identity' },
    marks: [
      gridY({ ticks: Math.min(span, 5) }),
      ruleY([0], { strokeOpacity: 0.5 }),
      lineY(points, { x: 'x', y: 'y', z: 'z', stroke: 'colour', strokeWidth: 2.5 }),
      dot(labelsOf(series, span * LABEL_SHARE), { x: last, y: 'y', fill: 'colour', dx: 11, r: 4 }),
      text(labelsOf(series, span * LABEL_SHARE), {
        x: last,
        y: 'y',
        text: 'name',
        textAnchor: 'start',
        dx: 19,
        lineWidth: 8.5,
        textOverflow: 'ellipsis',
      }),
    ],
  });
  chart.ariaHidden = 'true';
  return chart;
}

/** At the end of each line, moved up as far as it takes to clear the one below. */
function labelsOf(series: readonly Series[], gap: number): { name: string; colour: string; y: number }[] {
  let floor = Number.NEGATIVE_INFINITY;
  return series
    .map(({ name, colour, values }) => ({ name, colour, y: values.at(-1) ?? 0 }))
    .sort((a, b) => a.y - b.y)
    .map((label) => {
      floor = Math.max(label.y, floor + gap);
      return { ...label, y: floor };
    });
}
