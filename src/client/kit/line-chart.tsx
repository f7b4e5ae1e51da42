import { dot, gridY, lineY, plot, ruleY, text } from '@observablehq/plot';
import type { ReactNode } from 'react';

export interface Series {
  name: string;
  colour: string;
  /** One for each step, from the first. */
  values: readonly number[];
}

const HEIGHT = 240;
/** A page that is being written to a file has no layout to measure. */
const UNMEASURED_WIDTH = 460;
/** The most of the width that the labels may take beside the lines. */
const LABEL_WIDTH_SHARE = 0.5;
const LABEL_INDENT = 19;
const FONT_SIZE = 12;
/** A generous average, in pixels. */
const LETTER_WIDTH = 7;
/** The part of the chart's height that a label takes. */
const LABEL_SHARE = 0.08;

export interface LineChartProps {
  title: string;
  /** What the steps are, as in "Round". */
  step: string;
  series: readonly Series[];
}

/** Lines that are named at their ends, so that none is known by its colour alone. It is read out as its figures. */
export function LineChart({ title, step, series }: LineChartProps): ReactNode {
  const figures = series.map(({ name, values }) => `${name}: ${values.join(', ')}`).join('; ');
  const follow = (box: HTMLDivElement): (() => void) => {
    let drawn = 0;
    const redraw = (): void => {
      const width = box.clientWidth || UNMEASURED_WIDTH;
      if (width !== drawn) box.replaceChildren(draw(step, series, width));
      drawn = width;
    };
    redraw();
    const observer = new ResizeObserver(redraw);
    observer.observe(box);
    return () => observer.disconnect();
  };
  return (
    <div
      role="img"
      aria-label={`${title}, by ${step.toLowerCase()}. ${figures}`}
      style={{ height: HEIGHT, contain: 'size' }}
      ref={follow}
    />
  );
}

/** It is drawn at the size that it is shown, so that its type is the same on a phone and a laptop. */
function draw(step: string, series: readonly Series[], width: number): Element {
  const letters = Math.max(0, ...series.map(({ name }) => name.length)) + 1;
  const labelWidth = Math.min(LABEL_INDENT + letters * LETTER_WIDTH, width * LABEL_WIDTH_SHARE);
  const points = series.flatMap(({ colour, values }, z) => values.map((y, index) => ({ x: index + 1, y, z, colour })));
  const last = Math.max(1, ...points.map(({ x }) => x));
  const heights = points.map(({ y }) => y);
  const span = Math.max(1, Math.max(0, ...heights) - Math.min(0, ...heights));
  const chart = plot({
    width,
    height: HEIGHT,
    marginRight: labelWidth,
    marginLeft: 42,
    marginBottom: 36,
    style: { font: 'inherit', fontSize: `${FONT_SIZE}px` },
    x: {
      label: step,
      labelArrow: false,
      labelAnchor: 'center',
      ticks: Math.min(last, Math.floor(width / 64)),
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
        dx: LABEL_INDENT,
        lineWidth: (width * LABEL_WIDTH_SHARE - LABEL_INDENT) / FONT_SIZE,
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
