import { type Booklet, type Box, bold, type Style, type Text } from './booklet.ts';

const GUTTER = 20;

/** Text that runs down two columns, and on to further pages. */
export class Flow {
  readonly #booklet: Booklet;
  readonly #footer: string;
  readonly #size: number;
  #page: Box;
  #column = 0;
  #y: number;

  constructor(booklet: Booklet, page: Box, footer: string, size = 9) {
    this.#booklet = booklet;
    this.#page = page;
    this.#footer = footer;
    this.#size = size;
    this.#y = page.y;
  }

  get #width(): number {
    return (this.#page.width - GUTTER) / 2;
  }

  heading(title: string): void {
    if (this.#y > this.#page.y) this.#y += 7;
    const box = this.take(24, 44);
    this.#booklet.fit(
      title,
      { ...box, height: 19 },
      { size: 13.5, font: 'display', colour: this.#booklet.look.accent },
    );
    this.#booklet.line(box.x, box.y + 19, box.x + box.width, box.y + 19);
  }

  subheading(title: Text): void {
    const style: Style = { size: this.#size, font: 'bold' };
    this.#booklet.write(title, this.take(this.#booklet.heightOf(title, this.#width, style) + 2, 30), style);
  }

  paragraph(text: Text, bullet?: string): void {
    const [style, indent] = [{ size: this.#size }, bullet === undefined ? 0 : 13];
    const box = this.take(this.#booklet.heightOf(text, this.#width - indent, style) + 4.5);
    if (bullet) this.#booklet.write(bullet, box, { ...style, font: 'bold' });
    this.#booklet.write(text, { ...box, x: box.x + indent, width: box.width - indent }, style);
  }

  entry(title: string, text: string): void {
    this.paragraph([bold(title), { text: ` ${text}` }]);
  }

  /** Labels and their values, kept in one column if they are few. */
  table(rows: readonly (readonly [string, string | number])[]): void {
    const style = { size: this.#size - 0.5 };
    for (const [index, [label, value]] of rows.entries()) {
      const width = this.#width - 48;
      const rest = index === 0 && rows.length < 8 ? (rows.length - 1) * 16 : 0;
      const box = this.take(this.#booklet.heightOf(label, width, style) + 4, rest);
      this.#booklet.write(label, { ...box, width }, style);
      this.#booklet.write(`${value}`, box, { ...style, font: 'bold', align: 'right' });
      this.#booklet.line(box.x, box.y + box.height - 1.5, box.x + box.width, box.y + box.height - 1.5, '#dddddd');
    }
    this.#y += 6;
  }

  /** Room for something, in the next column unless it fits in this one with `spare` below it. */
  take(height: number, spare = 0): Box {
    if (this.#y + height + spare > this.#page.y + this.#page.height) {
      this.#column = 1 - this.#column;
      if (this.#column === 0) this.#page = this.#booklet.page(this.#footer);
      this.#y = this.#page.y;
    }
    const box = { x: this.#page.x + this.#column * (this.#width + GUTTER), y: this.#y, width: this.#width, height };
    this.#y += height;
    return box;
  }
}
