import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';

/** A whole HTML page that needs no other file. React writes it, so what people typed stays text. */
export function pageOf(title: string, css: string, body: ReactNode): string {
  const page = document.implementation.createHTMLDocument(title);
  page.documentElement.lang = 'en';
  page.head.insertAdjacentHTML(
    'afterbegin',
    '<meta charset="utf-8"><meta name="viewport" content="width=device-width">',
  );
  page.head.append(Object.assign(page.createElement('style'), { textContent: css }));
  const holder = document.createElement('div');
  const root = createRoot(holder);
  flushSync(() => root.render(body));
  page.body.append(...holder.cloneNode(true).childNodes);
  root.unmount();
  return `<!doctype html>${page.documentElement.outerHTML}`;
}

export function saveFile(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Some browsers read it only once their dialog is answered.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function savePage(name: string, html: string): void {
  saveFile(`${name}.html`, new Blob([html], { type: 'text/html' }));
}

export function printPage(html: string): void {
  const frame = Object.assign(document.createElement('iframe'), { srcdoc: html, title: 'For printing' });
  frame.className = 'visually-hidden';
  frame.onload = (): void => {
    frame.contentWindow?.addEventListener('afterprint', () => frame.remove());
    frame.contentWindow?.print();
  };
  document.body.append(frame);
}
