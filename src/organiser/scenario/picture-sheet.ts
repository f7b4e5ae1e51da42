import { range } from '../../engine/lists.ts';
import { getOrMake } from '../../engine/memo.ts';
import type { Picture } from '../../engine/pictures.ts';
import { type Cell, textOf } from '../files/grid.ts';
import { quoted, squash } from '../files/text.ts';
import { Unreadable } from './words.ts';

export const PICTURE_SHEET = 'Pictures';
export const PICTURE_HEADINGS = ['Picture', 'Part', 'Data'];
export const PICTURE_ABOUT = 'The pictures, as text. Leave it as it is, and change them in the studio.';

/** How a picture begins there. A sheet of that name without one is the organiser's own. */
export const FIRST_PART = 'xdata:';

/** A spreadsheet's cell holds 32,767 characters. */
const PART_LENGTH = 30_000;

/** A picture is too long for a cell, so its cell holds a name, and a sheet of their own holds each in parts. */
export class PictureWriter {
  readonly #names = new Map<Picture, string>();

  nameOf(picture: Picture): string {
    return getOrMake(this.#names, picture, () => `Picture ${this.#names.size + 1}`);
  }

  get rows(): (string | number)[][] {
    return [...this.#names].flatMap(([picture, name]) =>
      range(Math.ceil(picture.length / PART_LENGTH)).map((part) => [
        name,
        part + 1,
        // With a letter first, no spreadsheet takes a part for a formula or a number.
        `x${picture.slice(part * PART_LENGTH, (part + 1) * PART_LENGTH)}`,
      ]),
    );
  }
}

/** From the rows of that sheet, in whatever order they have been sorted. */
export function pictureNamed(name: string, rows: readonly (readonly (Cell | undefined)[])[]): Picture {
  const own = rows.filter(([picture]) => squash(textOf(picture)) === squash(name));
  if (own.length === 0) throw new Unreadable(`The sheet ${PICTURE_SHEET} has no picture called ${quoted(name)}`);
  const parts = new Map(own.map(([, part, data]) => [Number(textOf(part)), textOf(data).slice(1)]));
  const lost = range(parts.size).find((part) => !parts.has(part + 1));
  if (lost !== undefined) throw new Unreadable(`The sheet ${PICTURE_SHEET} lacks part ${lost + 1} of ${quoted(name)}`);
  return range(parts.size)
    .map((part) => parts.get(part + 1))
    .join('');
}
