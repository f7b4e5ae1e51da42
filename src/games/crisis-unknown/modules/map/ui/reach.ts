import { best } from '../../../../../engine/lists.ts';

/** A finger's width, in pixels. */
export const FINGER = 44;

/**
 * What a tap on the map was meant for. A counter or a flag answers within a finger's width, however small it is drawn,
 * and of several in reach the nearest does.
 */
export function meantBy(chart: Element, target: Element, x: number, y: number): SVGElement | null {
  const distance = (face: Element): number => {
    const { left, top, width, height } = face.getBoundingClientRect();
    return Math.max(Math.abs(left + width / 2 - x), Math.abs(top + height / 2 - y));
  };
  const faces = [...chart.querySelectorAll('[data-unit] .cu-counter > rect, .cu-flag rect')];
  const inReach = target.closest('.cu-piece, .cu-flag') ? [] : faces.filter((face) => distance(face) <= FINGER / 2);
  return (best(inReach, (face) => -distance(face)) ?? target).closest('[data-region]');
}
