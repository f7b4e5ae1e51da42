import { labelled, yourMove } from './locators.ts';

export const hand = (page) => labelled(page, /^Your card: /);

/** A card that cannot be played or aimed at opens its close-up instead. */
const lit = (page, name) =>
  page.getByRole('button', { name, pressed: false }).and(page.locator(':not([aria-haspopup])'));

export const playable = (page) => lit(page, /^Your card: /);

export const targets = (page) => lit(page, /^(Position .|Top of the deck|Discard \d+|The card that you are playing): /);

/** What to tap next in a turn: an answer, whatever has lit up, or else a card in hand. */
export async function nextTaps(page) {
  const discards = lit(page, /^(Discard \d+|The card that you are playing): /);
  for (const controls of [yourMove(page).getByRole('button'), discards, targets(page), playable(page)]) {
    if ((await controls.count()) > 0) return controls;
  }
}
