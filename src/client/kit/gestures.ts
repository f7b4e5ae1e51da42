/** The slowest double tap is 300 ms from one release to the next touch. */
const GESTURE_MS = 350;
/** A second tap lands within a fingertip of the first. */
const SHIELD_PX = 64;
const LIFT_MS = 60;
/** How long a finger takes to stop, once the screen has changed under it. */
const ON_ITS_WAY_MS = 500;

const CONTROLS =
  'button, a, label, summary, svg, [role="button"], [role="tab"], [type="radio"], [type="checkbox"], .sheet-overlay';
const FIELDS = 'textarea, select, input:not([type="radio"], [type="checkbox"])';

/** Spread it on a control that is meant to be tapped several times in a row, and that makes no move by being so. */
export const REPEATS = { 'data-repeats': '' };

/**
 * Makes one gesture answer one question, on every screen. After a tap, an unseen shield covers that spot for a moment,
 * so the second tap of a pair reaches nothing, whatever has appeared there, moved there or changed its meaning. Taps
 * elsewhere are not delayed. A control that `REPEATS` is left uncovered for as long as it stays under the finger.
 */
export function guardGestures(): void {
  const shield = makeShield();
  let endsAt = 0;
  let watching = 0;
  let timer: number | undefined;
  const lower = (ms: number): void => {
    clearTimeout(timer);
    timer = window.setTimeout(() => shield.remove(), ms);
  };
  const raise = ({ clientX, clientY }: MouseEvent): void => {
    Object.assign(shield.style, { left: `${clientX - SHIELD_PX / 2}px`, top: `${clientY - SHIELD_PX / 2}px` });
    document.body.append(shield);
    lower(endsAt - performance.now());
  };
  const tapped = (tap: MouseEvent): void => {
    const { target } = tap;
    if (!(target instanceof Element) || target.closest(FIELDS) || !target.closest(CONTROLS)) return;
    endsAt = performance.now() + GESTURE_MS;
    cancelAnimationFrame(watching);
    const repeater = target.closest('[data-repeats]');
    const watch = (): void => {
      if (!repeater?.contains(document.elementFromPoint(tap.clientX, tap.clientY))) raise(tap);
      else if (performance.now() < endsAt) watching = requestAnimationFrame(watch);
    };
    watch();
  };
  // A key's click has no place, and a mouse closes a sheet as it goes down, with no click to follow.
  addEventListener('click', (click) => click.detail > 0 && tapped(click), true);
  const pressed = (press: PointerEvent): unknown =>
    press.pointerType === 'mouse' &&
    press.target instanceof Element &&
    press.target.matches('.sheet-overlay') &&
    tapped(press);
  addEventListener('pointerdown', pressed, true);

  // A finger that is down keeps the shield up, since its tap goes to whatever is there when it lifts.
  shield.addEventListener('pointerdown', () => clearTimeout(timer));
  const lifted = (): unknown => shield.isConnected && lower(Math.max(LIFT_MS, endsAt - performance.now()));
  addEventListener('pointerup', lifted, true);
  addEventListener('pointercancel', lifted, true);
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
