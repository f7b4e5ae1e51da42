import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import jsQR from 'jsqr';
import { getDocumentProxy } from 'unpdf';

/** Pixels to a point: 144 to an inch, which is coarser than any printer. */
const SCALE = 2;
const BADGES = { columns: 2, rows: 4, width: 252, height: 180 };
/** A badge's QR code with its quiet zone, in points from the corner. */
const CODE = { x: 142, y: 52, width: 102, height: 104 };
const PDF_JS = createRequire(import.meta.url)
  .resolve('unpdf')
  .replace(/index\.cjs$/, 'pdfjs.mjs');

/** It runs in the browser, and is a string so that Vitest leaves its `import` alone. */
const DRAW = `async (library, file, scale) => {
  const { getDocument } = await import(URL.createObjectURL(new Blob([library], { type: 'text/javascript' })));
  const pdf = await getDocument({ data: atob(file), disableFontFace: true }).promise;
  const pages = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const viewport = page.getViewport({ scale });
    const [width, height] = [Math.round(viewport.width), Math.round(viewport.height)];
    const canvasContext = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
    await page.render({ canvasContext, viewport, intent: 'print' }).promise;
    const { data } = canvasContext.getImageData(0, 0, width, height);
    const green = new Uint8Array(width * height).map((_, at) => data[4 * at + 1]);
    const reader = new FileReader();
    await new Promise((resolve) => Object.assign(reader, { onload: resolve }).readAsDataURL(new Blob([green])));
    pages.push({ width, height, grey: reader.result.split(',')[1] });
  }
  return pages;
}`;

/** The size in points and the text of each page, as a PDF viewer finds them. */
export async function pagesOf(bytes) {
  const pdf = await getDocumentProxy(new Uint8Array(bytes));
  const pages = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const { items } = await page.getTextContent();
    const text = items.map(({ str }) => str).join(' ');
    pages.push({ size: page.view.slice(2).map(Math.round), text: text.replace(/\s+/g, ' ') });
  }
  return pages;
}

/** Each page as pixels, drawn by pdf.js in Chromium. `grey` has a byte for each, from 0 for black. */
async function renderPages(bytes) {
  const { sharedBrowser } = await import('./chromium.ts');
  const tab = await (await sharedBrowser()).newPage();
  try {
    const given = [await readFile(PDF_JS, 'utf8'), Buffer.from(bytes).toString('base64'), SCALE];
    const pages = await tab.evaluate(`(${DRAW})(...${JSON.stringify(given)})`);
    return pages.map((page) => ({ ...page, grey: Buffer.from(page.grey, 'base64') }));
  } finally {
    await tab.close();
  }
}

/**
 * The badges of a PDF that holds nothing else, cut from its rendered pages. `link` is what the QR code says, or null.
 * `inkIn` gives the darkness of each pixel of a box, which is in points from the badge's corner.
 */
export async function badgesOf(bytes) {
  const { columns, rows, width, height } = BADGES;
  const cells = (await renderPages(bytes)).flatMap((page) =>
    Array.from({ length: columns * rows }, (_, index) => {
      const left = (page.width - columns * width * SCALE) / 2 + (index % columns) * width * SCALE;
      const top = (page.height - rows * height * SCALE) / 2 + Math.floor(index / columns) * height * SCALE;
      return (box) => {
        const ink = new Uint8Array(box.width * box.height * SCALE ** 2);
        const corner = Math.round(top + box.y * SCALE) * page.width + Math.round(left + box.x * SCALE);
        const across = box.width * SCALE;
        return ink.map((_, at) => 255 - page.grey[corner + Math.floor(at / across) * page.width + (at % across)]);
      };
    }),
  );
  return cells.flatMap((inkIn) => {
    const ink = inkIn(CODE);
    if (!ink.some(Boolean)) return [];
    return {
      inkIn,
      get link() {
        const rgba = new Uint8ClampedArray(Uint32Array.from(ink, (dark) => (255 - dark) * 0x01010101).buffer);
        return jsQR(rgba, CODE.width * SCALE, CODE.height * SCALE, { inversionAttempts: 'dontInvert' })?.data ?? null;
      },
    };
  });
}
