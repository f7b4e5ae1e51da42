import { expect } from 'vitest';
import { drawn } from './locators.ts';

const frameOf = (page) => drawn(page, '.pan-zoom').boundingBox();
const zoomOf = (page) =>
  drawn(page, '.pan-zoom > svg > g').evaluate((drawing) => drawing.transform.baseVal.consolidate()?.matrix.a ?? 1);

/** Fingers that come down at these points, move to those, and lift. */
export async function touch(page, from, to) {
  const screen = await page.context().newCDPSession(page);
  const send = (type, points) =>
    screen.send('Input.dispatchTouchEvent', { type, touchPoints: points.map((point, id) => ({ ...point, id })) });
  await send('touchStart', from);
  await send('touchMove', to);
  await send('touchEnd', []);
  await screen.detach();
}

export async function middleOf(piece) {
  const { x, y, width, height } = await piece.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** The map is as wide as the screen, and well over half as high, with nothing scrolled. */
export async function expectRoom(page) {
  const [screen, { y, width, height }] = [page.viewportSize(), await frameOf(page)];
  expect(await page.getByRole('timer').count()).toBeGreaterThan(0);
  expect(width).toBe(screen.width);
  expect(height / screen.height).toBeGreaterThan(0.54);
  expect(y + height).toBeLessThan(screen.height);
}

/** The side of the smallest of these pieces whose middle is in the map's frame, to the nearest pixel. */
export async function smallestInView(page, selector) {
  const frame = await frameOf(page);
  const boxes = await drawn(page, selector).evaluateAll((all) =>
    all.map((one) => one.getBoundingClientRect().toJSON()),
  );
  const inside = (middle, start, length) => middle > start && middle < start + length;
  const sides = boxes
    .filter(
      ({ x, y, width, height }) =>
        inside(x + width / 2, frame.x, frame.width) && inside(y + height / 2, frame.y, frame.height),
    )
    .map(({ width, height }) => Math.min(width, height));
  return sides.length > 0 ? Math.round(Math.min(...sides)) : 0;
}

/** Spreads two fingers, one of which starts on a piece. The map zooms by as much, and no tap is taken. */
export async function expectPinch(page, piece) {
  await page.evaluate(() => addEventListener('click', () => document.body.setAttribute('data-tapped', ''), true));
  const [{ x, y }, before] = [await middleOf(piece), await zoomOf(page)];
  const fingers = (...offsets) => offsets.map((offset) => ({ x: x + offset, y }));
  await touch(page, fingers(0, -80), fingers(20, -100));
  await expect.poll(async () => (await zoomOf(page)) / before).toBeCloseTo(1.5, 1);
  expect(await page.locator('[data-tapped]').count()).toBe(0);
}

/** Each corner of the drawing can be dragged out from under whatever floats over the map. */
export async function expectCornersToClear(page) {
  const middle = await middleOf(drawn(page, '.pan-zoom'));
  for (const [east, south] of [
    [0, 0],
    [1, 1],
  ]) {
    await touch(page, [middle], [{ x: middle.x + (east ? -9000 : 9000), y: middle.y + (south ? -9000 : 9000) }]);
    const isClear = (frame, [east, south]) => {
      const { width, height } = frame.viewBox.baseVal;
      const { x, y } = new DOMPoint(east * width, south * height).matrixTransform(frame.firstChild.getScreenCTM());
      return frame.contains(document.elementFromPoint(x, y));
    };
    await expect.poll(() => drawn(page, '.pan-zoom > svg').evaluate(isClear, [east, south])).toBe(true);
  }
}

/** Zoomed all the way out, wherever it had been dragged, the whole drawing is in its frame. */
export async function expectWholeOnceZoomedOut(page) {
  const { x, y } = await middleOf(drawn(page, '.pan-zoom'));
  const fingers = (apart) => [-apart, apart].map((offset) => ({ x: x + offset, y }));
  await touch(page, fingers(150), fingers(5));
  const shift = (drawing) => {
    const { a = 1, e = 0, f = 0 } = drawing.transform.baseVal.consolidate()?.matrix ?? {};
    return Math.abs(a - 1) + Math.abs(e) + Math.abs(f);
  };
  await expect.poll(() => drawn(page, '.pan-zoom > svg > g').evaluate(shift)).toBeCloseTo(0);
}
