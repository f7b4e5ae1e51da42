import type { Booklet, Box } from './booklet.ts';
import { isRightToLeft } from './text/direction.ts';
import { bold, runsOf, type Style, type Text } from './text/style.ts';

const GUTTER = 20;
const SMALLEST = 8.3;
const LARGER = [12, 11, 10, 9.4, 8.8];
const SHORT_TABLE = 7;

/** Text in two columns, as large as it can be without taking another page. */
export function setFlow(booklet: Booklet, page: Box, footer: string, compose: (flow: Flow) => void): void {
  const run = (size: number, measuring: boolean): number => {
    const flow = new Flow(booklet, page, measuring ? undefined : footer, size);
    compose(flow);
    return flow.pages;
  };
  const fewest = run(SMALLEST, true);
  run(LARGER.find((size) => run(size, true) === fewest) ?? SMALLEST, false);
}

export class Flow {
  pages = 1;
  readonly #booklet: Booklet;
  /** With none, it only measures. */
  readonly #footer: string | undefined;
  readonly #size: number;
  readonly #width: number;
  #page: Box;
  #column = 0;
  #y: number;

  constructor(booklet: Booklet, page: Box, footer: string | undefined, size: number) {
    this.#booklet = booklet;
    this.#page = page;
    this.#footer = footer;
    this.#size = size;
    this.#width = (page.width - GUTTER) / 2;
    this.#y = page.y;
  }

  heading(title: string): void {
    const size = this.#size * 1.45;
    if (this.#y > this.#page.y) this.#y += size / 2;
    this.#place(size * 1.8, this.#size * 8, (box) => {
      const height = size * 1.4;
      this.#booklet.fit(title, { ...box, height }, { size, font: 'display', colour: this.#booklet.theme.accent });
      this.#booklet.line(box.x, box.y + height, box.x + box.width, box.y + height);
    });
  }

  subheading(title: Text): void {
    const style: Style = { size: this.#size, font: 'bold' };
    const height = this.#booklet.heightOf(title, this.#width, style) + 2;
    this.#place(height, this.#size * 11, (box) => this.#booklet.write(title, box, style));
  }

  paragraph(text: Text, bullet?: string): void {
    const [style, indent] = [{ size: this.#size }, bullet === undefined ? 0 : this.#size * 1.5];
    this.#place(this.#booklet.heightOf(text, this.#width - indent, style) + this.#size / 2, 0, (box) => {
      const pieces = runsOf(text).map((run) => run.text);
      const rtl = isRightToLeft(pieces.join(''));
      if (bullet) this.#booklet.write(bullet, box, { ...style, font: 'bold', align: rtl ? 'right' : 'left' });
      this.#booklet.write(text, { ...box, x: box.x + (rtl ? 0 : indent), width: box.width - indent }, style);
    });
  }

  entry(title: string, text: string): void {
    this.paragraph([bold(title), { text: ` ${text}` }]);
  }

  /** Labels and their values, kept in one column if they are few. */
  table(rows: readonly (readonly [string, string | number])[]): void {
    const [style, width] = [{ size: this.#size - 0.5 }, this.#width - this.#size * 5];
    for (const [index, [label, value]] of rows.entries()) {
      const height = this.#booklet.heightOf(label, width, style) + 4;
      this.#place(height, index === 0 && rows.length < SHORT_TABLE ? (rows.length - 1) * height : 0, (box) => {
        this.#booklet.write(label, { ...box, width }, style);
        this.#booklet.write(`${value}`, box, { ...style, font: 'bold', align: 'right' });
        this.#booklet.line(box.x, box.y + height - 1.5, box.x + box.width, box.y + height - 1.5, '#dddddd');
      });
    }
    this.#y += 6;
  }

  /** It goes in the next column unless it fits in this one with `spare` below it. */
  #place(height: number, spare: number, draw: (box: Box) => void): void {
    if (this.#y + height + spare > this.#page.y + this.#page.height) {
      this.#column = 1 - this.#column;
      if (this.#column === 0) {
        this.pages++;
        this.#page = this.#footer ? this.#booklet.page(this.#footer) : this.#booklet.area();
      }
      this.#y = this.#page.y;
    }
    const x = this.#page.x + this.#column * (this.#width + GUTTER);
    if (this.#footer) draw({ x, y: this.#y, width: this.#width, height });
    this.#y += height;
  }
}
