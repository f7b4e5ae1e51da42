import { range } from '../../engine/lists.ts';
import { type Booklet, type Box, GREY, INK, inset, RULE, WASH, WHITE } from './booklet.ts';
import { drawPicture, type Picture } from './pictures.ts';
import { type Run, runsOf, type Text } from './text/style.ts';

/** 2.5 by 3.5 inches. */
const POKER = { columns: 3, rows: 3, width: 180, height: 252 };
/** A picture's height. It gives way to a long text. */
const ART = { least: 28, most: 108 };

export interface Card {
  title: string;
  /** The small line under the title. */
  kind: string;
  /** A card with none is all text. */
  picture?: Picture;
  text: Text;
  flavour?: string;
  copies?: number;
}

type Tiling = typeof POKER;

/** Lays pieces edge to edge in the middle of as many pages as they need, with cut marks round them. */
export function tile<Piece>(
  booklet: Booklet,
  pieces: readonly Piece[],
  { columns, rows, width, height }: Tiling,
  draw: (piece: Piece, box: Box) => void,
): void {
  for (let first = 0; first < pieces.length; first += columns * rows) {
    const page = booklet.page();
    const [left, top] = [page.x + (page.width - columns * width) / 2, page.y + (page.height - rows * height) / 2];
    const [right, bottom] = [left + columns * width, top + rows * height];
    for (const x of range(columns + 1).map((column) => left + column * width)) {
      booklet.line(x, top - 16, x, top - 2, INK);
      booklet.line(x, bottom + 2, x, bottom + 16, INK);
    }
    for (const y of range(rows + 1).map((row) => top + row * height)) {
      booklet.line(left - 16, y, left - 2, y, INK);
      booklet.line(right + 2, y, right + 16, y, INK);
    }
    for (const [index, piece] of pieces.slice(first, first + columns * rows).entries()) {
      const box = { x: left + (index % columns) * width, y: top + Math.floor(index / columns) * height, width, height };
      booklet.frame(box, RULE, 0.2, 0);
      draw(piece, box);
    }
  }
}

export function printCards(booklet: Booklet, cards: readonly Card[]): void {
  const deck = cards.flatMap((card) => Array<Card>(card.copies ?? 1).fill(card));
  tile(booklet, deck, POKER, (card, box) => drawCard(booklet, card, inset(box, 8)));
}

/** One page for each deck, to print on the other side of its cards. */
export function printBacks(booklet: Booklet, decks: Record<string, Picture>): void {
  const { accent } = booklet.theme;
  const backs = Object.entries(decks).flatMap((deck) => range(POKER.columns * POKER.rows).map(() => deck));
  tile(booklet, backs, POKER, ([name, picture], box) => {
    booklet.frame(inset(box, 12), accent, 4, 8);
    booklet.frame(inset(box, 19), accent, 0.8, 4);
    drawPicture(booklet, picture, { ...box, y: box.y + 62, height: 88 }, accent);
    const words = { ...inset(box, 26), y: box.y + 160, height: 34 };
    booklet.fit(name, words, { size: 19, font: 'display', colour: accent, align: 'center' });
  });
}

function drawCard(booklet: Booklet, { title, kind, picture, text, flavour }: Card, box: Box): void {
  const { pdf, theme } = booklet;
  const inner = inset(box, 8);
  pdf.save().roundedRect(box.x, box.y, box.width, box.height, 7).clip();
  pdf.rect(box.x, box.y, box.width, 34).fill(theme.accent);
  pdf
    .rect(box.x, box.y + 34, box.width, 15)
    .fill(WASH)
    .restore();
  booklet.frame(box, theme.accent, 1.4, 7);
  const band = (top: number, height: number): Box => ({ ...inner, y: box.y + top, height });
  booklet.fit(title, band(2, 30), { size: 16, font: 'display', colour: WHITE, align: 'center' });
  booklet.fit(kind.toUpperCase(), band(35, 13), { size: 6.5, font: 'bold', align: 'center' });

  const story: Run[] = flavour ? [{ text: `${text ? '\n\n' : ''}${flavour}`, font: 'italic', colour: GREY }] : [];
  const words = [...runsOf(text), ...story];
  const room = inner.height - 46;
  const wanted = booklet.heightOf(words, inner.width, { size: 9 }) + 10;
  const spare = Math.min(ART.most, room - wanted);
  const art = picture && spare >= ART.least ? spare : 0;
  if (art > 0) drawPicture(booklet, picture, band(57, art - 6), theme.accent);
  booklet.fit(words, band(55 + art, room - art), { size: 10, align: picture ? 'center' : 'left' });
}
