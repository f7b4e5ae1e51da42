import { button, saved } from './browser.ts';
import { labelled, yourMove } from './locators.ts';

/** Only a card that can be played has a label, which gives its effect after its name. */
export const playable = (page, name = '') =>
  labelled(page, /^(Your hand|Discarded by .*)$/).getByLabel(new RegExp(`^${name}.*: `));
export const targets = (page) => page.getByRole('button', { description: 'Target' });
const picked = (page) => page.getByRole('button', { name: /, card \d+: /, pressed: true });

export async function nameCountry(page, country) {
  await page.getByLabel('Your country').fill(country);
  await button(page, 'Take office').click();
}

/** Plays the last card that can be played, which is War when there is one, on whatever lights up. Peace is kept back. */
export async function move(page) {
  const card = playable(page, '(?!Peace)').last();
  if (await card.isVisible()) {
    await card.click();
    do await targets(page).first().click();
    while ((await picked(page).count()) && (await targets(page).count()));
    const goAhead = button(page, /^(Declare war|Play it anyway)$/);
    if (await goAhead.isVisible()) await goAhead.click();
  } else await button(yourMove(page), /^(Pass|End turn|Play none)$/).click();
  await saved(page);
}
