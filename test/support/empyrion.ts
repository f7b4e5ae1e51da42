import { button } from './browser.ts';
import { labelled, yourMove } from './locators.ts';

export const sheet = (page) => page.getByRole('dialog');
export const lit = (page, place) => labelled(page, place).getByRole('button', { description: 'Playable' });

/** Plays whatever is lit, with the payment that is proposed. */
async function playSomething(page) {
  const own = lit(page, 'Your Citizens').or(labelled(page, /^(?!Firewall).*which you can pay$/));
  const next = (await own.count()) ? own : lit(page, 'The city');
  if (!(await next.count())) {
    await button(page, 'End turn').click();
    return (await sheet(page).count()) && button(page, 'End it anyway').click();
  }
  await next.first().click();
  const rivals = labelled(page, 'Rivals').getByRole('button', { name: /: \d+ resources?, /, disabled: false });
  if (!(await sheet(page).count())) await rivals.first().click();
  const buildings = button(sheet(page), /^Destroy /);
  if (await buildings.count()) return buildings.first().click();
  const pile = page.getByRole('list', { name: 'Discard pile' }).getByRole('button', { disabled: false });
  const commit = button(sheet(page), /^(Build|Recruit|Play)( anyway)?$/);
  if (!(await sheet(page).count())) return;
  while (await commit.isDisabled()) await pile.first().click();
  await commit.click();
}

/** Makes some move, for the question that the prompt words like this. Says if it was a reaction. */
export async function answer(page, asked) {
  if (asked === 'Your Play Phase') await playSomething(page);
  else if (asked === 'Your Resource Phase' || asked.endsWith('lie open')) {
    await labelled(page, 'The city')
      .getByRole('button', { name: /^(Gather|Take) /, disabled: false })
      .first()
      .click();
    if (await sheet(page).count()) await button(page, 'Gather two').click();
  } else {
    await yourMove(page).getByRole('button').first().click();
    return 'reaction';
  }
}
