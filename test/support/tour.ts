import { audit } from './browser.ts';

const OVERLAY = '[role="dialog"]';
const DEPTH = 2;

/** Has every command acknowledged and none but drafts carried out, so that anything on a page may be pressed. */
export async function muzzle(page) {
  await page.evaluate(() => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (text) {
      const { type, id, command } = JSON.parse(text);
      if ((type !== 'move' && type !== 'table') || command?.type === 'draft') return send.call(this, text);
      const data = JSON.stringify({ type: 'ack', id });
      setTimeout(() => this.dispatchEvent(new MessageEvent('message', { data })));
    };
  });
}

/** Presses one button of a kind not yet tried, in the page itself. Buttons that look alike are one kind. */
async function pressNext({ within, tried }) {
  // An overlay that has just closed gives the focus back on a timer, which would dismiss one that opened before then.
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const kindOf = (button) => {
    const looks = button.getAttribute('class')?.split(' ')[0];
    const plain = looks === 'button' || looks === 'icon-button';
    const words = (button.ariaLabel ?? button.textContent)
      .replace(/[\d:].*/, '')
      .split(' ')
      .slice(0, 2);
    const around = button.parentElement.closest('[class]').getAttribute('class').split(' ')[0];
    return [around, looks, plain && words, button.dataset.place].join(' ');
  };
  const button = [...([...document.querySelectorAll(within)].at(-1)?.querySelectorAll('button:enabled') ?? [])].find(
    (one) =>
      one.checkVisibility() && !one.closest('nav, [role="tablist"], .sheet-header') && !tried.includes(kindOf(one)),
  );
  if (!button) return undefined;
  const kind = kindOf(button);
  button.click();
  await new Promise((resolve) => setTimeout(resolve, 20));
  return kind;
}

/** Finds screens by pressing each kind of button once, and audits every sheet and popover that opens. */
export class Tour {
  /** The titles of what has been audited. */
  seen = [];
  #tried = [];

  async explore(page, within, depth = 0) {
    const overlays = page.locator('[role="dialog"]');
    const open = await overlays.count();
    for (;;) {
      const kind = await page.evaluate(pressNext, { within, tried: this.#tried });
      if (!kind) return;
      this.#tried.push(kind);
      const now = await overlays.count();
      if (now < open) return;
      if (now === open) continue;
      const title = await overlays.last().evaluate((box) => box.querySelector('h2')?.textContent ?? box.ariaLabel);
      await audit(page, `${title} (${kind})`, OVERLAY);
      this.seen.push(title);
      if (depth + 1 < DEPTH) await this.explore(page, OVERLAY, depth + 1);
      while ((await overlays.count()) > open) await page.keyboard.press('Escape');
    }
  }
}
