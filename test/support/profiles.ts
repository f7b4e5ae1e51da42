import { sharedBrowser } from './chromium.ts';
import { Tab, watch } from './tabs.ts';

/**
 * Browser contexts are lent to one device after another, and emptied between them. Each has a tab that stays open and keeps
 * its process alive, so it fetches and compiles the client once. That is half the cost of opening a page.
 */
const profiles = [];

/** A false clock stays with its context for good. It also misdates events, so that any two taps on one spot seem a double tap. */
const CLOCK_SETTERS = ['install', 'fastForward', 'pauseAt', 'resume', 'runFor', 'setFixedTime', 'setSystemTime'];

const tabsOf = ({ context, keeper, tab }) =>
  context.pages().filter((page) => page !== keeper && (page !== tab?.page || tab.isLent));

const isFree = (profile) =>
  !profile.opening && !profile.isSpoiled && !profile.keeper.isClosed() && tabsOf(profile).length === 0;

async function newProfile(origin, touch) {
  const context = await (await sharedBrowser()).newContext({ baseURL: origin, hasTouch: touch });
  context.setDefaultTimeout(30_000);
  const keeper = await context.newPage();
  await keeper.route('**/blank', (route) => route.fulfill({ contentType: 'text/html', body: '' }), { times: 1 });
  await keeper.goto('/blank');
  const profile = { origin, touch, context, keeper };
  for (const method of CLOCK_SETTERS) watch(context.clock, method, () => (profile.isSpoiled = true));
  return profile;
}

/** A tab in a profile that has no other, and stores only these items. A `cold` one has nothing in its cache either. */
export async function newTab(origin, { touch, cold, stored }) {
  const suits = (one) => one.origin === origin && one.touch === touch && isFree(one);
  const profile = (!cold && profiles.find(suits)) || (await newProfile(origin, touch));
  if (!profiles.includes(profile)) profiles.push(profile);
  profile.opening = true;
  profile.cold = cold;
  await profile.keeper.evaluate(async (items) => {
    // Requests to a database are served in order, so the next page's wait for this.
    for (const { name } of await indexedDB.databases()) indexedDB.deleteDatabase(name);
    localStorage.clear();
    Object.assign(localStorage, items);
  }, stored);
  if (!profile.tab || profile.tab.page.isClosed()) profile.tab = await Tab.open(profile.context);
  const page = await profile.tab.lend();
  profile.opening = false;
  return page;
}

/** What each open tab shows, as a screen reader has it, for a failure that nobody was there to see. */
export function describeTabs() {
  const describe = (page) => page.locator('body').ariaSnapshot({ timeout: 5000 }).catch(String);
  return Promise.all(profiles.flatMap(tabsOf).map(async (page) => `${page.url()}\n${await describe(page)}`));
}

/** Closes every tab that a test opened. Only the profiles of this origin are kept, and none that a failed test may still be driving. */
export async function closeTabs(origin, failed) {
  for (const profile of profiles.splice(0)) {
    if (profile.origin !== origin || profile.cold || profile.isSpoiled || failed) await profile.context.close();
    else {
      await Promise.all(tabsOf(profile).map((page) => page.close()));
      profiles.push(profile);
    }
  }
}
