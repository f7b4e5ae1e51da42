import { createContext, use } from 'react';
import { must } from '../../engine/lists.ts';
import type { Editing, Path } from '../kit/studio.ts';
import type { Guide } from './guide.ts';

/** What the studio's own controls have, beyond what it hands to a game's. */
export interface Desk extends Editing<unknown> {
  guide: Guide;
  /** The patterns of what has a page of its own. */
  paged: readonly string[];
  /** The field that a problem has led to. */
  sought: Path | undefined;
  /** Copies an item to the end of its list, and gives its index. */
  duplicate(item: Path): number;
  /** Tells that an item's name has been changed, and left. */
  renamed(item: Path): void;
}

export const DeskContext = createContext<Desk | undefined>(undefined);

export function useDesk(): Desk {
  return must(use(DeskContext), 'desk');
}
