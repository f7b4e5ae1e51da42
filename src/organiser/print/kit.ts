import type { Booklet, Theme } from './booklet.ts';
import type { Card } from './cards.ts';
import type { PrintRequest } from './request.ts';
import { bold, type Run } from './text/style.ts';

/** What one game puts on paper. Its `paper/kit.tsx` exports it as `kit`. */
export interface Kit<Content = never> extends Theme {
  /** By name, in the order that they are printed. */
  parts(booklet: Booklet, content: Content, request: PrintRequest): Record<string, () => void>;
  /** The parts that are printed only when they are asked for by name. */
  extras?: string[];
}

/** A card of reminders, each under its own bold words. */
export function referenceCard(title: string, copies: number, entries: Record<string, string>): Card {
  const text = Object.entries(entries).flatMap(([lead, rest], index): Run[] => [
    bold(`${index > 0 ? '\n\n' : ''}${lead}`),
    { text: ` ${rest}` },
  ]);
  return { title, kind: 'Reference', text, copies };
}
