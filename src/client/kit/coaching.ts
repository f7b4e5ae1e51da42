import { createContext, type ReactNode } from 'react';
import type { PublicTypes } from '../../engine/types.ts';
import type { TableProps } from './contract.ts';

/** Finds something on the screen: the first that matches a selector, and holds the text if there is one. */
export type Pointer = string | { css: string; text: string };

export interface Cue {
  say: string;
  at?: Pointer;
  /** The cue waits until all of this is on the screen too. */
  when?: Pointer | readonly Pointer[];
}

/** One thing to read or to do. */
export interface Step<T extends PublicTypes = PublicTypes> extends Cue {
  /** The further taps that it takes. The coach gives the last cue that is on the screen, so it follows a player back. */
  next?: readonly Cue[];
  /** The moves that it asks for. Any other is held back, so that the prepared game stays on course. */
  allows?(action: T['action']): boolean;
  /** Whether it has been done, which must then stay true. Without this, the player reads it and taps Next. */
  done?: boolean;
}

/** A lesson's steps as things stand. There are always as many, and the last is the farewell. */
export type Script<T extends PublicTypes = PublicTypes> = (table: TableProps<T>, lesson: string) => Step<T>[];

/** Something whose accessible name starts with these words. */
export function labelled(start: string, more = ''): string {
  return `[aria-label^=${JSON.stringify(start)}]${more}`;
}

/** A button that can be pressed, by its words. */
export function button(text: string, within = ''): Pointer {
  return { css: `${within} button:enabled`, text };
}

/** The event by which a piece on a map asks to be brought into view. */
export const REVEAL = 'reveal';

/** A sheet covers the table, so it takes the coach in at its foot. */
export const CoachInSheet = createContext<ReactNode>(null);
