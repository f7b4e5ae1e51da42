import { expect, test } from 'vitest';
import { scenario } from '../../../scenario/index.ts';
import { earthChart } from './earth.ts';
import { frame, tappable } from './framing.ts';

const SMALL_PHONE = [360, 400];

test('a view of any region leaves 44 pixels to every region in it', () => {
  const chart = earthChart(scenario.regions);
  const shapes = scenario.regions.map(({ id }) => chart.shapeOf(id));
  for (const { centre } of shapes) {
    const { x, y, scale } = tappable(frame(chart, [centre], SMALL_PHONE), shapes, SMALL_PHONE);
    const inView = shapes.filter(
      ({ centre }) => Math.abs(centre[0] - x) * scale <= 180 && Math.abs(centre[1] - y) * scale <= 200,
    );
    expect(Math.min(...inView.map(({ room }) => room * scale))).toBeGreaterThan(43.99);
  }
});
