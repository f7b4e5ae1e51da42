import { expect } from 'vitest';
import { seededRng } from '../../src/engine/rng.ts';
import { saved } from './browser.ts';
import { EVEN_HIDDEN, sheets } from './locators.ts';

/** What would take a player away from the table, or someone else's place from them. */
const LEAVING =
  /^(Brink home|Replay|Rematch|Give up|Remove |Lend|Sign out|Hand to|Make .* the host|Revoke|Free the seat|Swap device|Put on paper|Print|Save as|Teach me)/;
const STEPPER = /^(More|Less): /;
const TOO_MUCH = { number: '86400', text: 'Zoë 李明 שלום <b>& so on '.repeat(30) };
/** The slowest pair of taps that is still one gesture. */
const DOUBLE_TAP_MS = 300;

/**
 * Plays at one page as people do: taps whatever is there, often twice, presses Back, reloads, wanders off and types too
 * much. It knows no game, so a new screen is covered as soon as a tap can reach it. It fails if the second tap of a pair
 * makes a move, if what was drafted or typed is gone or different after a reload, or if Back leaves with a sheet open.
 */
export class CarelessPlayer {
  /** How often each check had something to check. */
  tally = { moves: 0, doubleTaps: 0, backs: 0, reloads: 0, fields: 0, drafts: 0 };
  #page;
  #witness;
  #rng;
  #known = new Set();
  /** The controls that led to this screen since the page was loaded, for finding it again. */
  #trail = [];
  #story = [];

  /** `witness` is a socket of the same person, which knows what the server holds. */
  static async at(page, witness, seed) {
    await page.addInitScript(watchPage);
    await page.evaluate(watchPage);
    await saved(page);
    return new CarelessPlayer(page, witness, seed);
  }

  constructor(page, witness, seed) {
    this.#page = page;
    this.#witness = witness;
    this.#rng = seededRng(seed);
  }

  async gesture() {
    if (this.#rng.fraction() < 0.2) await this.#page.evaluate((to) => window.scrollAbout(to), this.#rng.fraction());
    const controls = (await this.#controls()).filter(({ name }) => !LEAVING.test(name));
    const fields = controls.filter(({ field }) => field);
    const buttons = controls.filter(({ field }) => !field);
    const fresh = buttons.filter(({ name, look }) => !this.#known.has(look) && name !== 'Close');
    const untyped = fields.filter(({ name }) => !this.#known.has(`typed ${name}`));
    this.#known = new Set([
      ...[...this.#known].filter((name) => name.startsWith('typed ')),
      ...buttons.map(({ look }) => look),
    ]);
    const roll = this.#rng.fraction();
    const inSheet = controls.some(({ sheet }) => sheet);
    if (untyped.length > 0 && roll < 0.25) await this.#typeTooMuch(this.#rng.pick(untyped));
    else if (inSheet && roll > 0.8) await this.#pressBack();
    else if (roll > 0.96 || (roll > 0.8 && this.#serverDrafts() !== '[]')) await this.#comeBack();
    else if (buttons.length > 0) {
      // The table draws a hand more than the bar above it does, and what has just appeared or lit up draws it most.
      const table = buttons.filter(({ chrome }) => !chrome);
      const choices = [fresh, table, buttons].find((some) => some.length > 0 && this.#rng.fraction() < 0.7) ?? buttons;
      await this.#tap(this.#rng.pick(choices), this.#rng.fraction() < 0.5);
    }
  }

  async #tap({ name, x, y }, twice) {
    const page = this.#page;
    this.#note(`${twice ? 'double-taps' : 'taps'} ${name}`);
    await page.touchscreen.tap(x, y);
    if (twice) {
      await page.waitForTimeout(this.#rng.int(200));
      await page.touchscreen.tap(x + this.#rng.int(9) - 4, y + this.#rng.int(9) - 4);
    }
    await saved(page);
    const [first, second] = await page.evaluate(() => window.taps.splice(0));
    this.tally.moves += first?.moves ? 1 : 0;
    if (!first?.moves) this.#trail.push(name);
    if (!second || second.at - first.at > DOUBLE_TAP_MS) return;
    this.tally.doubleTaps++;
    const stepped = STEPPER.test(first.on) && second.on === first.on;
    expect(stepped ? 0 : second.moves, this.#tell(`The second tap made a move, on ${second.on}`)).toBe(0);
  }

  async #pressBack() {
    const page = this.#page;
    this.#note('presses Back');
    const [url, top] = [page.url(), await sheets(page).last().elementHandle()];
    await page.evaluate(() => history.back());
    await expect
      .poll(() => top.evaluate((sheet) => sheet.isConnected), { message: this.#tell('Back left the sheet open') })
      .toBe(false);
    expect(page.url(), this.#tell('Back left the table')).toBe(url);
    this.tally.backs++;
  }

  /** A reload shows what was kept, so a field that then differs was showing something else. */
  async #typeTooMuch({ name, field, x, y }) {
    const page = this.#page;
    this.#note(`types too much in ${name}`);
    this.#known.add(`typed ${name}`);
    await page.touchscreen.tap(x, y);
    await page.keyboard.press('ControlOrMeta+a');
    if (field === 'number') await page.keyboard.type(TOO_MUCH.number);
    else await page.keyboard.insertText(TOO_MUCH.text);
    await saved(page);
    await page.evaluate(() => window.taps.splice(0));
    const shown = await this.#valueOf(name);
    const [trail, moment] = [this.#trail.slice(-4), this.#moment()];
    await this.#comeBack();
    for (const step of trail) {
      if ((await this.#valueOf(name)) !== undefined) break;
      const control = (await this.#controls()).find((one) => one.name === step);
      if (control) await this.#tap(control, false);
    }
    const again = await this.#valueOf(name);
    if (again === undefined || shown === undefined || moment !== this.#moment()) return;
    expect(again, this.#tell(`${name} did not keep what it showed`)).toBe(shown);
    this.tally.fields++;
  }

  /** Reloads, or goes to another page and presses Back. */
  async #comeBack() {
    const page = this.#page;
    await this.#witness.caughtUp();
    const [drafts, moment, prompt] = [this.#serverDrafts(), this.#moment(), await this.#prompt()];
    const reloads = this.#rng.fraction() < 0.7;
    this.#note(reloads ? 'reloads' : 'wanders off and comes back');
    if (reloads) await page.reload();
    else await page.goto('/healthz').then(() => page.goBack());
    await saved(page);
    await page
      .getByRole('status', EVEN_HIDDEN)
      .filter({ hasText: /^(Loading.*|Connecting)…$/ })
      .first()
      .waitFor({ state: 'detached' });
    this.#trail = [];
    this.tally.reloads++;
    await this.#witness.caughtUp();
    if (drafts === '[]' || moment !== this.#moment()) return;
    expect(this.#serverDrafts(), this.#tell('The server lost a draft')).toBe(drafts);
    const now = await this.#prompt();
    if (now.title !== prompt.title) return;
    expect(now.buttons, this.#tell('The screen lost a draft')).toEqual(prompt.buttons);
    this.tally.drafts++;
  }

  #prompt() {
    return this.#page.evaluate(() => ({
      title: document.querySelector('.prompt strong')?.textContent,
      buttons: [...document.querySelectorAll('.prompt button')].map(({ textContent, disabled }) => [
        textContent,
        disabled,
      ]),
    }));
  }

  #serverDrafts() {
    return JSON.stringify(
      Object.entries(this.#witness.parts).flatMap(([part, held]) => (part.startsWith('drafts:') ? held : [])),
    );
  }

  /** It changes whenever the game moves on for this person. */
  #moment() {
    const asks = Object.entries(this.#witness.parts).filter(([part]) => part.startsWith('asks:'));
    return asks.flatMap(([, asked]) => asked.map(({ id }) => id)).join();
  }

  #controls() {
    return this.#page.evaluate(() => window.controls());
  }

  #valueOf(name) {
    return this.#page.evaluate((wanted) => window.fieldCalled(wanted)?.value, name);
  }

  #note(deed) {
    this.#story.push(deed);
  }

  #tell(fault) {
    return `${fault}. The player last: ${this.#story.slice(-8).join('; ')}`;
  }
}

/** Runs in the page. It finds what a finger can reach, and counts the moves that each tap sends. */
function watchPage() {
  const FIELDS =
    'textarea, input:not([type=radio], [type=checkbox], [type=file], [type=range], [type=search], [readonly])';
  const TAPPABLE = `button, summary, [role=button], [role=tab], label:has([type=radio], [type=checkbox]), ${FIELDS}`;
  const nameOf = (control) =>
    (control.getAttribute('aria-label') ?? control.labels?.[0]?.firstChild?.textContent ?? control.textContent)
      .trim()
      .slice(0, 60);

  window.taps = [];
  addEventListener(
    'pointerdown',
    ({ timeStamp, target }) => {
      const control = target.closest(TAPPABLE);
      window.taps.push({ at: timeStamp, on: control ? nameOf(control) : 'nothing', moves: 0 });
    },
    true,
  );
  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (text) {
    const { type, command } = JSON.parse(text);
    const isMove = type === 'move' || (type === 'table' && command.type !== 'draft');
    if (isMove && window.event instanceof UIEvent && window.taps.length > 0) window.taps.at(-1).moves++;
    return send.call(this, text);
  };

  const topmost = () => [...document.querySelectorAll('.sheet')].at(-1) ?? document;
  window.fieldCalled = (name) => [...topmost().querySelectorAll(FIELDS)].find((field) => nameOf(field) === name);
  window.controls = () =>
    [...topmost().querySelectorAll(TAPPABLE)].flatMap((control) => {
      const { left, top, width, height } = control.getBoundingClientRect();
      const [x, y] = [left + width / 2, top + height / 2];
      if (control.matches(':disabled') || !control.contains(document.elementFromPoint(x, y))) return [];
      const field = control.matches(FIELDS) && (control.closest('.stepper') ? 'number' : 'text');
      return {
        name: nameOf(control),
        look: `${nameOf(control)} ${control.getAttribute('class')}`,
        x,
        y,
        field,
        sheet: topmost() !== document,
        chrome: Boolean(control.closest('.stage-bar')),
      };
    });
  window.scrollAbout = (fraction) => {
    for (const box of topmost().querySelectorAll('[tabindex="0"]'))
      box.scrollTop = fraction * (box.scrollHeight - box.clientHeight);
  };
}
