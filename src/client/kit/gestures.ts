/** The slowest double tap is 300 ms from one release to the next touch. */
const GESTURE_MS = 350;
/** A second tap lands within a fingertip of the first. */
const SHIELD_PX = 64;
/** How long a finger takes to stop, once the screen has changed under it. */
const ON_ITS_WAY_MS = 500;

const CONTROLS =
  'button, a, label, summary, svg, [role="button"], [role="tab"], [type="radio"], [type="checkbox"], .sheet-overlay';
const FIELDS = 'textarea, select, input:not([type="radio"], [type="checkbox"])';

/** Spread it on a control that is meant to be tapped several times in a row, and that makes no move by being so. */
export const REPEATS = { 'data-repeats': '' };

/**
 * Makes one gesture answer one question, on every screen. The second tap of a pair reaches nothing, whatever has appeared
 * there, moved there or changed its meaning. It is known by when and where the finger came down, so a busy phone that
 * gets to it late still knows it. An unseen shield also covers the spot meanwhile, so that nothing there looks pressed.
 * Taps elsewhere are not delayed, and a control that `REPEATS` takes every tap for as long as it stays under the finger.
 */
export function guardGestures(): void {
  const shield = makeShield();
  let first: { tap: MouseEvent; repeater: Element | null } | undefined;
  /** What the finger came down on, which may have moved away by the time that it lifts. */
  let target: EventTarget | null = null;
  let isSecond = false;
  let timer: number | undefined;
  const tapped = (tap: MouseEvent): void => {
    const { clientX, clientY } = tap;
    if (!(target instanceof Element) || target.closest(FIELDS) || !target.closest(CONTROLS)) return;
    first = { tap, repeater: target.closest('[data-repeats]') };
    if (first.repeater) return;
    Object.assign(shield.style, { left: `${clientX - SHIELD_PX / 2}px`, top: `${clientY - SHIELD_PX / 2}px` });
    document.body.append(shield);
    clearTimeout(timer);
    timer = window.setTimeout(() => shield.remove(), GESTURE_MS);
  };
  const follows = (press: PointerEvent): boolean => {
    if (!first) return false;
    const { clientX, clientY, timeStamp } = first.tap;
    const near = Math.hypot(press.clientX - clientX, press.clientY - clientY) < SHIELD_PX / 2;
    return (
      near &&
      press.timeStamp - timeStamp < GESTURE_MS &&
      !first.repeater?.contains(document.elementFromPoint(clientX, clientY))
    );
  };
  const sift = (event: MouseEvent): void => {
    if (event instanceof PointerEvent && event.type === 'pointerdown')
      [target, isSecond] = [event.target, follows(event)];
    // A key's click has no place.
    if (event.type === 'click' && event.detail === 0) return;
    if (isSecond) {
      event.stopPropagation();
      if (event.type !== 'pointerdown') event.preventDefault();
    } else if (event.type === 'mouseup' || event.type === 'click') tapped(event);
  };
  for (const type of ['pointerdown', 'mousedown', 'mouseup', 'click'] as const) addEventListener(type, sift, true);
  guardKeys();
}

/** For something that appears unasked: covers the whole screen until a tap that was already on its way has landed. */
export function shieldScreen(): void {
  const shield = makeShield();
  Object.assign(shield.style, { inset: '0', width: 'auto', height: 'auto', borderRadius: '0' });
  let timer: number | undefined;
  const lower = (ms: number): void => {
    timer = window.setTimeout(() => shield.remove(), ms);
  };
  shield.addEventListener('pointerdown', () => clearTimeout(timer));
  for (const type of ['pointerup', 'pointercancel']) shield.addEventListener(type, () => lower(GESTURE_MS));
  document.body.append(shield);
  lower(ON_ITS_WAY_MS);
}

/** Its events go no further, or a sheet would take them for a tap outside it. */
function makeShield(): HTMLElement {
  const shield = document.createElement('div');
  shield.className = 'tap-shield';
  Object.assign(shield.style, { width: `${SHIELD_PX}px`, height: `${SHIELD_PX}px` });
  for (const type of ['pointerdown', 'mousedown', 'click']) {
    shield.addEventListener(type, (event) => {
      event.stopPropagation();
      if (type === 'mousedown') event.preventDefault();
    });
  }
  return shield;
}

/** The same for Enter or Space, pressed twice on one control or held down. */
function guardKeys(): void {
  let last: { target: EventTarget | null; at: number } | undefined;
  const pressed = (press: KeyboardEvent): void => {
    const { key, target, timeStamp, repeat } = press;
    const activates = (key === 'Enter' || key === ' ') && target instanceof Element && target.matches(CONTROLS);
    if (!activates || target.matches(FIELDS) || target.closest('[data-repeats]')) last = undefined;
    else if (repeat || (last?.target === target && timeStamp - last.at < GESTURE_MS)) {
      press.preventDefault();
      press.stopPropagation();
    } else last = { target, at: timeStamp };
  };
  addEventListener('keydown', pressed, true);
}
