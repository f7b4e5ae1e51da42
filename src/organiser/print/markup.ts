import { type DomUtils, parseDocument } from 'htmlparser2';
import type { ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';

export type Node = ReturnType<typeof parseDocument>['children'][number];
export type Element = ReturnType<typeof DomUtils.findAll>[number];

/** What the screens would show, as a tree. */
export function nodesOf(screen: ReactNode): Node[] {
  return parseDocument(renderToStaticMarkup(screen), { lowerCaseAttributeNames: false }).children;
}

export function isElement(node: Node): node is Element {
  return 'attribs' in node;
}

export function classesOf({ attribs }: Element): string[] {
  return attribs.class?.split(' ') ?? [];
}
