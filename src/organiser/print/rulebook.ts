import { DomUtils } from 'htmlparser2';
import type { ReactNode } from 'react';
import { must } from '../../engine/lists.ts';
import { type Booklet, type Box, below, GREY, WHITE } from './booklet.ts';
import { type Flow, setFlow } from './flow.ts';
import { classesOf, type Element, isElement, type Node, nodesOf } from './markup.ts';
import { drawPicture, type Picture } from './pictures.ts';
import type { Run } from './text/style.ts';

const BANNER = 104;
const ART_CREDIT = 'Pictures: game-icons.net (CC BY 3.0) and Lucide.';

/** Sets the same rules that the screens show, less their pictures and whatever is marked `screen-only`. */
export function printRules(booklet: Booklet, rules: ReactNode, emblem: Picture): void {
  const page = booklet.page('Rules');
  banner(booklet, { ...page, height: BANNER }, emblem);
  const sections = shown(nodesOf(rules));
  const credit = `${booklet.theme.manifest.credit} Brink is an unofficial adaptation. ${ART_CREDIT}`;
  setFlow(booklet, below(page, BANNER + 16), 'Rules', (flow) => {
    for (const section of sections) set(flow, section);
    flow.paragraph([{ text: credit, font: 'italic', colour: GREY }]);
  });
}

function banner(booklet: Booklet, box: Box, emblem: Picture): void {
  const { manifest, accent } = booklet.theme;
  const words = { x: box.x + BANNER + 4, width: box.width - BANNER - 24 };
  booklet.pdf.roundedRect(box.x, box.y, box.width, box.height, 6).fill(accent);
  drawPicture(booklet, emblem, { x: box.x + 16, y: box.y + 16, width: 72, height: 72 }, WHITE);
  booklet.fit(manifest.title, { ...words, y: box.y + 8, height: 54 }, { size: 40, font: 'display', colour: WHITE });
  booklet.fit(manifest.tagline, { ...words, y: box.y + 62, height: 30 }, { size: 10.5, colour: WHITE });
}

function shown(nodes: Node[]): Element[] {
  const hidden = (one: Element): boolean =>
    one.name === 'svg' || 'aria-hidden' in one.attribs || classesOf(one).includes('screen-only');
  return nodes.filter(isElement).filter((element) => !hidden(element));
}

function set(flow: Flow, element: Element): void {
  const children = shown(element.children);
  if (element.name === 'h3') flow.heading(DomUtils.textContent(element));
  else if (element.name === 'h4') flow.subheading(runsOf(element));
  else if (element.name === 'p') flow.paragraph(runsOf(element));
  else if (element.name === 'dl') {
    flow.table(children.map((row) => shown(row.children).map(DomUtils.textContent) as [string, string]));
  } else if (element.name === 'ul' || element.name === 'ol') {
    for (const [index, item] of children.entries()) {
      const bullet = element.name === 'ol' ? `${index + 1}.` : '•';
      const isPlain = classesOf(element).includes('plain-list');
      flow.paragraph(item.attribs['aria-label'] ?? runsOf(item), isPlain ? undefined : bullet);
    }
  } else for (const child of children) set(flow, child);
}

function runsOf(element: Element, style: Omit<Run, 'text'> = {}): Run[] {
  return element.children.flatMap((node): Run[] => {
    if (!isElement(node)) return [{ ...style, text: DomUtils.textContent(node) }];
    if (shown([node]).length === 0) return [];
    if (classesOf(node).includes('mark')) {
      return [{ text: `[${DomUtils.textContent(node).replace(' ', '\u00a0')}]`, font: 'italic', colour: GREY }];
    }
    if (node.name === 'p') return [{ text: '\n' }, ...runsOf(node, node.attribs.class ? { font: 'italic' } : style)];
    return runsOf(node, node.name === 'strong' ? { font: 'bold' } : style);
  });
}

/** The sections of the rules that have these titles, in this order. It fails if the rules have lost one. */
export function setSections(flow: Flow, rules: ReactNode, titles: readonly string[]): void {
  const sections = shown(nodesOf(rules));
  for (const title of titles) {
    const section = sections.find(({ children }) => DomUtils.textContent(children.slice(0, 1)) === title);
    set(flow, must(section, `section "${title}" in the rules`));
  }
}
