import { getDocumentProxy } from 'unpdf';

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
