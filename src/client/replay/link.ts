import type { Viewpoint } from '../../protocol/replay.ts';

/** What a replay's link holds besides the table's code. */
export interface Bookmark {
  viewpoint: Viewpoint;
  entry: number;
}

export function parseViewpoint(text: string | null): Viewpoint {
  if (text === 'public') return text;
  return /^\d{1,4}$/.test(text ?? '') ? Number(text) : 'open';
}

export function parseBookmark(search: string): Bookmark {
  const query = new URLSearchParams(search);
  return { viewpoint: parseViewpoint(query.get('view')), entry: Number(query.get('at')) || 0 };
}

export function makeLink(code: string, { viewpoint, entry }: Bookmark): string {
  return `/replay/${code}?view=${viewpoint}&at=${entry}`;
}
