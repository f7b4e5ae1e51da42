import { expect } from 'vitest';
import { seededRng } from '../../src/engine/rng.ts';
import { crisisUnknown } from '../../src/games/crisis-unknown/game.ts';
import { button, saved } from './browser.ts';
import { ready } from './crisis-unknown.ts';
import { labelled, yourMove } from './locators.ts';
import { nextTaps } from './partnerships.ts';
import { Device } from './socket.ts';

/** A person at a socket, who makes the first legal move whenever play waits for them. Resolves as the game ends. */
export async function playBySocket(script, seat) {
  const device = await Device.at(script, script.tokens[seat]);
  const rng = seededRng(seat);
  for (let moves = 0; !device.parts.table.outcome; ) {
    const decision = device.parts[`asks:${seat}`]?.find(({ optional }) => !optional);
    if (decision) {
      const [action] = crisisUnknown.candidates(decision.ask, rng, device.parts.reference);
      const answer = await device.move({ id: `${seat}:${moves++}`, decision: decision.id, action });
      if (answer?.type === 'refused') expect(answer.error.code).toBe('stale');
      if (!answer) return;
    } else if (!(await device.next(({ type }) => type === 'update'))) return;
  }
}

export const stepRows = (page) => labelled(page, 'Your steps').getByRole('listitem');
export const autopilot = (page, step) => page.getByRole('switch', { name: `Autopilot for ${step}` });

/** Takes the way on that the screen offers, which must lead to this step. */
export async function next(page, step) {
  await button(page, step ? new RegExp(`^Next: ${step}`) : 'Next').click();
  await labelled(page, `${step ?? 'Steps'} screen`).waitFor();
}

/** Passes over whatever steps are left, which ends at the list's own Ready. A pointer's taps would count as one. */
export async function passTheRest(page) {
  const onward = button(page, /^Next/);
  while (await onward.isVisible()) await onward.dispatchEvent('click');
  await page.getByText('That is every step').waitFor();
  await ready(page);
}

/** Plays a pair's card game to its end, with whatever lights up first. */
export async function negotiate(page) {
  const outcome = page.getByText(/^The deal (is struck|falls through)$/);
  for (;;) {
    await outcome.or(yourMove(page)).waitFor();
    if (await outcome.isVisible()) return;
    await (await nextTaps(page))?.first().dispatchEvent('click');
    await saved(page);
  }
}
