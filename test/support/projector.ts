import { expect } from 'vitest';
import { PROJECTOR, photograph } from './browser.ts';
import { drawn } from './locators.ts';

/** Type this tall, as a share of the screen, is 6 cm on a screen 2 m high. */
const SMALLEST_TYPE = 0.03;

/** Runs in the page. Every word inside an element, with whether it can be read where it now is. */
function wordsIn(root, smallest) {
  const words = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const parent = node.parentElement;
    if (parent.closest('[aria-hidden="true"], .cu-world, .cu-pages-count, .visually-hidden')) continue;
    const clips = [new DOMRect(0, 0, innerWidth, innerHeight)];
    for (let box = parent; box; box = box.parentElement) {
      if (getComputedStyle(box).overflow !== 'visible' || box.matches('header, li'))
        clips.push(box.getBoundingClientRect());
    }
    const size = Number.parseFloat(getComputedStyle(parent).fontSize);
    // A line's box is taller than its letters.
    const slack = size / 4;
    const inside = (line) =>
      clips.every(
        ({ left, right, top, bottom }) =>
          line.left > left - 1 && line.right < right + 1 && line.top > top - slack && line.bottom < bottom + slack,
      );
    for (const { 0: word, index } of node.data.matchAll(/[^\s-]+/g)) {
      const range = document.createRange();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      words.push({ word, legible: size >= smallest * innerHeight && [...range.getClientRects()].every(inside) });
    }
  }
  return words;
}

/** Runs in the page. Holds back every timer that is long enough to turn a page, until `letTimePass` is called. */
function holdTimers() {
  const { setTimeout: start, clearTimeout: stop } = window;
  const held = new Map();
  let last = 0;
  window.setTimeout = (run, ms, ...rest) => {
    if (!(ms >= 7000)) return start(run, ms, ...rest);
    held.set(--last, { run, ms });
    return last;
  };
  window.clearTimeout = (id) => held.delete(id) || stop(id);
  window.letTimePass = (only) => {
    for (const [id, { run, ms }] of [...held]) if (ms === only && held.delete(id)) run();
  };
}

/** One projector's link, open on a large screen and a small one, on which nothing moves on by itself. */
export class Walls {
  static async open(hall, link) {
    const walls = new Walls();
    walls.pages = [await hall.device(PROJECTOR), await hall.device({ width: 1280, height: 720 })];
    await walls.each(async (page) => {
      await page.addInitScript(holdTimers);
      await page.goto(link);
    });
    return walls;
  }

  each(job) {
    return Promise.all(this.pages.map(job));
  }

  /** Ends the wait of whatever stays on screen for this long. */
  letTimePass(ms) {
    return this.each((page) => page.evaluate((only) => window.letTimePass(only), ms));
  }

  /** Turns through a part's pages once it holds some text, and fails for any word that can be read on none of them. */
  async read(selector, text, name) {
    await this.each(async (page, small) => {
      const part = drawn(page, selector).filter({ hasText: text });
      const count = part.getByRole('button', { name: /^Page \d+ of/ });
      await part.waitFor();
      await page.evaluate(() => document.fonts.ready.then(() => new Promise(requestAnimationFrame)));
      if (!small && name) await photograph(page, `projector-${name}`);
      let words = await part.evaluate(wordsIn, SMALLEST_TYPE);
      const pages = Number((await count.allInnerTexts()).join().split(' of ')[1] ?? 1);
      for (let next = 2; next <= pages; next++) {
        await count.dispatchEvent('click');
        await count.getByText(`Page ${next} of`).waitFor();
        const now = await part.evaluate(wordsIn, SMALLEST_TYPE);
        words = now.map(({ word, legible }, index) => ({ word, legible: legible || words[index].legible }));
      }
      const unread = words.flatMap(({ word, legible }) => (legible ? [] : word));
      expect.soft(unread.join(' '), `${selector} with “${text}”, ${page.viewportSize().width} wide`).toBe('');
    });
  }
}
